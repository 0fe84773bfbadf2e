package dev.glyphweft.math;

/** A position or movement in a plane. Doubles keep it exact far from the origin. */
public record Vector2(double x, double y) {
  /** The origin, or no movement. */
  public static final Vector2 ZERO = new Vector2(0, 0);

  /** Returns the sum. */
  public Vector2 plus(Vector2 other) {
    return new Vector2(x + other.x, y + other.y);
  }

  /** Returns the difference. */
  public Vector2 minus(Vector2 other) {
    return new Vector2(x - other.x, y - other.y);
  }

  /** Returns this vector scaled. */
  public Vector2 times(double factor) {
    return new Vector2(x * factor, y * factor);
  }

  /** Returns the distance from the origin. */
  public double length() {
    return Math.sqrt(x * x + y * y);
  }

  /** Returns whether both parts are zero. */
  public boolean isZero() {
    return x == 0 && y == 0;
  }

  /** Returns this vector, shortened to {@code most} if it is longer. */
  public Vector2 limit(double most) {
    double length = length();
    return length > most ? times(most / length) : this;
  }
}
