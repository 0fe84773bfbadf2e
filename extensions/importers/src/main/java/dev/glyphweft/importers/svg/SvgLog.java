package dev.glyphweft.importers.svg;

import com.github.weisj.jsvg.logging.LogManager;
import com.github.weisj.jsvg.logging.Logger;
import dev.glyphweft.log.Log;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends the SVG library's warnings to the engine's log, and not as stack traces to the terminal.
 */
public final class SvgLog implements LogManager, Logger {
  /** Makes the service, as the library does. */
  public SvgLog() {}

  @Override
  public Logger createLogger(String name) {
    return this;
  }

  @Override
  public void log(Level level, @Nullable String message) {
    if (level == Level.WARNING || level == Level.ERROR) {
      Log.warning("assets", "In an SVG picture: " + message);
    }
  }

  @Override
  public void log(Level level, @Nullable String message, Throwable cause) {
    log(level, message);
  }

  @Override
  public void log(Level level, Supplier<String> message) {
    log(level, message.get());
  }
}
