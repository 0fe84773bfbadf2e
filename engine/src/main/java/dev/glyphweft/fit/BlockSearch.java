package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;

/** A way to find the best cell for one kind of block. It keeps scratch space for one thread. */
interface BlockSearch {
  void fit(int[] pixels, CellBuffer target, int index);

  /** Stores a result. A glyph that would not show becomes a space, which hides less beneath. */
  static void put(CellBuffer target, int index, char glyph, int ink, int paper) {
    boolean shows = glyph != ' ' && Argb.alpha(ink) != 0 && (ink != paper || ink >>> 24 != 255);
    target.setAt(index, shows ? glyph : ' ', shows ? ink : 0, paper, (byte) 0);
  }
}
