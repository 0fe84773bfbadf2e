package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;

/** A way to find the best cell for one kind of block. It keeps scratch space for one thread. */
interface BlockSearch {
  /** Fits a block, now or by the time that {@link #finish} returns. */
  void fit(int[] pixels, CellBuffer target, int index);

  default void finish() {}

  /** Returns how many blocks side by side {@link #fitRun} takes. */
  default int runLength() {
    return 1;
  }

  /**
   * Fits a run of blocks straight from a picture, or returns false to be given them one by one.
   *
   * @param offsets how far each pixel of a block is from its corner
   */
  default boolean fitRun(int[] pixels, int corner, int[] offsets, CellBuffer target, int index) {
    return false;
  }

  /** Stores a result. A glyph that would not show becomes a space, which hides less beneath. */
  static void put(CellBuffer target, int index, char glyph, int ink, int paper) {
    boolean shows = glyph != ' ' && Argb.alpha(ink) != 0 && (ink != paper || ink >>> 24 != 255);
    target.glyphs()[index] = shows ? glyph : ' ';
    target.foregrounds()[index] = shows ? ink : 0;
    target.backgrounds()[index] = paper;
  }
}
