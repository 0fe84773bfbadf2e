package dev.glyphweft.artkit.flat;

import dev.glyphweft.artkit.model.Degrees;
import dev.glyphweft.math.Vector2;

/** A map of the plane, written as SVG's {@code matrix(a b c d e f)}: x' = ax + cy + e. */
public record Affine(double a, double b, double c, double d, double e, double f) {
  /** Changes nothing. */
  public static final Affine IDENTITY = scaling(1, 1);

  /** Returns a movement. */
  public static Affine moving(Vector2 by) {
    return new Affine(1, 0, 0, 1, by.x(), by.y());
  }

  /** Returns a stretch about the origin. */
  public static Affine scaling(double across, double down) {
    return new Affine(across, 0, 0, down, 0, 0);
  }

  /** Returns a turn about the origin, clockwise on a screen. */
  public static Affine turning(double degrees) {
    double cos = Degrees.cos(degrees);
    double sin = Degrees.sin(degrees);
    return new Affine(cos, sin, -sin, cos, 0, 0);
  }

  /** Returns this map done about a point rather than the origin. */
  public Affine about(Vector2 centre) {
    return moving(centre.times(-1)).then(this).then(moving(centre));
  }

  /** Returns this map followed by another. */
  public Affine then(Affine next) {
    Vector2 origin = next.apply(new Vector2(e, f));
    return new Affine(
        next.a * a + next.c * b,
        next.b * a + next.d * b,
        next.a * c + next.c * d,
        next.b * c + next.d * d,
        origin.x(),
        origin.y());
  }

  /** Returns where a point goes. */
  public Vector2 apply(Vector2 point) {
    return new Vector2(a * point.x() + c * point.y() + e, b * point.x() + d * point.y() + f);
  }

  /** Returns how many times larger areas become; it is negative if the map mirrors. */
  public double determinant() {
    return a * d - b * c;
  }

  /** Returns the map that undoes this one. */
  public Affine inverse() {
    double area = determinant();
    return new Affine(
        d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area);
  }
}
