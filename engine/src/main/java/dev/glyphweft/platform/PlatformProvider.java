package dev.glyphweft.platform;

/** A service that reaches a real display. The host uses the first on the class path. */
public interface PlatformProvider {
  /**
   * Connects to the display, without opening a window yet.
   *
   * @throws NoDisplayException if there is none
   */
  Platform connect();
}
