package dev.glyphweft.light;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Vector2;

/**
 * A point light.
 *
 * @param position the ground that it is above
 * @param height how many pixels above that ground it is
 * @param colour its colour
 * @param radius how many pixels away it has faded to nothing
 * @param intensity its strength: 1 is as bright as daylight
 * @param flicker how much it wavers, from 0 to 1
 */
public record Light(
    Vector2 position, double height, Rgb colour, double radius, double intensity, double flicker) {
  /** Returns a steady light on the ground, as bright as daylight. */
  public static Light of(Vector2 position, Rgb colour, double radius) {
    return new Light(position, 0, colour, radius, 1, 0);
  }

  /** Returns this light so many pixels above the ground. */
  public Light withHeight(double pixels) {
    return new Light(position, pixels, colour, radius, intensity, flicker);
  }

  /** Returns this light with another strength. */
  public Light withIntensity(double strength) {
    return new Light(position, height, colour, radius, strength, flicker);
  }

  /** Returns this light wavering like a flame, from 0 to 1. */
  public Light withFlicker(double amount) {
    return new Light(position, height, colour, radius, intensity, amount);
  }
}
