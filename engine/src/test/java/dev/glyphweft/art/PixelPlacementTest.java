package dev.glyphweft.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.anim.Animator;
import dev.glyphweft.anim.Easing;
import dev.glyphweft.anim.Tween;
import dev.glyphweft.anim.Tweens;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.content.Assets;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.CellView;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PixelPlacementTest {
  private static final CellFont FONT = CellFont.builtIn(CellFont.ART_CELL);

  @ParameterizedTest
  @ValueSource(ints = {13, 18, 25})
  void aSlowWalkerKeepsItsPlaceUnderAFollowingCamera(int across) {
    GlyphArt ball = GlyphArt.fit(ball(across), FONT);
    for (int step = 0; step < 12; step++) {
      int x = step - 5 + 9;
      int y = step + 2;
      CellBuffer world = ground(Rgb.BLACK);
      ball.drawAtPixel(world, x, y);

      Vector2 middle = middleOfLight(CellView.snapshot(world, FONT));

      assertThat(middle.x() - x).isCloseTo((across - 1) / 2.0, within(0.25));
      assertThat(middle.y() - y).isCloseTo((across - 1) / 2.0, within(0.25));
    }
  }

  @ParameterizedTest
  @CsvSource({"3,4", "6,8", "1,1"})
  void softArtIsTheFitOfItselfLaidOnWhatIsBeneath(int width, int height) {
    CellFont font = CellFont.builtIn(new Size(width, height));
    // It is larger than the world and its alphas all differ, so no cell has a hard edge.
    Picture smoke = new Picture(width * 16 + 21, height * 12 + 21);
    Arrays.setAll(smoke.pixels(), i -> (i * 37 % 251 + 1) << 24 | (i * 0x030700 & 0xFFFF00) | 0xFF);
    GlyphArt art = GlyphArt.fit(smoke, font);
    for (int step = -14; step < 0; step++) {
      CellBuffer world = ground(Rgb.of(0, 90, 0));
      world.fill(world.bounds(), '/', Rgb.of(0, 140, 0), Rgb.of(0, 90, 0));
      Picture wanted = CellView.snapshot(world, font);
      wanted.draw(smoke, step, -15 - step);

      art.drawAtPixel(world, step, -15 - step);

      assertThat(CellView.snapshot(world, font).pixels())
          .isEqualTo(CellView.snapshot(GlyphFitter.of(font).fit(wanted), font).pixels());
    }
  }

  @Test
  void anOutlinedShapeHasNoHalo() {
    // The fill is nearer the ground's colour than the outline is, which tempts a fit to mix them.
    Picture outlined = ball(40);
    Arrays.setAll(outlined.pixels(), i -> outlined.pixels()[i] & 0xFF200000);
    Picture fill = ball(38);
    Arrays.setAll(fill.pixels(), i -> fill.pixels()[i] & 0xFFC000C0);
    outlined.draw(fill, 1, 1);
    GlyphArt art = GlyphArt.fit(outlined, FONT);
    Rgb sky = Rgb.of(200, 60, 200);
    int mixed = 0;
    for (int offset = 0; offset < 12; offset++) {
      CellBuffer world = ground(sky);
      art.drawAtPixel(world, 3 + offset % 3, 4 + offset / 3);

      // Only the ground has any green.
      for (int pixel : CellView.snapshot(world, FONT).pixels()) {
        mixed += pixel != sky.argb() && Argb.green(pixel) != 0 ? 1 : 0;
      }
    }
    assertThat(mixed).isZero();
  }

  @Test
  void aSinglePixelShowsAtEveryOffset() {
    GlyphArt speck = GlyphArt.fit(ball(1), FONT);
    for (int offset = 0; offset < 12; offset++) {
      CellBuffer world = ground(Rgb.BLACK);
      speck.drawAtPixel(world, offset % 3, offset / 3);

      assertThat(Argb.red(CellView.snapshot(world, FONT).get(offset % 3, offset / 3)))
          .isGreaterThan(60);
    }
  }

  @Test
  void twoScreensOfScrollingArtAreFittedOnlyOnce() {
    Picture sky = new Picture(1920, 1080);
    Arrays.fill(sky.pixels(), -1);
    List<GlyphArt> layers = List.of(GlyphArt.fit(sky, FONT), GlyphArt.fit(sky, FONT));
    CellBuffer world = ground(Rgb.BLACK);
    IntConsumer frame = i -> layers.forEach(layer -> layer.drawAtPixel(world, -i, 0));
    IntStream.range(0, 3).forEach(frame);
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    long before = threads.getCurrentThreadAllocatedBytes();
    IntStream.range(3, 9).forEach(frame);

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1 << 20);
  }

  @Test
  void movingArtAllocatesNothing(@TempDir Path folder) throws IOException {
    ball(24).savePng(folder.resolve("ball.png"));
    Files.writeString(
        folder.resolve("ball.import"), "{ \"frames\": 2, \"events\": { \"1\": \"step\" } }");
    Assets assets = new Assets(List.of(folder));
    Animator ball = new Animator(assets.animation("ball.png"), "default");
    CellBuffer world = ground(Rgb.BLACK);
    List<String> layers = List.of("ball.png");
    ArtDraw options = new ArtDraw();
    Tweens tweens = new Tweens();
    Tween fade = tweens.start(Tween.from(0).to(1, 1, Easing.OUT_ELASTIC).forever());
    IntConsumer frame =
        i -> {
          tweens.update(1 / 60.0);
          ball.update(1 / 60.0);
          ball.drawAtPixel(
              assets, world, i % 12, i % 12, layers, options.reset().flipX(i % 5 == 0));
          assets.art("ball.png").draw(world, 1, 1, options.opacity(fade.value()));
          assets.art("ball.png").drawAtPixel(world, i % 7, 2, options.bend(1));
        };
    IntStream.range(0, 600).forEach(frame);
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    // The least of several runs, since the vector search allocates while it is being compiled.
    long least = Long.MAX_VALUE;
    for (int run = 0; run < 500 && least > 0; run++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 120; i++) {
        frame.accept(i);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }

  private static CellBuffer ground(Rgb colour) {
    CellBuffer cells = new CellBuffer(16, 12);
    cells.clear(colour);
    return cells;
  }

  private static Picture ball(int across) {
    Picture ball = new Picture(across, across);
    double middle = (across - 1) / 2.0;
    Arrays.setAll(
        ball.pixels(),
        i ->
            Math.hypot(i % across - middle, Math.floorDiv(i, across) - middle) < across / 2.0
                ? -1
                : 0);
    return ball;
  }

  private static Vector2 middleOfLight(Picture picture) {
    double light = 0;
    double x = 0;
    double y = 0;
    for (int i = 0; i < picture.pixels().length; i++) {
      int level = Argb.red(picture.pixels()[i]);
      light += level;
      x += level * (i % picture.width());
      y += level * Math.floorDiv(i, picture.width());
    }
    return new Vector2(x / light, y / light);
  }
}
