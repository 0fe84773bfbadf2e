package dev.glyphweft.raster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.picture.Picture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CellViewTest {
  private static final Rgb RED = Rgb.hex(0xFF0000);
  private final CellView view = new CellView(CellFont.builtIn(CellFont.ART_CELL));

  @BeforeEach
  void showFourByTwoRedCells() {
    CellBuffer cells = new CellBuffer(4, 2);
    cells.clear(RED);
    view.show(cells);
    view.setBounds(new Rect(10, 20, 50, 50));
  }

  @Test
  void fitAllCentresTheCellsAtTheGreatestZoom() {
    view.fitAll();
    assertThat(view.zoom()).isEqualTo(4);
    assertThat(view.cellToScreen(Point.ZERO)).isEqualTo(new Rect(11, 29, 12, 16));
    assertThat(view.screenToCell(new Point(58, 60))).contains(new Point(3, 1));
    assertThat(view.screenToCell(new Point(59, 60))).isEmpty();
  }

  @Test
  void zoomingKeepsTheCellUnderTheMouse() {
    Point mouse = new Point(20, 26);
    view.zoomAt(mouse, 9);
    assertThat(view.screenToCell(mouse)).contains(new Point(3, 1));
  }

  @Test
  void drawsNothingOutsideItsBounds() {
    view.zoomAt(new Point(15, 23), 40);
    Picture window = new Picture(100, 100);
    view.draw(window);
    for (int i = 0; i < 100 * 100; i++) {
      boolean inside = view.bounds().contains(i % 100, i / 100);
      assertThat(window.pixels()[i]).isEqualTo(inside ? RED.argb() : 0);
    }
  }

  @Test
  void aSnapshotKeepsTransparency() {
    CellBuffer cells = new CellBuffer(2, 1);
    cells.set(1, 0, ' ', Rgb.TRANSPARENT, RED.withAlpha(128));
    Picture picture = CellView.snapshot(cells, 3, 4);
    assertThat(picture.pixels()).hasSize(24);
    assertThat(picture.get(2, 3)).isZero();
    assertThat(picture.get(3, 0)).isEqualTo(0x80FF0000);
  }
}
