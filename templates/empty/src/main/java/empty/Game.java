package empty;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.math.Vector2;

/** The whole game: change it and run {@code gw play}. */
public final class Game extends GlyphHost {
  private static final double CELLS_PER_SECOND = 20;

  private Vector2 position = new Vector2(12, 8);

  public static void main(String[] args) {
    GlyphHost.run(Game::new, args);
  }

  @Override
  protected void update(double dt) {
    Vector2 way = actions().direction("left", "right", "up", "down");
    position = position.plus(way.times(CELLS_PER_SECOND * dt));
    if (actions().pressed("quit")) {
      exit();
    }
  }

  @Override
  protected void draw() {
    world().cells().clear(Rgb.hex(0x14202B));

    CellBuffer text = ui().cells();
    int x = (int) Math.round(position.x());
    int y = (int) Math.round(position.y());
    text.clear();
    text.text(2, 1, settings().title(), Rgb.WHITE);
    text.text(
        2, 3, "At " + x + ", " + y + ". " + actions().label("quit") + " quits.", Rgb.hex(0x8FA3B8));
    text.text(x, y, "@", Rgb.hex(0xFFC45C));
  }
}
