package dev.glyphweft.benchmarks;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.BadFileException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.stream.IntStream;

/** A libtcod window with our 3x4 font, showing a console of the same cells. */
final class Libtcod implements AutoCloseable {
  /** The ways that libtcod 1.18 can draw; its other renderer names are aliases of these. */
  enum Way {
    OPENGL2(4, "opengl"),
    SDL2_ON_GL(3, "opengl"),
    SDL2_SOFTWARE(3, "software");

    final int renderer;
    final String sdlDriver;

    Way(int renderer, String sdlDriver) {
      this.renderer = renderer;
      this.sdlDriver = sdlDriver;
    }
  }

  private static final int VERSION = 11801;

  private final NativeLibrary tcod = new NativeLibrary("libtcod.so.1", "libtcod1", "TCOD_");
  private final Arena arena = Arena.ofConfined();
  private final CellBuffer cells;
  private final MemorySegment console;
  private final MemorySegment tiles;
  private final MemorySegment context;

  Libtcod(Way way, CellBuffer cells) {
    this.cells = cells;
    console = tcod.make("console_new", cells.width(), cells.height());
    tiles =
        console
            .reinterpret(16)
            .get(ValueLayout.ADDRESS, 8)
            .reinterpret(12L * cells.glyphs().length);
    NativeLibrary.setVariable("SDL_RENDER_DRIVER", way.sdlDriver);
    NativeLibrary.setVariable("SDL_FRAMEBUFFER_ACCELERATION", "0");
    // TCOD_ContextParams: eight ints, the tileset, and then no vsync, flags or title.
    MemorySegment parameters = arena.allocate(96, 8);
    int[] numbers = {
      VERSION,
      0,
      0,
      BusyScreen.WINDOW.width(),
      BusyScreen.WINDOW.height(),
      cells.width(),
      cells.height(),
      way.renderer
    };
    MemorySegment.copy(numbers, 0, parameters, ValueLayout.JAVA_INT, 0, numbers.length);
    parameters.set(ValueLayout.ADDRESS, 32, tileset());
    MemorySegment made = arena.allocate(ValueLayout.ADDRESS);
    if (tcod.number("context_new", parameters, made) != 0) {
      throw new BadFileException(
          "libtcod",
          way + " did not start: " + tcod.make("get_error").reinterpret(1024).getString(0));
    }
    context = made.get(ValueLayout.ADDRESS, 0);
  }

  /** Copies the cells into the console. */
  void update() {
    for (int i = 0; i < cells.glyphs().length; i++) {
      tiles.setAtIndex(ValueLayout.JAVA_INT, 3L * i, cells.glyphs()[i]);
      tiles.setAtIndex(ValueLayout.JAVA_INT, 3L * i + 1, rgba(cells.foregrounds()[i]));
      tiles.setAtIndex(ValueLayout.JAVA_INT, 3L * i + 2, rgba(cells.backgrounds()[i]));
    }
  }

  void present() {
    tcod.call("context_present", context, console, MemorySegment.NULL);
  }

  @Override
  public void close() {
    tcod.call("context_delete", context);
    tcod.call("console_delete", console);
    arena.close();
  }

  private MemorySegment tileset() {
    MemorySegment tileset = tcod.make("tileset_new", 3, 4);
    for (char glyph = ' '; glyph <= '~'; glyph++) {
      byte[] shape = CellFont.builtIn(CellFont.ART_CELL).shape(glyph);
      int[] pixels = IntStream.range(0, shape.length).map(i -> shape[i] << 24 | 0xFFFFFF).toArray();
      tcod.call(
          "tileset_set_tile_",
          tileset,
          (int) glyph,
          arena.allocateFrom(ValueLayout.JAVA_INT, pixels));
    }
    return tileset;
  }

  private static int rgba(int argb) {
    return Integer.reverseBytes(Integer.rotateLeft(argb, 8));
  }
}
