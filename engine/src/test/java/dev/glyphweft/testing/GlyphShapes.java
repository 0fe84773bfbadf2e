package dev.glyphweft.testing;

import dev.glyphweft.font.CellFont;

/** Glyph shapes as text that a failing test can show. */
public final class GlyphShapes {
  private GlyphShapes() {}

  /** Returns rows of {@code #} for full ink, {@code +} for part and {@code .} for none. */
  public static String of(CellFont font, char glyph) {
    byte[] shape = font.shape(glyph);
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i < shape.length; i++) {
      rows.append(i > 0 && i % font.cell().width() == 0 ? " " : "");
      rows.append(shape[i] == 0 ? '.' : shape[i] == -1 ? '#' : '+');
    }
    return rows.toString();
  }
}
