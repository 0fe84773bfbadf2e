package examples;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.input.Key;

/** The smallest game. */
public final class Hello extends GlyphHost {
  @Override
  protected void update(double dt) {
    if (input().pressed(Key.ESCAPE)) {
      exit();
    }
  }

  @Override
  protected void draw() {
    world().cells().clear(Rgb.of(10, 20, 12));
    ui().cells().text(1, 1, "Hello", Rgb.WHITE, Rgb.TRANSPARENT);
  }
}
