package dev.glyphweft.platform;

import dev.glyphweft.input.InputEvent;
import dev.glyphweft.raster.Screen;
import java.util.function.Consumer;

/** A window that nobody sees, so cells become pixels only for screenshots. */
public final class HeadlessPlatform implements Platform {
  /** Makes one. */
  public HeadlessPlatform() {}

  @Override
  public void configure(WindowRequest request) {}

  @Override
  public void poll(Consumer<InputEvent> events) {}

  @Override
  public void present(Screen screen) {}

  @Override
  public void close() {}
}
