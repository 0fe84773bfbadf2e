package examples;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GameRun;
import dev.glyphweft.host.GlyphHost;

/** A program that keeps the loop, and asks the engine for one frame at a time. */
public final class OwnLoop extends GlyphHost {
  private String status = "";

  public static void main(String[] args) {
    try (GameRun<OwnLoop> run = GameRun.start(OwnLoop::new, args)) {
      int turns = 0;
      do {
        run.game().status = "Turn " + ++turns + " of our own loop";
      } while (run.frame());
    }
  }

  @Override
  protected void draw() {
    ui().cells().clear();
    ui().cells().text(1, 1, status, Rgb.WHITE);
  }
}
