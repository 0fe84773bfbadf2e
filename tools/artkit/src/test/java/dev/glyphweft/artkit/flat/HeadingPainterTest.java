package dev.glyphweft.artkit.flat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.raster.CellView;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeadingPainterTest {
  private static final CellFont FONT = CellFont.builtIn(CellFont.ART_CELL);
  private final GlyphArt ship = Spaceship.draw(0).trimmed().fit(FONT);
  private final GlyphArt burning = Spaceship.draw(16).fit(FONT);
  private final List<List<GlyphArt>> turned = HeadingPainter.turn(List.of(ship, burning));

  @Test
  void headingZeroIsTheArtItself() {
    GlyphArt first = turned.getFirst().getFirst();

    assertThat(first.cells().crop(ship.bounds(first.pivot(), false)).sameCells(ship.cells()))
        .isTrue();
  }

  @Test
  void framesShareOneSizeAndPivotAndLoseNothing() {
    Rect bounds = turned.getFirst().getFirst().bounds(Point.ZERO, false);
    for (List<GlyphArt> frame : turned) {
      assertThat(frame).hasSize(32);
      for (GlyphArt art : frame) {
        assertThat(art.bounds(Point.ZERO, false)).isEqualTo(bounds);
        assertThat(ink(art)).isCloseTo(ink(frame.getFirst()), withinPercentage(8));
      }
    }
  }

  @Test
  void socketsAndGlowTurnClockwise() {
    GlyphArt right = turned.getLast().get(8);

    assertThat(right.sockets().get("gun")).isEqualTo(right.pivot().plus(8, 0));
    assertThat(right.cells().glows(right.pivot().x() - 8, right.pivot().y())).isTrue();
    assertThat(right.cells().glows(right.pivot().x(), right.pivot().y() + 6)).isFalse();
  }

  private static int ink(GlyphArt art) {
    return Arrays.stream(CellView.snapshot(art.cells(), FONT).pixels()).map(Argb::alpha).sum();
  }
}
