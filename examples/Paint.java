package examples;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.input.MouseButton;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;

/** Painting with the mouse, under a button that takes its own clicks. */
public final class Paint extends GlyphHost {
  private static final String CLEAR = " Clear ";
  private static final Rect BUTTON = new Rect(1, 1, CLEAR.length(), 1);

  private int painted;

  @Override
  protected void update(double dt) {
    // The UI comes first, so that a click on it does not paint too.
    Point overUi = input().mouseCell(ui());
    if (input().pressed(MouseButton.LEFT) && BUTTON.contains(overUi.x(), overUi.y())) {
      input().consumeMouse();
      world().cells().clear();
      painted = 0;
    }
    for (Point cell : input().strokeCells(world())) {
      world().cells().draw(cell.x(), cell.y(), ' ', Rgb.WHITE, Rgb.hex(0xFFC45C));
      painted++;
    }
  }

  @Override
  protected void draw() {
    ui().cells().clear();
    ui().cells().text(BUTTON.x(), BUTTON.y(), CLEAR, Rgb.WHITE, Rgb.hex(0x3A5A9A));
    ui().cells().text(BUTTON.right() + 1, 1, "Dabs: " + painted, Rgb.WHITE);
  }
}
