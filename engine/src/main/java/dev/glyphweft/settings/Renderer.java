package dev.glyphweft.settings;

/** How drawn rows reach the window. */
public enum Renderer {
  /** Through the GPU if there is a real one. */
  AUTO,
  /** Through the graphics driver, even if that is in software. */
  GPU,
  /** Straight to the window's pixels. */
  CPU
}
