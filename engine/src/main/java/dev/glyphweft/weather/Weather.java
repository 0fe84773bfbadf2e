package dev.glyphweft.weather;

/** The weather over a world. */
public final class Weather {
  private double windX;
  private double windY;
  private double rain;

  /** Makes calm, clear weather. */
  public Weather() {}

  /** Returns the wind this moment, gusts included, in pixels a second to the east. */
  public double windX() {
    return windX;
  }

  /** Returns the wind this moment, in pixels a second to the south. */
  public double windY() {
    return windY;
  }

  /** Returns how hard it rains, from 0 to 1. */
  public double rain() {
    return rain;
  }
}
