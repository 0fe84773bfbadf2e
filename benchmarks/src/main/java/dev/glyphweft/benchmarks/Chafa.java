package dev.glyphweft.benchmarks;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** One libchafa canvas with our glyphs and grid, in true colour, at its default effort. */
final class Chafa implements AutoCloseable {

  /** {@code CHAFA_PIXEL_BGRA8_UNASSOCIATED}, which is how our pixels lie in memory. */
  private static final int BGRA = 5;

  private static final int GLYPH_SIDE = 8;

  private final NativeLibrary chafa = new NativeLibrary("libchafa.so.0", "libchafa0", "chafa_");
  private final Arena arena = Arena.ofConfined();
  private final Picture picture;
  private final Size grid;
  private final MemorySegment pixels;
  private final MemorySegment canvas;

  Chafa(CellFont font, Picture picture) {
    this.picture = picture;
    grid = new Size(picture.width() / font.cell().width(), picture.height() / font.cell().height());
    pixels = arena.allocateFrom(JAVA_INT, picture.pixels());
    MemorySegment symbols = chafa.make("symbol_map_new");
    chafa.call("symbol_map_set_allow_builtin_glyphs", symbols, 0);
    for (char glyph : GlyphFitter.ASCII.toCharArray()) {
      MemorySegment shape = arena.allocateFrom(JAVA_INT, shape(font, glyph));
      chafa.call(
          "symbol_map_add_glyph",
          symbols,
          (int) glyph,
          BGRA,
          shape,
          GLYPH_SIDE,
          GLYPH_SIDE,
          4 * GLYPH_SIDE);
    }
    chafa.call("symbol_map_add_by_range", symbols, (int) ' ', (int) '~');
    MemorySegment config = chafa.make("canvas_config_new");
    chafa.call("canvas_config_set_geometry", config, grid.width(), grid.height());
    chafa.call("canvas_config_set_symbol_map", config, symbols);
    chafa.call("set_n_threads", Runtime.getRuntime().availableProcessors());
    canvas = chafa.make("canvas_new", config);
    chafa.call("canvas_config_unref", config);
    chafa.call("symbol_map_unref", symbols);
  }

  void fit() {
    chafa.call(
        "canvas_draw_all_pixels",
        canvas,
        BGRA,
        pixels,
        picture.width(),
        picture.height(),
        4 * picture.width());
  }

  CellBuffer cells() {
    CellBuffer cells = new CellBuffer(grid.width(), grid.height());
    MemorySegment ink = arena.allocate(JAVA_INT);
    MemorySegment paper = arena.allocate(JAVA_INT);
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        int glyph = chafa.number("canvas_get_char_at", canvas, x, y);
        chafa.call("canvas_get_colors_at", canvas, x, y, ink, paper);
        cells.set(x, y, (char) glyph, colour(ink), colour(paper));
      }
    }
    return cells;
  }

  @Override
  public void close() {
    chafa.call("canvas_unref", canvas);
    arena.close();
  }

  private static Rgb colour(MemorySegment result) {
    return new Rgb(result.get(JAVA_INT, 0) | 0xFF000000);
  }

  /** Chafa keeps glyphs at 8x8, and blurs one that it has to enlarge itself. */
  private static int[] shape(CellFont font, char glyph) {
    byte[] shares = font.shape(glyph);
    Picture small = new Picture(font.cell().width(), font.cell().height());
    Arrays.setAll(small.pixels(), i -> shares[i]);
    return small.resized(GLYPH_SIDE, GLYPH_SIDE, false).pixels();
  }
}
