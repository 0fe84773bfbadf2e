package dev.glyphweft.benchmarks;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.Layer;
import dev.glyphweft.raster.Screen;
import java.util.Random;
import java.util.stream.IntStream;

/** A 1080p screen of 640 x 270 random cells, every one of which changes from frame to frame. */
final class BusyScreen {
  static final Size WINDOW = new Size(1920, 1080);

  final Screen screen = new Screen();
  final CellBuffer cells = screen.add(new Layer(CellFont.builtIn(CellFont.ART_CELL))).cells();

  BusyScreen() {
    screen.resize(WINDOW, 1);
    fill(cells);
  }

  static void fill(CellBuffer cells) {
    Random random = new Random(1);
    for (int i = 0; i < cells.glyphs().length; i++) {
      cells.setAt(
          i,
          (char) random.nextInt(' ', '~' + 1),
          random.nextInt() | 0xFF000000,
          random.nextInt() | 0xFF000000,
          (byte) 0);
    }
  }

  /** Changes the glyph and both colours of every cell. */
  void change() {
    char[] glyphs = cells.glyphs();
    int[] foregrounds = cells.foregrounds();
    int[] backgrounds = cells.backgrounds();
    for (int i = 0; i < glyphs.length; i++) {
      glyphs[i] = glyphs[i] == '~' ? ' ' : (char) (glyphs[i] + 1);
      foregrounds[i] = (foregrounds[i] + 0x030507) | 0xFF000000;
      backgrounds[i] = (backgrounds[i] + 0x070301) | 0xFF000000;
    }
  }

  /** Throws unless the pixels are the cells', worked out one at a time from the font. */
  void check(Picture shown) {
    check(shown, 0);
  }

  /** Does as {@link #check(Picture)} does, letting each channel be off by so much. */
  void check(Picture shown, int tolerance) {
    CellFont font = CellFont.builtIn(CellFont.ART_CELL);
    for (int y = 0; y < WINDOW.height(); y++) {
      for (int x = 0; x < WINDOW.width(); x++) {
        int cell = cells.index(x / 3, y / 4);
        boolean inked = font.shape(cells.glyphs()[cell])[y % 4 * 3 + x % 3] != 0;
        if (difference(shown.get(x, y), (inked ? cells.foregrounds() : cells.backgrounds())[cell])
            > tolerance) {
          throw new IllegalStateException("The pixel at " + x + ", " + y + " is wrong.");
        }
      }
    }
  }

  private static int difference(int a, int b) {
    return IntStream.of(0, 8, 16, 24)
        .map(shift -> Math.abs((a >>> shift & 255) - (b >>> shift & 255)))
        .max()
        .orElseThrow();
  }
}
