package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import java.util.Arrays;

/**
 * Fits an opaque block with a sharp font.
 *
 * <p>For any split the best colours are the means of its two sides. With N pixels that sum to T, of
 * which n are inked and sum to S, those leave an error that is less than one flat colour's by |N S
 * - n T|² / (N n (N - n)). The best glyph is the one that gains most.
 */
final class OpaqueSearch implements BlockSearch {
  /** Three channels share a long, each with room for the sum over the largest cell. */
  private static final int LANE = 21;

  private final int area;
  private final Tour tour;
  private final double[] weights;
  private final long[] changes;

  OpaqueSearch(Repertoire repertoire) {
    area = repertoire.area;
    tour = repertoire.splits;
    weights = Arrays.stream(tour.inks).mapToDouble(n -> 1.0 / (n * (area - n))).toArray();
    changes = new long[2 * area];
  }

  @Override
  public void fit(int[] pixels, CellBuffer target, int index) {
    long total = 0;
    for (int i = 0; i < area; i++) {
      int pixel = pixels[i];
      changes[i] =
          (long) Argb.red(pixel) << 2 * LANE | (long) Argb.green(pixel) << LANE | Argb.blue(pixel);
      changes[area + i] = -changes[i];
      total += changes[i];
    }
    int best = -1;
    long bestSum = 0;
    double mostGain = 0;
    long sum = 0;
    for (int stop = 0, step = 0; stop < weights.length; stop++) {
      while (step < tour.arrivals[stop]) {
        sum += changes[tour.steps[step++]];
      }
      int inked = tour.inks[stop];
      long red = area * lane(sum, 2) - inked * lane(total, 2);
      long green = area * lane(sum, 1) - inked * lane(total, 1);
      long blue = area * lane(sum, 0) - inked * lane(total, 0);
      double gain = (double) (red * red + green * green + blue * blue) * weights[stop];
      if (gain > mostGain) {
        mostGain = gain;
        best = stop;
        bestSum = sum;
      }
    }
    if (best < 0) {
      BlockSearch.put(target, index, ' ', 0, mean(total, area));
    } else {
      int ink = mean(bestSum, tour.inks[best]);
      int paper = mean(total - bestSum, area - tour.inks[best]);
      BlockSearch.put(target, index, tour.stops[best].glyph(), ink, paper);
    }
  }

  private static long lane(long sum, int lane) {
    return (sum >> lane * LANE) & ((1 << LANE) - 1);
  }

  private static int mean(long sum, int count) {
    return Argb.pack(
        ((int) lane(sum, 2) + count / 2) / count,
        ((int) lane(sum, 1) + count / 2) / count,
        ((int) lane(sum, 0) + count / 2) / count,
        255);
  }
}
