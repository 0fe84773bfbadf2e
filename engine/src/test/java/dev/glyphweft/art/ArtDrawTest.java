package dev.glyphweft.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each option is tried both on cells and at the pixel where the same cell starts. */
class ArtDrawTest {
  private static final CellFont FONT = CellFont.builtIn(CellFont.ART_CELL);
  private static final int GROUND = 0xFF0000C8;
  private static final int BODY = 0xFFC86400;

  enum Placing {
    ON_CELLS,
    AT_A_PIXEL
  }

  private final CellBuffer target = new CellBuffer(8, 6);

  ArtDrawTest() {
    target.clear(new Rgb(GROUND));
  }

  @Test
  void followsTheRulesOfComposition() {
    CellBuffer cells = new CellBuffer(4, 1);
    cells.set(1, 0, '/', Rgb.WHITE, Rgb.TRANSPARENT);
    cells.set(2, 0, ' ', Rgb.WHITE, Rgb.BLACK.withAlpha(51));
    cells.set(3, 0, '+', Rgb.WHITE, new Rgb(BODY));
    target.text(0, 0, "aaaa", Rgb.WHITE);

    new GlyphArt(cells, FONT).draw(target, 0, 0);

    assertThat(target.rowText(0)).startsWith("a/a+");
    assertThat(target.backgrounds()).startsWith(GROUND, GROUND, 0xFF0000A0, BODY);
  }

  @Test
  void flippingMirrorsGlyphsPivotAndSockets() {
    CellBuffer cells = new CellBuffer(4, 1);
    cells.text(0, 0, "/(A|", Rgb.WHITE);
    GlyphArt art =
        new GlyphArt(cells, FONT)
            .withPivot(new Point(1, 0))
            .withSockets(Map.of("hand", new Point(3, 0)));
    Point at = new Point(4, 0);

    art.draw(target, 4, 0, new ArtDraw().flipX(true));

    assertThat(target.rowText(0)).isEqualTo("  |D)\\  ");
    assertThat(art.bounds(at, true)).isEqualTo(new Rect(2, 0, 4, 1));
    assertThat(art.socketAt("hand", at, true)).contains(new Point(2, 0));
    assertThat(art.socketAt("hand", at, false)).contains(new Point(6, 0));
    assertThat(art.socketAt("foot", at, false)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void thePivotLandsOnThePosition(Placing placing) {
    assertThat(draw(placing, new ArtDraw())).isEqualTo("|...##|...##|...##|...##|");
    assertThat(draw(placing, new ArtDraw().flipX(true))).isEqualTo("|..###|..###|..###|..###|");
  }

  @ParameterizedTest
  @EnumSource
  void tintMultiplies(Placing placing) {
    draw(placing, new ArtDraw().tint(Rgb.of(128, 255, 0)));

    assertThat(target.background(3, 2)).isEqualTo(Rgb.of(100, 100, 0));
  }

  @ParameterizedTest
  @EnumSource
  void opacityFades(Placing placing) {
    assertThat(draw(placing, new ArtDraw().opacity(0))).isEqualTo("|||||");
    draw(placing, new ArtDraw().opacity(0.2));

    assertThat(target.background(3, 2)).isEqualTo(Rgb.of(40, 20, 160));
  }

  @ParameterizedTest
  @EnumSource
  void anOverlayWashesOnlyTheArt(Placing placing) {
    assertThat(draw(placing, new ArtDraw().overlay(Rgb.WHITE)))
        .isEqualTo("|...**|...**|...**|...**|");
  }

  @ParameterizedTest
  @EnumSource
  void bendingLeansTheTopAndKeepsTheFoot(Placing placing) {
    draw(placing, new ArtDraw().bend(2));

    assertThat(row(1)).isEqualTo(".....##");
    assertThat(row(4)).isEqualTo("...##");
  }

  @ParameterizedTest
  @EnumSource
  void frostSettlesOnTop(Placing placing) {
    ArtDraw frost = new ArtDraw().frost(Rgb.WHITE);

    assertThat(draw(placing, frost)).isEqualTo("|...**|...##|...##|...##|");
    assertThat(draw(placing, frost.frostDepth(2))).isEqualTo("|...**|...**|...##|...##|");
    assertThat(draw(placing, frost.frostTop(0.75))).isEqualTo("|...**|...**|...**|...##|");
  }

  @ParameterizedTest
  @EnumSource
  void aClipLimitsIt(Placing placing) {
    assertThat(draw(placing, new ArtDraw().clip(new Rect(4, 2, 99, 2))))
        .isEqualTo("||....#|....#||");
  }

  @ParameterizedTest
  @EnumSource
  void nearerCellsHideIt(Placing placing) {
    float[] depths = new float[48];
    Arrays.fill(depths, 9);
    Arrays.fill(depths, 16, 24, 1);

    assertThat(draw(placing, new ArtDraw().depth(depths, 5))).isEqualTo("|...##||...##|...##|");
    assertThatThrownBy(() -> draw(placing, new ArtDraw().depth(new float[3], 5)))
        .hasMessageContaining("a depth for each cell");
  }

  @ParameterizedTest
  @EnumSource
  void optionsAreCopiedAndReset(Placing placing) {
    ArtDraw copy =
        new ArtDraw().copyOf(new ArtDraw().overlay(Rgb.WHITE).clip(new Rect(0, 0, 4, 2)));

    assertThat(draw(placing, copy)).isEqualTo("|...*||||");
    assertThat(draw(placing, copy.reset())).isEqualTo("|...##|...##|...##|...##|");
  }

  @Test
  void artFarOutsideDrawsNothing() {
    for (int far : new int[] {Integer.MIN_VALUE, -100, 100, Integer.MAX_VALUE}) {
      post().draw(target, far, 2);
      post().draw(target, 2, far);
      post().drawAtPixel(target, far, 2, new ArtDraw().bend(3));
      post().drawAtPixel(target, 2, far);
    }

    assertThat(target.backgrounds()).containsOnly(GROUND);
  }

  private static GlyphArt post() {
    CellBuffer cells = new CellBuffer(2, 4);
    cells.clear(new Rgb(BODY));
    return new GlyphArt(cells, FONT).withPivot(new Point(0, 3));
  }

  /** Draws a post, and returns the target's rows: . for ground, # for the post, * for others. */
  private String draw(Placing placing, ArtDraw options) {
    if (placing == Placing.ON_CELLS) {
      post().draw(target, 3, 4, options);
    } else {
      post().drawAtPixel(target, 9, 16, options);
    }
    return IntStream.range(0, 6).mapToObj(this::row).collect(Collectors.joining("|"));
  }

  private String row(int y) {
    return IntStream.range(0, 8)
        .map(x -> target.background(x, y).argb())
        .mapToObj(colour -> colour == GROUND ? "." : colour == BODY ? "#" : "*")
        .collect(Collectors.joining())
        .replaceFirst("\\.+$", "");
  }
}
