package dev.glyphweft.art;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.BlockFitter;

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

  /** Three channels and a count share a long, with room for sums over part of the largest cell. */
  private static final int LANE = 18;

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
      int brightness = (Argb.red(seen) + 2 * Argb.green(seen) + Argb.blue(seen)) >> 2;
      int warmth = 128 + ((Argb.red(seen) - Argb.blue(seen)) * 3 >> 3);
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
    long all = 0;
    long covered = 0;
    long inked = 0;
    long both = 0;
    for (int i = 0; i < area; i++) {
      int pixel = waiting[from + i];
      long lanes =
          1L << 3 * LANE
              | (long) Argb.red(pixel) << 2 * LANE
              | Argb.green(pixel) << LANE
              | Argb.blue(pixel);
      long ifCovered = lanes & (pixel >> 31);
      all += lanes;
      covered += ifCovered;
      inked += lanes & (shape[i] >> 7);
      both += ifCovered & (shape[i] >> 7);
    }
    long bareInk = inked - both;
    long coveredPaper = covered - both;
    long barePaper = all - inked - coveredPaper;
    boolean inkIsArt = count(both) > count(bareInk);
    boolean paperIsArt = count(coveredPaper) > count(barePaper);
    long ink = inkIsArt ? both : bareInk;
    long paper = paperIsArt ? coveredPaper : barePaper;
    if (!inkIsArt && !paperIsArt && inked != 0) {
      // A speck that no glyph can single out tints its side. Left out, it would flicker.
      boolean onInk = count(both) >= count(coveredPaper);
      ink += onInk ? both : 0;
      paper += onInk ? 0 : coveredPaper;
    }
    target.foregrounds()[index] = mean(ink);
    target.backgrounds()[index] = mean(paper);
  }

  private static int count(long lanes) {
    return (int) (lanes >>> 3 * LANE);
  }

  private static int mean(long lanes) {
    if (lanes == 0) {
      return 0;
    }
    float share = 1f / count(lanes);
    return Argb.pack(
        level(lanes >> 2 * LANE, share), level(lanes >> LANE, share), level(lanes, share), 255);
  }

  private static int level(long lanes, float share) {
    return (int) (((int) lanes & ((1 << LANE) - 1)) * share + 0.5f);
  }
}
