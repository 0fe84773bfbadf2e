package dev.glyphweft.benchmarks;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.Objects.requireNonNull;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One libchafa canvas with our glyphs and grid, in true colour, at its default effort. */
final class Chafa implements AutoCloseable {
  private static final String LIBRARY = "libchafa.so.0";

  /** {@code CHAFA_PIXEL_BGRA8_UNASSOCIATED}, which is how our pixels lie in memory. */
  private static final int BGRA = 5;

  private static final int GLYPH_SIDE = 8;

  private static final Map<String, MethodHandle> FUNCTIONS = new HashMap<>();

  private final Arena arena = Arena.ofConfined();
  private final Picture picture;
  private final Size grid;
  private final MemorySegment pixels;
  private final MemorySegment canvas;

  Chafa(CellFont font, Picture picture) {
    this.picture = picture;
    grid = new Size(picture.width() / font.cell().width(), picture.height() / font.cell().height());
    pixels = arena.allocateFrom(JAVA_INT, picture.pixels());
    MemorySegment symbols = make("symbol_map_new");
    call("symbol_map_set_allow_builtin_glyphs", symbols, 0);
    for (char glyph : GlyphFitter.ASCII.toCharArray()) {
      MemorySegment shape = arena.allocateFrom(JAVA_INT, shape(font, glyph));
      call(
          "symbol_map_add_glyph",
          symbols,
          (int) glyph,
          BGRA,
          shape,
          GLYPH_SIDE,
          GLYPH_SIDE,
          4 * GLYPH_SIDE);
    }
    call("symbol_map_add_by_range", symbols, (int) ' ', (int) '~');
    MemorySegment config = make("canvas_config_new");
    call("canvas_config_set_geometry", config, grid.width(), grid.height());
    call("canvas_config_set_symbol_map", config, symbols);
    call("set_n_threads", Runtime.getRuntime().availableProcessors());
    canvas = make("canvas_new", config);
    call("canvas_config_unref", config);
    call("symbol_map_unref", symbols);
  }

  void fit() {
    call(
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
        int glyph = (int) requireNonNull(invoke("canvas_get_char_at", JAVA_INT, canvas, x, y));
        call("canvas_get_colors_at", canvas, x, y, ink, paper);
        cells.set(x, y, (char) glyph, colour(ink), colour(paper));
      }
    }
    return cells;
  }

  @Override
  public void close() {
    call("canvas_unref", canvas);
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

  private static MemorySegment make(String name, Object... arguments) {
    return (MemorySegment) requireNonNull(invoke(name, ADDRESS, arguments));
  }

  private static void call(String name, Object... arguments) {
    invoke(name, null, arguments);
  }

  private static @Nullable Object invoke(
      String name, @Nullable MemoryLayout result, Object... arguments) {
    MethodHandle function = FUNCTIONS.computeIfAbsent(name, _ -> link(name, result, arguments));
    try {
      return function.invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw new IllegalStateException("chafa_" + name + " failed", e);
    }
  }

  private static MethodHandle link(String name, @Nullable MemoryLayout result, Object[] arguments) {
    SymbolLookup library;
    try {
      library = SymbolLookup.libraryLookup(LIBRARY, Arena.global());
    } catch (IllegalArgumentException _) {
      throw new BadFileException(LIBRARY, "is not installed. On Debian it is in libchafa0.");
    }
    MemoryLayout[] layouts =
        Arrays.stream(arguments)
            .map(argument -> argument instanceof Integer ? JAVA_INT : ADDRESS)
            .toArray(MemoryLayout[]::new);
    return Linker.nativeLinker()
        .downcallHandle(
            library.findOrThrow("chafa_" + name),
            result == null
                ? FunctionDescriptor.ofVoid(layouts)
                : FunctionDescriptor.of(result, layouts));
  }
}
