package dev.glyphweft.world;

import dev.glyphweft.math.Rect;
import dev.glyphweft.random.Noise;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** A generator's fields over an area of tiles, each value worked out when it is first asked for. */
final class NoiseLayers {
  /** The layers that every generator has: a tile's own column and row. */
  static final List<String> BUILT_IN = List.of("x", "y");

  /** Ranges, with their layers looked up. */
  static final class Condition {
    private final Generator.Range[] ranges;
    private final int[] layers;

    private Condition(List<Generator.Range> ranges, Names names) {
      this.ranges = ranges.toArray(Generator.Range[]::new);
      layers = ranges.stream().mapToInt(range -> names.require(range.layer())).toArray();
    }
  }

  private final List<Generator.Layer> layers;
  private final Names names;
  private final long[] seeds;
  private final double[] spreads;
  private final double[][] values;
  private Rect area = new Rect(0, 0, 0, 0);

  NoiseLayers(List<Generator.Layer> layers, long seed) {
    this.layers = layers;
    names = names(layers.stream().map(Generator.Layer::name).toList());
    // By name, so that adding a layer leaves the others as they were.
    seeds =
        layers.stream().mapToLong(layer -> Noise.hash(seed, layer.name().hashCode(), 0)).toArray();
    spreads = layers.stream().mapToDouble(layer -> spread(layer.octaves())).toArray();
    values = new double[layers.size()][0];
  }

  static Names names(Collection<String> own) {
    return new Names("noise layer", Stream.concat(BUILT_IN.stream(), own.stream()).toList());
  }

  Condition condition(List<Generator.Range> ranges) {
    return new Condition(ranges, names);
  }

  void cover(Rect tiles) {
    area = tiles;
    for (int layer = 0; layer < values.length; layer++) {
      if (values[layer].length != tiles.width() * tiles.height()) {
        values[layer] = new double[tiles.width() * tiles.height()];
      }
      Arrays.fill(values[layer], -1);
    }
  }

  /** Returns whether a condition holds on a tile, counted in rows from the area's top left. */
  boolean holds(Condition condition, int tile) {
    for (int i = 0; i < condition.layers.length; i++) {
      double value = value(condition.layers[i], tile);
      if (value < condition.ranges[i].from() || value > condition.ranges[i].to()) {
        return false;
      }
    }
    return true;
  }

  private double value(int place, int tile) {
    int own = place - BUILT_IN.size();
    if (own >= 0 && values[own][tile] >= 0) {
      return values[own][tile];
    }
    double x = area.x() + tile % area.width();
    double y = area.y() + Math.floorDiv(tile, area.width());
    if (own < 0) {
      return place == 0 ? x : y;
    }
    Generator.Layer layer = layers.get(own);
    // Turned off the axes, where value noise would give coasts that run square with the tiles.
    double raw =
        Noise.fractal(
            seeds[own],
            (0.8 * x + 0.6 * y) / layer.size() + 0.37,
            (0.8 * y - 0.6 * x) / layer.size() + 0.61,
            layer.octaves());
    // The noise is bell-shaped; the integral of a bell of the same variance evens it out.
    double t = Math.clamp((raw - 0.5) / spreads[own], -1, 1);
    values[own][tile] = Math.clamp(0.5 + t * (15 - t * t * (10 - 3 * t * t)) / 16, 0, 1);
    return values[own][tile];
  }

  /** One octave deviates by 0.2145, and the bell (1 - t^2)^2 by the root of a seventh. */
  private static double spread(int octaves) {
    double sum = 0;
    double squares = 0;
    for (int octave = 0; octave < octaves; octave++) {
      double strength = 1.0 / (1 << octave);
      sum += strength;
      squares += strength * strength;
    }
    return 0.2145 * Math.sqrt(7 * squares) / sum;
  }
}
