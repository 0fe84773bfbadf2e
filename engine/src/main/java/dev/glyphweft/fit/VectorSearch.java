package dev.glyphweft.fit;

import dev.glyphweft.cell.CellBuffer;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/**
 * Does as {@link OpaqueSearch} does, with a block in each lane of a vector. Levels are counted from
 * mid-grey and gains are halved, which keeps every sum exact in a float.
 */
final class VectorSearch implements BlockSearch {
  /** Past this many pixels in a cell, gains are too large for a float to hold exactly. */
  static final int LARGEST_AREA = 256;

  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final int LANES = FLOATS.length();
  private static final int GREY = 128;

  /** A float this large has no fraction, so adding it and taking it away rounds. */
  private static final float ROUNDER = 0x1.8p23f;

  private final int area;
  private final Tour tour;
  private final OpaqueSearch plain;

  /** For each count of pixels n: 1 / n, and -n / 2. */
  private final float[] inverses;

  private final float[] halves;

  /** For each pixel, a vector of it in every waiting block. */
  private final int[] waiting;

  /** For each of the tour's changes, three vectors: red, green and blue. */
  private final float[] changes;

  /** Vectors of the three totals, the best stop's three sums, and the best stop. */
  private final float[] results = new float[7 * LANES];

  private final int[] indices = new int[LANES];
  private @Nullable CellBuffer target;
  private int count;

  VectorSearch(Repertoire repertoire) {
    area = repertoire.area;
    tour = repertoire.splits;
    plain = new OpaqueSearch(repertoire);
    waiting = new int[area * LANES];
    changes = new float[2 * area * 3 * LANES];
    inverses = new float[area + 1];
    halves = new float[area + 1];
    for (int n = 1; n <= area; n++) {
      inverses[n] = 1f / n;
      halves[n] = -n / 2f;
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // It is the same buffer that matters, not the same cells.
  public void fit(int[] pixels, CellBuffer cells, int index) {
    if (cells != target) {
      finish();
      target = cells;
    }
    for (int i = 0; i < area; i++) {
      waiting[i * LANES + count] = pixels[i];
    }
    indices[count++] = index;
    if (count == LANES) {
      fitWaiting(cells);
    }
  }

  @Override
  public void finish() {
    if (target != null && count > 0) {
      fitWaiting(target);
    }
    target = null;
  }

  private void fitWaiting(CellBuffer cells) {
    for (int channel = 0; channel < 3; channel++) {
      unpack(channel);
    }
    search();
    for (int lane = 0; lane < count; lane++) {
      int stop = (int) results[6 * LANES + lane];
      long inkSum = stop == OpaqueSearch.FLAT ? 0 : sum(3 * LANES + lane, tour.inks[stop]);
      plain.put(cells, indices[lane], stop, inkSum, sum(lane, area));
    }
    count = 0;
  }

  private long sum(int at, int pixels) {
    return OpaqueSearch.pack(
        (int) results[at] + GREY * pixels,
        (int) results[at + LANES] + GREY * pixels,
        (int) results[at + 2 * LANES] + GREY * pixels);
  }

  private void unpack(int channel) {
    FloatVector total = FloatVector.zero(FLOATS);
    for (int i = 0; i < area; i++) {
      // A byte in the lowest bits of the rounder is added to its value.
      FloatVector level =
          IntVector.fromArray(INTS, waiting, i * LANES)
              .lanewise(VectorOperators.LSHR, 16 - 8 * channel)
              .and(0xFF)
              .or(Float.floatToRawIntBits(ROUNDER))
              .reinterpretAsFloats()
              .sub(ROUNDER + GREY);
      level.intoArray(changes, (3 * i + channel) * LANES);
      level.neg().intoArray(changes, (3 * (area + i) + channel) * LANES);
      total = total.add(level);
    }
    total.intoArray(results, channel * LANES);
  }

  // One method, since the JIT keeps vectors in registers only as far as it inlines.
  private void search() {
    FloatVector zero = FloatVector.zero(FLOATS);
    FloatVector allRed = FloatVector.fromArray(FLOATS, results, 0);
    FloatVector allGreen = FloatVector.fromArray(FLOATS, results, LANES);
    FloatVector allBlue = FloatVector.fromArray(FLOATS, results, 2 * LANES);
    FloatVector most = zero.sub(1);
    FloatVector best = zero;
    FloatVector red = zero;
    FloatVector green = zero;
    FloatVector blue = zero;
    FloatVector bestRed = zero;
    FloatVector bestGreen = zero;
    FloatVector bestBlue = zero;
    FloatVector rounder = zero.add(ROUNDER);
    for (int stop = OpaqueSearch.FLAT, step = 0; stop < tour.inks.length; stop++) {
      int inked = stop < 0 ? 0 : tour.inks[stop];
      for (int end = stop < 0 ? 0 : tour.arrivals[stop]; step < end; step++) {
        int at = tour.steps[step] * 3 * LANES;
        red = red.add(FloatVector.fromArray(FLOATS, changes, at));
        green = green.add(FloatVector.fromArray(FLOATS, changes, at + LANES));
        blue = blue.add(FloatVector.fromArray(FLOATS, changes, at + 2 * LANES));
      }
      FloatVector inverse = FloatVector.broadcast(FLOATS, inverses[inked]);
      FloatVector half = FloatVector.broadcast(FLOATS, halves[inked]);
      FloatVector level = red.fma(inverse, rounder).sub(rounder);
      FloatVector gain = level.mul(level.fma(half, red));
      level = green.fma(inverse, rounder).sub(rounder);
      gain = level.fma(level.fma(half, green), gain);
      level = blue.fma(inverse, rounder).sub(rounder);
      gain = level.fma(level.fma(half, blue), gain);

      inverse = FloatVector.broadcast(FLOATS, inverses[area - inked]);
      half = FloatVector.broadcast(FLOATS, halves[area - inked]);
      FloatVector rest = allRed.sub(red);
      level = rest.fma(inverse, rounder).sub(rounder);
      gain = level.fma(level.fma(half, rest), gain);
      rest = allGreen.sub(green);
      level = rest.fma(inverse, rounder).sub(rounder);
      gain = level.fma(level.fma(half, rest), gain);
      rest = allBlue.sub(blue);
      level = rest.fma(inverse, rounder).sub(rounder);
      gain = level.fma(level.fma(half, rest), gain);

      VectorMask<Float> better = gain.compare(VectorOperators.GT, most);
      most = most.blend(gain, better);
      best = best.blend(FloatVector.broadcast(FLOATS, (float) stop), better);
      bestRed = bestRed.blend(red, better);
      bestGreen = bestGreen.blend(green, better);
      bestBlue = bestBlue.blend(blue, better);
    }
    bestRed.intoArray(results, 3 * LANES);
    bestGreen.intoArray(results, 4 * LANES);
    bestBlue.intoArray(results, 5 * LANES);
    best.intoArray(results, 6 * LANES);
  }
}
