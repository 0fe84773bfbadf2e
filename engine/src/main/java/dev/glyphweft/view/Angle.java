package dev.glyphweft.view;

/** An angle with its sine and cosine, which StrictMath allocates to find, so they are kept. */
final class Angle {
  double sine;
  double cosine = 1;
  private double degrees;

  Angle set(double newDegrees) {
    if (newDegrees != degrees) {
      degrees = newDegrees;
      sine = StrictMath.sin(Math.toRadians(degrees));
      cosine = StrictMath.cos(Math.toRadians(degrees));
    }
    return this;
  }

  double tangent() {
    return sine / cosine;
  }
}
