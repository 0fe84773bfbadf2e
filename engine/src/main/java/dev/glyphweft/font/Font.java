package dev.glyphweft.font;

import dev.glyphweft.math.Size;

/** A source of glyph shapes. {@link CellFont} chains fonts and fixes the cell size. */
public interface Font {
  /** Returns whether this font draws the character. */
  boolean has(char character);

  /**
   * Draws a character that the font {@link #has} to fill a cell. The result holds each pixel's
   * share of ink in row order, as an unsigned byte: 0 for none and 255 for all.
   */
  byte[] paint(char character, Size cell);

  /** Returns whether the font has soft edges, that is, shares of ink other than none and all. */
  boolean isSmooth();
}
