package dev.glyphweft.raster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.font.Font;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class CompositorTest {
  /** A font of random shapes, so that no pixel can be right by luck. */
  private record Scribbles(long seed, boolean isSmooth) implements Font {
    @Override
    public boolean has(char character) {
      return character < 0x500;
    }

    @Override
    public byte[] paint(char character, Size cell) {
      byte[] ink = new byte[cell.width() * cell.height()];
      new SplittableRandom(seed + character).nextBytes(ink);
      for (int i = 0; i < ink.length && !isSmooth; i++) {
        ink[i] >>= 7;
      }
      return ink;
    }
  }

  @Test
  void bothKernelsMatchThePixelByPixelRulesThroughRandomEdits() {
    for (int seed = 0; seed < 150; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Screen screen = new Screen();
      screen.resize(new Size(random.nextInt(1, 130), random.nextInt(1, 50)), random.nextInt(1, 3));
      screen.setClearColour(Rgb.hex(random.nextInt()));
      for (int i = random.nextInt(1, 4); i > 0; i--) {
        scribble(screen.add(new Layer(randomFont(random))), random, 8);
      }
      Picture plain = new Picture(screen.window().width(), screen.window().height());
      Picture vector = new Picture(plain.width(), plain.height());
      Compositor plainCompositor = new Compositor(Kernel.PLAIN);
      Compositor vectorCompositor = new Compositor(Kernel.VECTOR);
      Picture stripped = new Picture(plain.width(), plain.height());
      Compositor inStrips = Compositor.onTwoCores();
      for (int frame = 0; frame < 5; frame++) {
        inStrips.compose(screen, PixelRows.into(stripped));
        plainCompositor.compose(screen, PixelRows.into(plain));
        vectorCompositor.compose(screen, PixelRows.into(vector));
        String which = "seed " + seed + ", frame " + frame;
        assertThat(Arrays.mismatch(plain.pixels(), expected(screen))).as(which).isEqualTo(-1);
        assertThat(Arrays.mismatch(stripped.pixels(), plain.pixels())).as(which).isEqualTo(-1);
        assertThat(Arrays.mismatch(vector.pixels(), plain.pixels())).as(which).isEqualTo(-1);
        edit(screen.layers().get(random.nextInt(screen.layers().size())), random);
      }
    }
  }

  @Test
  void drawsOnlyTheRowsThatChanged() {
    Screen screen = new Screen();
    screen.resize(new Size(60, 40), 1);
    Layer world = screen.add(new Layer(CellFont.builtIn(CellFont.ART_CELL)));
    Layer ui = screen.add(new Layer(CellFont.builtIn(CellFont.TEXT_CELL)));
    Compositor compositor = new Compositor();
    List<Integer> rows = new ArrayList<>();
    assertThat(compositor.compose(screen, (_, _) -> {})).isEqualTo(40);

    world.cells().text(0, 1, "a", Rgb.WHITE);
    ui.cells().text(0, 4, "b", Rgb.WHITE);
    compositor.compose(screen, (y, _) -> rows.add(y));
    assertThat(rows).containsExactly(4, 5, 6, 7, 32, 33, 34, 35, 36, 37, 38, 39);

    world.cells().clear();
    world.cells().text(0, 1, "a", Rgb.WHITE);
    assertThat(compositor.compose(screen, (_, _) -> {})).isZero();
  }

  @Test
  void scrollingWithinACellRedrawsNothingForAGpu() {
    Screen screen = new Screen();
    screen.resize(new Size(60, 40), 1);
    Layer world = screen.add(new Layer(CellFont.builtIn(CellFont.ART_CELL)));
    assertThat(world.scrollTo(-3e9 + 1, 9)).isEqualTo(new Point(-1_000_000_000, 2));
    assertThat(world.cells().bounds()).isEqualTo(new Rect(0, 0, 21, 11));
    Compositor compositor = new Compositor();
    assertThat(compositor.composeAlone(world, (_, _) -> {})).isEqualTo(44);

    assertThat(world.scrollTo(-3e9 + 2, 11)).isEqualTo(new Point(-1_000_000_000, 2));
    assertThat(world.cellToScreen(Point.ZERO)).isEqualTo(new Rect(-2, -3, 3, 4));
    assertThat(compositor.composeAlone(world, (_, _) -> {})).isZero();
  }

  private static CellFont randomFont(SplittableRandom random) {
    Size cell =
        switch (random.nextInt(5)) {
          case 0, 1 -> CellFont.ART_CELL;
          case 2 -> CellFont.TEXT_CELL;
          default -> new Size(random.nextInt(1, 33), random.nextInt(1, 33));
        };
    return random.nextInt(4) == 0
        ? CellFont.builtIn(cell)
        : CellFont.of(cell, List.of(new Scribbles(random.nextLong(), random.nextInt(5) == 0)));
  }

  private static void edit(Layer layer, SplittableRandom random) {
    switch (random.nextInt(8)) {
      case 0 -> layer.setZoom(random.nextInt(1, 4));
      case 1 -> layer.setOffset(random.nextInt(-40, 40), random.nextInt(-20, 20));
      case 2 -> layer.scrollTo(random.nextDouble(-99, 99), random.nextDouble(-99, 99));
      case 3 -> layer.setVisible(!layer.isVisible());
      case 4 -> layer.setFont(randomFont(random));
      default -> scribble(layer, random, 2);
    }
  }

  private static void scribble(Layer layer, SplittableRandom random, int rows) {
    CellBuffer cells = layer.cells();
    for (int i = 0; i < rows; i++) {
      int y = random.nextInt(cells.height());
      boolean solid = random.nextBoolean();
      int from = solid ? 0 : random.nextInt(cells.width());
      int to = solid ? cells.width() : random.nextInt(from, cells.width()) + 1;
      int glyphs = random.nextBoolean() ? 128 : 0x600;
      for (int x = from; x < to; x++) {
        char glyph = (char) random.nextInt(glyphs);
        cells.set(x, y, glyph, colour(random, solid && i % 2 == 0), colour(random, solid));
      }
    }
  }

  private static Rgb colour(SplittableRandom random, boolean opaque) {
    return Rgb.hex(random.nextInt()).withAlpha(opaque ? 255 : random.nextInt(-200, 500));
  }

  private static int[] expected(Screen screen) {
    int width = screen.window().width();
    int[] pixels = new int[width * screen.window().height()];
    List<Layer> layers = screen.layers().stream().filter(Layer::isVisible).toList();
    for (int i = 0; i < pixels.length; i++) {
      int pixel = screen.clearColour().argb();
      for (int depth = 0; depth < layers.size(); depth++) {
        int x = i % width / screen.scale();
        int y = i / width / screen.scale();
        int own = layerPixel(layers.get(depth), x, y, depth == 0 ? pixel : 0);
        pixel = own + Argb.scale(pixel, 255 - Argb.alpha(own));
      }
      pixels[i] = pixel;
    }
    return pixels;
  }

  private static int layerPixel(Layer layer, int x, int y, int under) {
    Point cell = layer.screenToCell(x, y);
    if (!layer.cells().contains(cell.x(), cell.y())) {
      return under;
    }
    Rect box = layer.cellToScreen(cell);
    int at = (y - box.y()) / layer.zoom() * layer.cellWidth() + (x - box.x()) / layer.zoom();
    int share = layer.font().shape(layer.cells().glyph(cell.x(), cell.y()))[at] & 0xFF;
    Rgb background = layer.cells().background(cell.x(), cell.y());
    Rgb foreground = layer.cells().foreground(cell.x(), cell.y());
    int paper = Argb.mix(under, background.withAlpha(255).argb(), background.alpha());
    int ink = Argb.mix(paper, foreground.withAlpha(255).argb(), foreground.alpha());
    return Argb.mix(paper, ink, share);
  }
}
