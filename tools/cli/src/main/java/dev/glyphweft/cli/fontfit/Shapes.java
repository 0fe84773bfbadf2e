package dev.glyphweft.cli.fontfit;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.font.Font;
import dev.glyphweft.math.Size;
import java.util.List;
import java.util.stream.IntStream;

/** Sums on the shapes of 3x4 glyphs. */
final class Shapes {
  static final int WIDTH = 3;
  static final int HEIGHT = 4;
  static final int AREA = WIDTH * HEIGHT;
  static final int FULL = (1 << AREA) - 1;

  private static final int LEFT_COLUMN = 0b001_001_001_001;

  private Shapes() {}

  static int of(CellFont font, char glyph) {
    byte[] shares = font.shape(glyph);
    return IntStream.range(0, AREA).filter(i -> shares[i] < 0).map(i -> 1 << i).sum();
  }

  static int mirror(int shape) {
    return (shape & LEFT_COLUMN) << 2 | (shape & LEFT_COLUMN << 1) | (shape >> 2 & LEFT_COLUMN);
  }

  /** Returns a font that draws every character as one shape. */
  static CellFont font(int shape) {
    Font font =
        new Font() {
          @Override
          public boolean has(char character) {
            return true;
          }

          @Override
          public byte[] paint(char character, Size cell) {
            byte[] shares = new byte[AREA];
            for (int i = 0; i < AREA; i++) {
              shares[i] = (byte) -(shape >> i & 1);
            }
            return shares;
          }

          @Override
          public boolean isSmooth() {
            return false;
          }
        };
    return CellFont.of(CellFont.ART_CELL, List.of(font));
  }

  /** Draws shapes side by side, as a font's file does. */
  static String draw(List<Integer> shapes) {
    StringBuilder rows = new StringBuilder();
    for (int y = 0; y < HEIGHT; y++) {
      for (int shape : shapes) {
        rows.append(' ');
        for (int x = 0; x < WIDTH; x++) {
          rows.append((shape >> (y * WIDTH + x) & 1) == 0 ? '.' : '#');
        }
      }
      rows.append('\n');
    }
    return rows.toString();
  }
}
