package dev.glyphweft.liquid;

import dev.glyphweft.cell.Argb;

/** Takes the lights that lava and fire cast, for whatever lights the picture. */
@FunctionalInterface
public interface LightSink {
  /**
   * Takes one light, at a position on the ground.
   *
   * @param colour packed as in {@link Argb}
   * @param radius how many pixels it reaches
   * @param intensity 1 is as bright as daylight
   * @param flicker how much it wavers, from 0 to 1
   */
  void light(double x, double y, int colour, double radius, double intensity, double flicker);
}
