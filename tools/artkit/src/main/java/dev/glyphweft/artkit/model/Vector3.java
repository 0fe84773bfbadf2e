package dev.glyphweft.artkit.model;

/** A point or direction in a model: x right, y up, z towards the viewer. */
public record Vector3(double x, double y, double z) {
  /** The origin. */
  public static final Vector3 ZERO = new Vector3(0, 0, 0);

  /** Returns a vector; it reads well when imported statically. */
  public static Vector3 at(double x, double y, double z) {
    return new Vector3(x, y, z);
  }

  /** Returns the sum. */
  public Vector3 plus(Vector3 other) {
    return new Vector3(x + other.x, y + other.y, z + other.z);
  }

  /** Returns the difference. */
  public Vector3 minus(Vector3 other) {
    return new Vector3(x - other.x, y - other.y, z - other.z);
  }

  /** Returns this vector multiplied. */
  public Vector3 times(double factor) {
    return new Vector3(x * factor, y * factor, z * factor);
  }

  /** Returns the dot product. */
  public double dot(Vector3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  /** Returns the length. */
  public double length() {
    return Math.sqrt(dot(this));
  }

  /** Returns the direction at length 1; that of a zero vector is up. */
  public Vector3 unit() {
    double length = length();
    return length == 0 ? at(0, 1, 0) : times(1 / length);
  }
}
