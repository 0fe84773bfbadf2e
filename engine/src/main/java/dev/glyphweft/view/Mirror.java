package dev.glyphweft.view;

import dev.glyphweft.art.GlyphArt;

/** Hears of each upright piece of art just before a view draws it, so as to reflect it. */
@FunctionalInterface
public interface Mirror {
  /**
   * Draws art upside down, with its pivot at a cell.
   *
   * @param scale how many times its own size it is drawn
   * @param strength from 0 to 1: less for what is faded or far away
   */
  void reflect(GlyphArt art, int column, int row, double scale, double strength);
}
