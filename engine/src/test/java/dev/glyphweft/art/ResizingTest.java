package dev.glyphweft.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.CellView;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ResizingTest {
  private static final CellFont FONT = CellFont.builtIn(CellFont.ART_CELL);

  private static Picture disc() {
    Picture picture = new Picture(60, 60);
    Arrays.setAll(
        picture.pixels(),
        i ->
            Math.hypot(i % 60 - 29.5, Math.floorDiv(i, 60) - 29.5) > 28
                ? 0
                : i % 60 < 31 ? 0xFFFF0000 : 0xFF0000FF);
    return picture;
  }

  @Test
  void bothWaysOfScalingKeepThePictureAndItsPivot() {
    GlyphArt art =
        GlyphArt.fit(disc(), FONT, GlyphFitter.of(FONT), true).withPivot(new Point(10, 15));
    for (double scale : new double[] {0.6, 1.4, 2, 4}) {
      int side = (int) Math.round(60 * scale);
      Picture wanted = new Picture(300, 280);
      wanted.draw(disc().resized(side, side, false), 150 - side / 2, 280 - side);
      CellBuffer fitted = new CellBuffer(100, 70);
      new Resizing(art, scale).finish().draw(fitted, 50, 70);
      CellBuffer magnified = new CellBuffer(100, 70);
      art.drawScaled(magnified, 50, 70, scale, scale, new ArtDraw());
      assertThat(wrongPixels(fitted, wanted)).isLessThan(side * side * 0.06);
      assertThat(wrongPixels(magnified, wanted)).isLessThan(side * side * 0.12);
      assertThat(fitted.glows(48, 66)).isTrue();
    }
  }

  @Test
  void workDoneInPiecesGivesTheSameArt() {
    GlyphArt art = GlyphArt.fit(disc(), FONT);
    Resizing slow = new Resizing(art, 1.7);
    slow.work(50);
    assertThat(slow.isDone()).isFalse();
    assertThat(slow.finish().cells().sameCells(new Resizing(art, 1.7).finish().cells())).isTrue();
    assertThatIllegalArgumentException().isThrownBy(() -> new Resizing(art, Double.NaN));
  }

  private static double wrongPixels(CellBuffer cells, Picture wanted) {
    int[] seen = CellView.snapshot(cells, FONT).pixels();
    return (double)
        IntStream.range(0, seen.length)
            .filter(i -> GlyphFitter.error(wanted.pixels()[i], seen[i]) > 10_000)
            .count();
  }
}
