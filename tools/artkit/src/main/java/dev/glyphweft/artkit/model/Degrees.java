package dev.glyphweft.artkit.model;

/** Trigonometry in degrees that gives the same bits on every machine. */
public final class Degrees {
  private Degrees() {}

  /** Returns the sine. */
  public static double sin(double degrees) {
    return StrictMath.sin(StrictMath.toRadians(degrees));
  }

  /** Returns the cosine. */
  public static double cos(double degrees) {
    return StrictMath.cos(StrictMath.toRadians(degrees));
  }
}
