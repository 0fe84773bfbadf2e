package dev.glyphweft.particle;

import dev.glyphweft.math.Vector2;
import dev.glyphweft.random.Noise;

/**
 * Shakes the picture by the square of its trauma, so that small knocks are slight and large ones
 * add up.
 */
public final class CameraShake {
  private static final double SHAKES_PER_SECOND = 28;

  private double trauma;
  private double time;
  private double reach = 24;
  private double recovery = 1.4;

  /** Starts at rest. */
  public CameraShake() {}

  /** Adds trauma, of which there is at most 1. */
  public void add(double amount) {
    trauma = Math.clamp(trauma + amount, 0.0, 1.0);
  }

  /** Returns the trauma that is left. */
  public double trauma() {
    return trauma;
  }

  /**
   * Sets the most pixels that the picture moves, 24 at first; 0 is for players who want no shake.
   */
  public void setReach(double pixels) {
    reach = pixels;
  }

  /** Sets how much trauma wears off each second, 1.4 at first. */
  public void setRecovery(double perSecond) {
    recovery = perSecond;
  }

  /** Moves time on. */
  public void update(double dt) {
    time += dt;
    add(-recovery * dt);
  }

  /** Returns how far to move the picture this frame. */
  public Vector2 offset() {
    return trauma == 0 ? Vector2.ZERO : new Vector2(along(0), along(1));
  }

  private double along(int axis) {
    return reach * trauma * trauma * (2 * Noise.smooth(axis, time * SHAKES_PER_SECOND, 0) - 1);
  }
}
