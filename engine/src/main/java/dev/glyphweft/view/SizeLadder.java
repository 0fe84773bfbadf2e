package dev.glyphweft.view;

import dev.glyphweft.art.ArtSize;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The sizes that one piece of art or animation set is shown at: its own, those that it lists, and
 * rungs between them that are fitted when needed.
 */
final class SizeLadder {
  /** Beyond this, art is magnified cell by cell, which looks as good and needs no memory. */
  static final double LARGEST = 3.2;

  private static final double SMALLEST = 0.06;
  private static final double WIDEST_GAP = 1.22;
  private static final double STEP = 1.13;

  final List<ArtSize> sizes;

  // For each rung: its scale, and the scale and the path of the art that it is made from.
  final double[] scales;
  final double[] sourceScales;
  final String[] paths;

  SizeLadder(String path, List<ArtSize> sizes, boolean fitted) {
    this.sizes = sizes;
    TreeMap<Double, String> listed = new TreeMap<>();
    sizes.forEach(size -> listed.put(size.scale(), size.pathFrom(path)));
    listed.put(1.0, path);
    TreeSet<Double> rungs = new TreeSet<>(listed.keySet());
    if (fitted) {
      rungs.add(Math.min(SMALLEST, rungs.first()));
      rungs.add(Math.max(LARGEST, rungs.last()));
      List<Double> ends = List.copyOf(rungs);
      for (int i = 1; i < ends.size(); i++) {
        double gap = ends.get(i) / ends.get(i - 1);
        int steps =
            gap > WIDEST_GAP ? (int) Math.ceil(StrictMath.log(gap) / StrictMath.log(STEP)) : 1;
        for (int step = 1; step < steps; step++) {
          rungs.add(ends.get(i - 1) * StrictMath.pow(gap, (double) step / steps));
        }
      }
    }
    scales = rungs.stream().mapToDouble(Double::doubleValue).toArray();
    sourceScales = new double[scales.length];
    paths = new String[scales.length];
    for (int i = 0; i < scales.length; i++) {
      // Shrinking loses less than enlarging.
      Map.Entry<Double, String> source =
          Objects.requireNonNullElse(listed.ceilingEntry(scales[i]), listed.lastEntry());
      sourceScales[i] = source.getKey();
      paths[i] = source.getValue();
    }
  }

  /** Returns the rung nearest by ratio, or the one before (-1 for none) if that is near enough. */
  int choose(double scale, int before, double give) {
    int best = 0;
    while (best + 1 < scales.length && scales[best] * scales[best + 1] < scale * scale) {
      best++;
    }
    boolean keeps =
        before >= 0
            && before < scales.length
            && miss(before, scale) <= miss(best, scale) * (1 + give);
    return keeps ? before : best;
  }

  private double miss(int rung, double scale) {
    return Math.max(scale / scales[rung], scales[rung] / scale);
  }
}
