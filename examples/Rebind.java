package examples;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.input.Binding;
import java.util.List;

/** Letting the player choose a key, and keeping it for next time. */
public final class Rebind extends GlyphHost {
  private boolean choosing;
  private int jumps;

  @Override
  protected void load() {
    actions().define("jump", "Space", "PadSouth");
    actions().define("rebind", "Tab", "PadBack");
  }

  @Override
  protected void update(double dt) {
    if (choosing) {
      input().chosenBinding().ifPresent(this::choose);
    } else if (actions().pressed("rebind")) {
      choosing = true;
    } else if (actions().pressed("jump")) {
      jumps++;
    }
  }

  private void choose(Binding binding) {
    actions().rebind("jump", List.of(binding));
    settings().saveUser();
    choosing = false;
  }

  @Override
  protected void draw() {
    String hint =
        actions().label("jump") + " jumps. " + actions().label("rebind") + " changes that.";
    ui().cells().clear();
    ui().cells().text(1, 1, choosing ? "Press a key or button." : hint, Rgb.WHITE);
    ui().cells().text(1, 3, "Jumps: " + jumps, Rgb.WHITE);
  }
}
