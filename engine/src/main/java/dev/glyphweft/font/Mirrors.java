package dev.glyphweft.font;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds and remembers the glyph whose shape is the nearest to another's mirror image. */
final class Mirrors {
  private static final String PAIRS = "()<>[]{}/\\";

  private final CellFont font;
  // A race works one out twice, with the same answer. Zero means not yet known.
  private final char[] ascii = new char[127];
  private final Map<Character, Character> others = new ConcurrentHashMap<>();

  Mirrors(CellFont font) {
    this.font = font;
  }

  char of(char glyph) {
    if (glyph <= ' ') {
      return glyph;
    }
    if (glyph >= ascii.length) {
      return others.computeIfAbsent(glyph, this::search);
    }
    if (ascii[glyph] == 0) {
      ascii[glyph] = search(glyph);
    }
    return ascii[glyph];
  }

  private char search(char glyph) {
    if (!font.has(glyph)) {
      return glyph;
    }
    byte[] shape = font.shape(glyph);
    int axis = axis();
    int pair = PAIRS.indexOf(glyph);
    char best = pair < 0 ? glyph : PAIRS.charAt(pair ^ 1);
    int least = difference(shape, font.shape(best), axis);
    boolean isAscii = glyph < ascii.length;
    // Never the space, which would make a glyph with no background vanish.
    for (int code = isAscii ? '!' : 1; code < (isAscii ? ascii.length : 255); code++) {
      char other = Cp437.character(code);
      int difference = other == ' ' ? least : difference(shape, font.shape(other), axis);
      if (difference < least) {
        least = difference;
        best = other;
      }
    }
    return best;
  }

  /**
   * Returns the sum of a column and its mirror image. Text fonts leave a gap on the right, so their
   * glyphs are symmetrical about the vertical bar rather than about the middle of the cell.
   */
  private int axis() {
    int width = font.cell().width();
    byte[] bar = font.shape('|');
    int row = font.cell().height() / 4 * width;
    int first = -1;
    int last = -1;
    for (int x = 0; x < width; x++) {
      if (bar[row + x] != 0) {
        first = first < 0 ? x : first;
        last = x;
      }
    }
    return first < 0 ? width - 1 : first + last;
  }

  private int difference(byte[] shape, byte[] other, int axis) {
    int width = font.cell().width();
    int sum = 0;
    for (int i = 0; i < shape.length; i++) {
      int x = i % width;
      // The gap's columns trade places with the far edge, which keeps blocks and lines whole.
      int from = x <= axis ? Math.min(axis - x, width - 1) : 0;
      sum += Math.abs((shape[i - x + from] & 0xFF) - (other[i] & 0xFF));
    }
    return sum;
  }
}
