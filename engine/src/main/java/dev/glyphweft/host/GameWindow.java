package dev.glyphweft.host;

import dev.glyphweft.input.InputEvent;
import dev.glyphweft.math.Size;
import dev.glyphweft.platform.WindowRequest;
import dev.glyphweft.settings.GameSettings;
import dev.glyphweft.settings.Setting;

/**
 * Keeps the platform's window in step with the settings, and the screen in step with the window.
 */
final class GameWindow {
  private final HostParts parts;

  /** In a scripted run the size is ours, so that it is the same on any machine. */
  private final boolean exact;

  private Size asked = new Size(0, 0);
  private Size pixels = new Size(1, 1);
  private int density = 1;
  private int revision = -1;
  private boolean resized;

  GameWindow(HostParts parts) {
    this.parts = parts;
    exact = parts.options.isRepeatable();
  }

  void followSettings() {
    if (revision != parts.settings.revision()) {
      revision = parts.settings.revision();
      Size wanted = parts.settings.get(Setting.WINDOW);
      // A replay's window changes when the recorded one did.
      boolean follows = exact && (parts.options.replay().isEmpty() || asked.width() == 0);
      pixels = follows && !wanted.equals(asked) ? wanted : pixels;
      asked = wanted;
      configure();
      fitScreen();
    }
  }

  /** Takes a new size. An empty one, as of a minimised window, leaves the game as it is. */
  void resize(InputEvent.Resized event) {
    if (event.pixels().width() > 0 && event.pixels().height() > 0) {
      pixels = event.pixels();
      density = event.density();
      if (exact) {
        configure();
      }
      fitScreen();
    }
  }

  InputEvent.Resized state() {
    return new InputEvent.Resized(pixels, density);
  }

  /** Returns whether the screen has changed size since this was last called. */
  boolean takeResized() {
    boolean was = resized;
    resized = false;
    return was;
  }

  private void configure() {
    GameSettings settings = parts.settings;
    parts.platform.configure(
        new WindowRequest(
            settings.title(),
            exact ? pixels : asked,
            exact,
            !exact && settings.get(Setting.FULLSCREEN),
            !exact && settings.get(Setting.RESIZABLE),
            !parts.options.isLockstep() && settings.get(Setting.VSYNC),
            settings.get(Setting.RENDERER)));
  }

  private void fitScreen() {
    int scale = parts.settings.get(Setting.PIXEL_SCALE) * density;
    if (scale != parts.screen.scale() || !pixels.equals(parts.screen.window())) {
      parts.screen.resize(pixels, scale);
      resized = true;
    }
  }
}
