package dev.glyphweft.desktop;

import dev.glyphweft.platform.NoDisplayException;
import dev.glyphweft.platform.Platform;
import dev.glyphweft.platform.PlatformProvider;

/** Provides the SDL3 platform. Having this module on the class path is all that a game needs. */
public final class Desktop implements PlatformProvider {
  /** Makes the provider, as the host does. */
  public Desktop() {}

  @Override
  public Platform connect() {
    System.getProperties().putIfAbsent("org.lwjgl.system.memoryBackend", "ffm");
    try {
      return new DesktopPlatform();
    } catch (UnsatisfiedLinkError e) {
      throw new NoDisplayException("SDL could not be loaded: " + e.getMessage());
    }
  }
}
