package dev.glyphweft.art;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.BlockFitter;
import java.util.Arrays;

/**
 * Refits the cells that a hard edge of some art crosses, for one thread.
 *
 * <p>The fit with the least error often puts ground and art on one side of a glyph, and their mean
 * shows as a halo. So the glyph is chosen with the art's cover as one of the channels, and each
 * side then takes its colour only from the pixels that are covered as most of it is.
 */
final class EdgeCells {
  /** Enough to keep the vector search's lanes full. */
  private static final int BATCH = 64;

  /** How many levels of brightness weigh as much as a pixel on the wrong side of the edge. */
  private static final int COVER_WEIGHT = 147;

  /** Three channels share a long, each with room for the sum over the largest cell. */
  private static final int LANE = 21;

  // A cell's pixels fall into four groups: each side's bare ones, and its covered ones.
  private static final int PAPER = 0;
  private static final int INK = 2;
  private static final int COVERED = 1;

  private final long[] sums = new long[4];
  private final int[] counts = new int[4];
  private final int area;
  private final int[] standIn;
  private final int[] indices = new int[BATCH];

  /** For each waiting cell, the colours seen, opaque where the art covers them. */
  private final int[] waiting;

  private int count;

  EdgeCells(int area) {
    this.area = area;
    standIn = new int[area];
    waiting = new int[BATCH * area];
  }

  /**
   * Takes a cell and returns true, if the art in it has a hard edge and what lies beneath is
   * opaque. The cell is in place after {@link #finish}.
   */
  boolean submit(CellPixels pixels, BlockFitter fitter, CellBuffer target, int index) {
    int most = 0;
    int least = 255;
    int opaque = -1;
    for (int i = 0; i < area; i++) {
      most = Math.max(most, Argb.alpha(pixels.art[i]));
      least = Math.min(least, Argb.alpha(pixels.art[i]));
      opaque &= pixels.seen[i];
    }
    if (Argb.alpha(opaque) != 255 || least == most) {
      return false;
    }
    for (int i = 0; i < area; i++) {
      int alpha = Argb.alpha(pixels.art[i]);
      // Smoke and smoothed edges are meant to mix with the ground.
      if (alpha != most && alpha != least) {
        return false;
      }
      int seen = pixels.seen[i];
      int brightness = (Argb.red(seen) + Argb.green(seen) + Argb.blue(seen)) / 3;
      int warmth = 128 + (Argb.red(seen) - Argb.blue(seen)) * 2 / 5;
      standIn[i] = Argb.pack(alpha == most ? COVER_WEIGHT : 0, brightness, warmth, 255);
      waiting[count * area + i] = Argb.withAlpha(seen, alpha == most ? 255 : 0);
    }
    fitter.submit(standIn, target, index);
    indices[count++] = index;
    if (count == BATCH) {
      finish(pixels, fitter, target);
    }
    return true;
  }

  /** Puts in place every cell that this or the fitter was given. */
  void finish(CellPixels pixels, BlockFitter fitter, CellBuffer target) {
    fitter.finish();
    for (int cell = 0; cell < count; cell++) {
      colour(cell * area, pixels.shape(target.glyphs()[indices[cell]]), target, indices[cell]);
    }
    count = 0;
  }

  private void colour(int from, byte[] shape, CellBuffer target, int index) {
    Arrays.fill(sums, 0);
    Arrays.fill(counts, 0);
    for (int i = 0; i < area; i++) {
      int pixel = waiting[from + i];
      int group = (shape[i] >> 7 & INK) | pixel >>> 31;
      sums[group] +=
          (long) Argb.red(pixel) << 2 * LANE | (long) Argb.green(pixel) << LANE | Argb.blue(pixel);
      counts[group]++;
    }
    boolean blank = target.glyphs()[index] == ' ';
    int inkLead = blank ? -area : counts[INK + COVERED] - counts[INK];
    int paperLead = counts[PAPER + COVERED] - counts[PAPER];
    target.foregrounds()[index] = blank ? 0 : colourOf(INK, inkLead, paperLead);
    target.backgrounds()[index] = colourOf(PAPER, paperLead, inkLead);
  }

  /** A side's lead is by how many its covered pixels outnumber its bare ones. */
  private int colourOf(int side, int lead, int otherLead) {
    // A speck that no glyph can single out tints its side. Left out, it would flicker as it moved.
    boolean speck =
        lead <= 0 && otherLead <= 0 && counts[side + COVERED] >= counts[(side ^ INK) + COVERED];
    int group = lead > 0 ? side + COVERED : side;
    long sum = sums[group] + (speck ? sums[side + COVERED] : 0);
    int pixels = Math.max(1, counts[group] + (speck ? counts[side + COVERED] : 0));
    return Argb.pack(
        mean(sum >> 2 * LANE, pixels), mean(sum >> LANE, pixels), mean(sum, pixels), 255);
  }

  private static int mean(long lanes, int pixels) {
    return ((int) (lanes & ((1 << LANE) - 1)) + pixels / 2) / pixels;
  }
}
