package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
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
 *
 * <p>Choice 0 is the space, and the others are the tour's stops. No vector is passed between
 * methods, since the JIT keeps them in registers only as far as it inlines.
 */
final class VectorSearch implements BlockSearch {
  /** Past this many pixels in a cell, gains are too large for a float to hold exactly. */
  static final int LARGEST_AREA = 256;

  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final int LANES = FLOATS.length();
  private static final int GREY = 128;

  /** The length of a colour in every lane: a vector each of red, green and blue. */
  private static final int COLOUR = 3 * LANES;

  /** A float this large has no fraction, so adding it rounds, and leaves a byte in the low bits. */
  private static final float ROUNDER = 0x1.8p23f;

  /** Less than any mean is from a half without being one, so that halves alone round up. */
  private static final float HALF_UP = 0.25f / LARGEST_AREA;

  private final int area;
  private final int cellWidth;
  private final int[] steps;

  /** For each step, the choice that it leads to. */
  private final int[] goals;

  // For each choice: its glyph, its count of ink n, and 1 / n and -n / 2 of its ink and its paper.
  private final char[] glyphs;
  private final float[] counts;
  private final float[] factors;

  // For each pixel, a vector of it in every block: of those that wait, and of a run.
  private final int[] waiting;
  private final int[] run;

  // Colours: of each of the tour's changes, of all the pixels, and under each choice's ink.
  private final float[] changes;
  private final float[] totals = new float[COLOUR];
  private final float[] sums;

  // What each lane has chosen.
  private final int[] best = new int[LANES];
  private final float[] bestSums = new float[COLOUR];
  private final float[] bestCounts = new float[LANES];
  private final int[] inks = new int[LANES];
  private final int[] papers = new int[LANES];

  private final int[] indices = new int[LANES];
  private @Nullable CellBuffer target;
  private int count;

  VectorSearch(Repertoire repertoire) {
    area = repertoire.area;
    cellWidth = repertoire.cell.width();
    Tour tour = repertoire.splits;
    steps = tour.steps;
    goals = new int[steps.length];
    glyphs = new char[tour.stops.length + 1];
    counts = new float[glyphs.length];
    factors = new float[4 * glyphs.length];
    for (int choice = 0, step = 0; choice < glyphs.length; choice++) {
      glyphs[choice] = choice == 0 ? ' ' : tour.stops[choice - 1].glyph();
      counts[choice] = choice == 0 ? 0 : tour.inks[choice - 1];
      factors[4 * choice] = 1 / Math.max(1, counts[choice]);
      factors[4 * choice + 1] = -counts[choice] / 2;
      factors[4 * choice + 2] = 1 / (area - counts[choice]);
      factors[4 * choice + 3] = -(area - counts[choice]) / 2;
      while (choice > 0 && step < tour.arrivals[choice - 1]) {
        goals[step++] = choice;
      }
    }
    waiting = new int[area * LANES];
    run = new int[area * LANES];
    changes = new float[2 * area * COLOUR];
    sums = new float[glyphs.length * COLOUR];
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // It is the same buffer that matters, not the same cells.
  public void fit(int[] pixels, CellBuffer cells, int index) {
    if (cells != target || count == LANES) {
      finish();
      target = cells;
    }
    for (int i = 0; i < area; i++) {
      waiting[i * LANES + count] = pixels[i];
    }
    indices[count++] = index;
  }

  @Override
  public void finish() {
    if (target != null) {
      solve(waiting);
      for (int lane = 0; lane < count; lane++) {
        put(lane, target, indices[lane]);
      }
    }
    target = null;
    count = 0;
  }

  @Override
  public int runLength() {
    return LANES;
  }

  @Override
  public boolean fitRun(int[] pixels, int corner, int[] offsets, CellBuffer cells, int index) {
    for (int i = 0; i < area; i++) {
      int from = corner + offsets[i];
      for (int lane = 0; lane < LANES; lane++) {
        run[i * LANES + lane] = pixels[from + lane * cellWidth];
      }
    }
    if (!isRunOpaqueAndUneven()) {
      return false;
    }
    solve(run);
    for (int lane = 0; lane < LANES; lane++) {
      put(lane, cells, index + lane);
    }
    return true;
  }

  private boolean isRunOpaqueAndUneven() {
    IntVector all = IntVector.broadcast(INTS, -1);
    IntVector any = IntVector.zero(INTS);
    for (int i = 0; i < area; i++) {
      IntVector pixel = IntVector.fromArray(INTS, run, i * LANES);
      all = all.and(pixel);
      any = any.or(pixel);
    }
    return Argb.alpha(all.reduceLanes(VectorOperators.AND)) == 255 && !all.eq(any).allTrue();
  }

  private void put(int lane, CellBuffer cells, int index) {
    cells.glyphs()[index] = glyphs[best[lane]];
    cells.foregrounds()[index] = inks[lane];
    cells.backgrounds()[index] = papers[lane];
  }

  private void solve(int[] blocks) {
    for (int channel = 0; channel < 3; channel++) {
      unpack(blocks, channel);
    }
    sum();
    choose();
    for (int lane = 0; lane < LANES; lane++) {
      int at = best[lane] * COLOUR + lane;
      bestSums[lane] = sums[at];
      bestSums[LANES + lane] = sums[at + LANES];
      bestSums[2 * LANES + lane] = sums[at + 2 * LANES];
      bestCounts[lane] = counts[best[lane]];
    }
    colour();
  }

  private void unpack(int[] blocks, int channel) {
    FloatVector total = FloatVector.zero(FLOATS);
    for (int i = 0; i < area; i++) {
      FloatVector level =
          IntVector.fromArray(INTS, blocks, i * LANES)
              .lanewise(VectorOperators.LSHR, 16 - 8 * channel)
              .and(0xFF)
              .or(Float.floatToRawIntBits(ROUNDER))
              .reinterpretAsFloats()
              .sub(ROUNDER + GREY);
      level.intoArray(changes, i * COLOUR + channel * LANES);
      level.neg().intoArray(changes, (area + i) * COLOUR + channel * LANES);
      total = total.add(level);
    }
    total.intoArray(totals, channel * LANES);
  }

  // Storing at every step is cheaper than asking whether it is a choice's last.
  private void sum() {
    FloatVector red = FloatVector.zero(FLOATS);
    FloatVector green = red;
    FloatVector blue = red;
    for (int step = 0; step < steps.length; step++) {
      int from = steps[step] * COLOUR;
      int to = goals[step] * COLOUR;
      red = red.add(FloatVector.fromArray(FLOATS, changes, from));
      green = green.add(FloatVector.fromArray(FLOATS, changes, from + LANES));
      blue = blue.add(FloatVector.fromArray(FLOATS, changes, from + 2 * LANES));
      red.intoArray(sums, to);
      green.intoArray(sums, to + LANES);
      blue.intoArray(sums, to + 2 * LANES);
    }
  }

  private void choose() {
    FloatVector allRed = FloatVector.fromArray(FLOATS, totals, 0);
    FloatVector allGreen = FloatVector.fromArray(FLOATS, totals, LANES);
    FloatVector allBlue = FloatVector.fromArray(FLOATS, totals, 2 * LANES);
    FloatVector rounder = FloatVector.broadcast(FLOATS, ROUNDER);
    FloatVector most = FloatVector.broadcast(FLOATS, -1f);
    FloatVector chosen = rounder;
    FloatVector number = rounder;
    for (int choice = 0; choice < glyphs.length; choice++) {
      FloatVector red = FloatVector.fromArray(FLOATS, sums, choice * COLOUR);
      FloatVector green = FloatVector.fromArray(FLOATS, sums, choice * COLOUR + LANES);
      FloatVector blue = FloatVector.fromArray(FLOATS, sums, choice * COLOUR + 2 * LANES);
      FloatVector inverse = FloatVector.broadcast(FLOATS, factors[4 * choice]);
      FloatVector half = FloatVector.broadcast(FLOATS, factors[4 * choice + 1]);
      FloatVector level = red.fma(inverse, rounder).sub(rounder);
      FloatVector onInk = level.mul(level.fma(half, red));
      level = green.fma(inverse, rounder).sub(rounder);
      onInk = level.fma(level.fma(half, green), onInk);
      level = blue.fma(inverse, rounder).sub(rounder);
      onInk = level.fma(level.fma(half, blue), onInk);

      red = allRed.sub(red);
      green = allGreen.sub(green);
      blue = allBlue.sub(blue);
      inverse = FloatVector.broadcast(FLOATS, factors[4 * choice + 2]);
      half = FloatVector.broadcast(FLOATS, factors[4 * choice + 3]);
      level = red.fma(inverse, rounder).sub(rounder);
      FloatVector onPaper = level.mul(level.fma(half, red));
      level = green.fma(inverse, rounder).sub(rounder);
      onPaper = level.fma(level.fma(half, green), onPaper);
      level = blue.fma(inverse, rounder).sub(rounder);
      onPaper = level.fma(level.fma(half, blue), onPaper);

      FloatVector gain = onInk.add(onPaper);
      VectorMask<Float> better = gain.compare(VectorOperators.GT, most);
      most = most.blend(gain, better);
      chosen = chosen.blend(number, better);
      number = number.add(1);
    }
    chosen.reinterpretAsInts().sub(Float.floatToRawIntBits(ROUNDER)).intoArray(best, 0);
  }

  private void colour() {
    FloatVector onInk = FloatVector.fromArray(FLOATS, bestCounts, 0);
    FloatVector onPaper = onInk.neg().add(area);
    IntVector ink = IntVector.broadcast(INTS, 255);
    IntVector paper = ink;
    for (int at = 0; at < COLOUR; at += LANES) {
      FloatVector sum = FloatVector.fromArray(FLOATS, bestSums, at);
      FloatVector rest = FloatVector.fromArray(FLOATS, totals, at).sub(sum);
      ink =
          ink.lanewise(VectorOperators.LSHL, 8)
              .or(sum.div(onInk).add(HALF_UP).add(ROUNDER + GREY).reinterpretAsInts().and(0xFF));
      paper =
          paper
              .lanewise(VectorOperators.LSHL, 8)
              .or(rest.div(onPaper).add(HALF_UP).add(ROUNDER + GREY).reinterpretAsInts().and(0xFF));
    }
    ink.blend(0, onInk.reinterpretAsInts().eq(0)).intoArray(inks, 0);
    paper.intoArray(papers, 0);
  }
}
