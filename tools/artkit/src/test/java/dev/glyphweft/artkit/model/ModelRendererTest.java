package dev.glyphweft.artkit.model;

import static dev.glyphweft.artkit.model.Shapes.box;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Rect;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.CellView;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ModelRendererTest {
  private static final CellFont FONT = CellFont.builtIn(CellFont.ART_CELL);
  private static final Material PLAIN = Materials.STONE;

  @Test
  void theObliqueCameraStandsAThingExactlyOnItsTiles() {
    Drawing slab = draw(box(at(0, 0, -24), 48, 20, 48), PLAIN, Camera.OBLIQUE);
    assertThat(extent(slab, ModelRendererTest::isShaded)).isEqualTo(new Rect(-24, -68, 48, 68));
  }

  @Test
  void theIsometricCameraMakesATileADiamondOf48By24() {
    Drawing tile = draw(box(at(12, 0, 12), 24, 0.1, 24), PLAIN, Camera.ISOMETRIC);
    Rect diamond = extent(tile, ModelRendererTest::isShaded);
    assertThat(diamond.width()).isBetween(46, 48);
    assertThat(diamond.height()).isBetween(23, 24);
    Model axis = new Model();
    axis.socket("east", at(24.1, 0, 0));
    Drawing seen = ModelRenderer.render(axis, Camera.ISOMETRIC);
    assertThat(seen.sockets().get("east")).isEqualTo(seen.pivot().plus(24, 12));
  }

  @Test
  void aBallIsShadedInItsRampAndLitFromTheUpperLeft() {
    Drawing ball = draw(sphere(at(0, 30, 0), 20), PLAIN, Camera.pitched(0));
    assertThat(Arrays.stream(ball.picture().pixels()).filter(pixel -> pixel != 0).distinct())
        .hasSizeBetween(4, 6)
        .allMatch(pixel -> isShaded(pixel) || pixel == pixelAt(ball, 1, -51));
    assertThat(toneAt(ball, -8, -40)).isGreaterThan(toneAt(ball, 14, -20) + 1);
  }

  @Test
  void aRoofShadowsTheFloorAndAWallDarkensItsFoot() {
    Model room = new Model();
    room.add(box(at(0, 0, 0), 200, 2, 120), PLAIN);
    int open = toneAt(ModelRenderer.render(room, Camera.OBLIQUE, false), 0, -2);
    room.add(box(at(-26, 40, 33), 20, 2, 10), PLAIN);
    room.add(box(at(70, 0, -5), 40, 20, 10), PLAIN.with(Finish.FLAT));
    Drawing seen = ModelRenderer.render(room, Camera.OBLIQUE, false);
    assertThat(toneAt(seen, -3, 2)).as("in the roof's shadow").isLessThan(open);
    assertThat(toneAt(seen, 70, -2)).as("on the sunny side of the wall").isLessThan(open);
    assertThat(toneAt(seen, 70, 20)).isEqualTo(open);
  }

  @Test
  void theGroundShadowIsTranslucentAndOptional() {
    Model model = new Model();
    model.add(sphere(at(0, 30, 0), 12), PLAIN);
    assertThat(Argb.alpha(pixelAt(ModelRenderer.render(model, Camera.THREE_QUARTER), 4, 0)))
        .isBetween(40, 160);
    assertThat(pixelAt(ModelRenderer.render(model, Camera.THREE_QUARTER, false), 1, 0)).isZero();
  }

  @Test
  void holdoutHidesWhatIsBehindItAndDrawsNothing() {
    Model model = new Model();
    model.add(box(at(0, 0, 0), 60, 40, 2), PLAIN);
    model.add(sphere(at(0, 20, 20), 10), Materials.HOLDOUT);
    Drawing seen = ModelRenderer.render(model, Camera.pitched(0), false);
    assertThat(pixelAt(seen, 0, -20)).isZero();
    assertThat(isShaded(pixelAt(seen, 22, -20))).isTrue();
  }

  @Test
  void onlyWhatGlowsIsMarkedAsGlowing() {
    Model model = new Model();
    model
        .add(box(at(0, 0, 0), 60, 40, 2), PLAIN)
        .paint(box(at(0, 12, 0), 18, 16, 9), Materials.LAMPLIGHT);
    GlyphArt art = ModelRenderer.render(model, Camera.OBLIQUE, false).fit(FONT);
    int[] glowing =
        IntStream.range(0, art.cells().flags().length)
            .filter(i -> (art.cells().flags()[i] & CellBuffer.GLOW) != 0)
            .toArray();
    assertThat(glowing)
        .hasSizeBetween(24, 30)
        .contains(art.cells().index(art.pivot().x(), art.pivot().y() - 5));
  }

  @Test
  void anOutlineOutlastsFitting() {
    for (int radius = 9; radius < 30; radius += 4) {
      GlyphArt art =
          draw(sphere(at(0.3, 40, 0), radius), Materials.LINEN, Camera.THREE_QUARTER).fit(FONT);
      Picture fitted = CellView.snapshot(art.cells(), FONT);
      int[] edge =
          IntStream.range(0, fitted.height())
              .mapToObj(y ->
                  IntStream.range(0, fitted.width())
                      .map(x -> fitted.get(x, y))
                      .filter(pixel -> Argb.alpha(pixel) > 0)
                      .findFirst())
              .flatMapToInt(OptionalInt::stream)
              .toArray();
      assertThat(Arrays.stream(edge).filter(pixel -> Argb.red(pixel) < 128).count())
          .isGreaterThan(edge.length * 85L / 100);
    }
  }

  @Test
  void carvingAndJoiningChangeWhatIsInside() {
    Shape ball = sphere(Vector3.ZERO, 10);
    Shape other = sphere(at(21, 0, 0), 10);
    assertThat(ball.carved(sphere(at(10, 0, 0), 5)).distance(at(8, 0, 0))).isPositive();
    assertThat(ball.joined(other, 0).distance(at(10.5, 0, 0))).isPositive();
    assertThat(ball.joined(other, 6).distance(at(10.5, 0, 0))).isNegative();
    assertThat(other.paired().distance(at(-21, 0, 0))).isEqualTo(-10);
    assertThat(other.rotated(0, 0, 90).distance(at(0, 21, 0))).isCloseTo(-10, within(1e-9));
  }

  @Test
  void aHugePictureIsRefused() {
    assertThatThrownBy(() -> draw(sphere(Vector3.ZERO, 1e7), PLAIN, Camera.THREE_QUARTER))
        .hasMessageContaining("the limit is 2048");
  }

  /** Changes only when the renderer's look is changed on purpose. */
  @Test
  void everyMachineDrawsTheSamePixels() {
    Shape rock = sphere(at(0, 14, 0), 20).lumpy(3, 6, 5).fluted(7, 2).rotated(10, 20, 30);
    Drawing drawing = draw(rock, Materials.BARK, Camera.pitched(33).scaled(1.7));
    assertThat(Arrays.hashCode(drawing.picture().pixels())).isEqualTo(859209641);
  }

  private static Drawing draw(Shape shape, Material material, Camera camera) {
    Model model = new Model();
    model.add(shape, material);
    return ModelRenderer.render(model, camera, false);
  }

  private static boolean isShaded(int pixel) {
    return PLAIN.ramp().tones().stream().anyMatch(tone -> tone.argb() == pixel);
  }

  private static int toneAt(Drawing drawing, int x, int y) {
    return PLAIN.ramp().tones().stream().map(Rgb::argb).toList().indexOf(pixelAt(drawing, x, y));
  }

  private static int pixelAt(Drawing drawing, int x, int y) {
    return drawing.picture().get(drawing.pivot().x() + x, drawing.pivot().y() + y);
  }

  private static Rect extent(Drawing drawing, IntPredicate wanted) {
    Picture picture = drawing.picture();
    int[] found =
        IntStream.range(0, picture.pixels().length)
            .filter(i -> wanted.test(picture.pixels()[i]))
            .toArray();
    IntSummaryStatistics across =
        Arrays.stream(found)
            .map(i -> i % picture.width() - drawing.pivot().x())
            .summaryStatistics();
    IntSummaryStatistics down =
        Arrays.stream(found)
            .map(i -> i / picture.width() - drawing.pivot().y())
            .summaryStatistics();
    return new Rect(
        across.getMin(),
        down.getMin(),
        across.getMax() + 1 - across.getMin(),
        down.getMax() + 1 - down.getMin());
  }
}
