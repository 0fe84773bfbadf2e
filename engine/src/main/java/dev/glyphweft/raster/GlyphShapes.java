package dev.glyphweft.raster;

import dev.glyphweft.font.CellFont;
import java.util.Arrays;

/**
 * A font's shapes in the forms that the kernels read. A glyph gets a slot when it is first met; the
 * first 128 slots are ASCII, so that a row of art needs no look-up.
 */
final class GlyphShapes {
  private static final int ASCII = 128;

  final CellFont font;
  final int width;
  final int height;
  final boolean smooth;

  /** How many of a glyph's rows fit in one of {@link #rowWords}. */
  final int rowsPerWord;

  /** At {@code slot * width + x}: bit {@code y} is set where the glyph has ink. */
  int[] columnBits = new int[0];

  /**
   * At {@code slot}, for a font three pixels wide: a byte of {@link #columnBits} for each column.
   */
  int[] threeColumns = new int[0];

  /** At {@code [y / rowsPerWord][slot]}: bit {@code y % rowsPerWord * width + x} likewise. */
  final int[][] rowWords;

  /** At {@code (slot * height + y) * width + x}: the share of ink. */
  byte[] shares = new byte[0];

  private char[] slotOfGlyph = new char[0];
  private int slots;

  GlyphShapes(CellFont font) {
    this.font = font;
    width = font.cell().width();
    height = font.cell().height();
    smooth = font.isSmooth();
    rowsPerWord = Math.min(height, Integer.SIZE / width);
    rowWords = new int[Math.ceilDiv(height, rowsPerWord)][0];
    for (char glyph = 0; glyph < ASCII; glyph++) {
      add(glyph);
    }
  }

  /** Returns the slots of some glyphs: the same array if all are ASCII, or else {@code spare}. */
  char[] slots(char[] glyphs, char[] spare, int from, int to) {
    // A loop that stores is vectorised, and one that folds chars together is not.
    for (int i = from; i < to; i++) {
      spare[i] = (char) (glyphs[i] & (ASCII - 1));
    }
    if (Arrays.equals(glyphs, from, to, spare, from, to)) {
      return glyphs;
    }
    if (slotOfGlyph.length == 0) {
      slotOfGlyph = new char[Character.MAX_VALUE + 1];
    }
    for (int i = from; i < to; i++) {
      char glyph = glyphs[i];
      if (glyph >= ASCII && slotOfGlyph[glyph] == 0) {
        slotOfGlyph[glyph] = font.has(glyph) ? add(glyph) : '?';
      }
      spare[i] = glyph < ASCII ? glyph : slotOfGlyph[glyph];
    }
    return spare;
  }

  private char add(char glyph) {
    if (slots == rowWords[0].length) {
      int room = Math.max(ASCII, slots * 2);
      columnBits = Arrays.copyOf(columnBits, room * width);
      threeColumns = Arrays.copyOf(threeColumns, room);
      shares = Arrays.copyOf(shares, room * width * height);
      Arrays.setAll(rowWords, word -> Arrays.copyOf(rowWords[word], room));
    }
    byte[] shape = font.shape(glyph);
    System.arraycopy(shape, 0, shares, slots * shape.length, shape.length);
    for (int i = 0; i < shape.length; i++) {
      int x = i % width;
      int y = i / width;
      int ink = (shape[i] >> 7) & 1;
      columnBits[slots * width + x] |= ink << y;
      threeColumns[slots] |= ink << (8 * x + y);
      rowWords[y / rowsPerWord][slots] |= ink << (y % rowsPerWord * width + x);
    }
    return (char) slots++;
  }
}
