package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import java.util.Arrays;

/**
 * Fits an opaque block with a sharp font.
 *
 * <p>In each channel, the best level for n pixels that sum to S is their rounded mean c, and its
 * error is the sum of their squares less c (2 S - n c). The squares are the same for every glyph,
 * so the best glyph is the first whose two sides gain most by that term.
 *
 * <p>Rounding is dear, and can only lose. Without it, a split of N pixels that sum to T gains |T|²
 * / N + |N S - n T|² / (N n (N - n)), so most glyphs are ruled out by that alone.
 */
final class OpaqueSearch implements BlockSearch {
  /** Three channels share a long, each with room for the sum over the largest cell. */
  private static final int LANE = 21;

  private final int area;
  private final Tour tour;
  private final double[] weights;
  private final long[] reciprocals;
  private final long[] changes;

  OpaqueSearch(Repertoire repertoire) {
    area = repertoire.area;
    tour = repertoire.splits;
    weights = tour.weights;
    reciprocals = new long[area + 1];
    Arrays.setAll(reciprocals, n -> Math.ceilDiv(1L << 32, Math.max(1, n)));
    changes = new long[2 * area];
  }

  private static long pack(int red, int green, int blue) {
    return (long) red << 2 * LANE | (long) green << LANE | blue;
  }

  @Override
  public void fit(int[] pixels, CellBuffer target, int index) {
    long total = 0;
    for (int i = 0; i < area; i++) {
      changes[i] = pack(Argb.red(pixels[i]), Argb.green(pixels[i]), Argb.blue(pixels[i]));
      changes[area + i] = -changes[i];
      total += changes[i];
    }
    double shared = (double) squaredLength(lane(total, 2), lane(total, 1), lane(total, 0)) / area;
    int best = -1;
    long bestSum = 0;
    long most = gain(total, area);
    // Gains are whole numbers, so half of one covers any error in the doubles.
    double bar = most + 0.5 - shared;
    long sum = 0;
    for (int stop = 0, step = 0; stop < weights.length; stop++) {
      while (step < tour.arrivals[stop]) {
        sum += changes[tour.steps[step++]];
      }
      int inked = tour.inks[stop];
      long red = area * lane(sum, 2) - inked * lane(total, 2);
      long green = area * lane(sum, 1) - inked * lane(total, 1);
      long blue = area * lane(sum, 0) - inked * lane(total, 0);
      if ((double) squaredLength(red, green, blue) * weights[stop] > bar) {
        long gain = gain(sum, inked) + gain(total - sum, area - inked);
        if (gain > most) {
          most = gain;
          bar = most + 0.5 - shared;
          best = stop;
          bestSum = sum;
        }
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

  private long gain(long sum, int count) {
    long gain = 0;
    for (int lane = 0; lane < 3; lane++) {
      long level = level(sum, lane, count);
      gain += level * (2 * lane(sum, lane) - count * level);
    }
    return gain;
  }

  private int mean(long sum, int count) {
    return Argb.pack(level(sum, 2, count), level(sum, 1, count), level(sum, 0, count), 255);
  }

  private int level(long sum, int lane, int count) {
    return (int) ((lane(sum, lane) + (count >> 1)) * reciprocals[count] >> 32);
  }

  private static long lane(long sum, int lane) {
    return (sum >> lane * LANE) & ((1 << LANE) - 1);
  }

  private static long squaredLength(long red, long green, long blue) {
    return red * red + green * green + blue * blue;
  }
}
