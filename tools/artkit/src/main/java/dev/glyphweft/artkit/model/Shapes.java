package dev.glyphweft.artkit.model;

/** The simple solids that models are made from. */
public final class Shapes {
  private Shapes() {}

  /** Returns a ball. */
  public static Shape sphere(Vector3 centre, double radius) {
    return new Shape(
        Bounds.around(centre, radius),
        (x, y, z) -> length(x - centre.x(), y - centre.y(), z - centre.z()) - radius);
  }

  /** Returns a ball with its own radius along each axis. */
  public static Shape ellipsoid(Vector3 centre, double radiusX, double radiusY, double radiusZ) {
    double smallest = Math.min(radiusX, Math.min(radiusY, radiusZ));
    return new Shape(
        Bounds.around(centre, new Vector3(radiusX, radiusY, radiusZ)),
        (x, y, z) -> {
          double u = (x - centre.x()) / radiusX;
          double v = (y - centre.y()) / radiusY;
          double w = (z - centre.z()) / radiusZ;
          // On the unit sphere the distance is exact; dividing by the slope brings it back.
          double radial = length(u, v, w);
          double slope = length(u / radiusX, v / radiusY, w / radiusZ);
          return slope == 0 ? -smallest : radial * (radial - 1) / slope;
        });
  }

  /** Returns a rod with round ends. */
  public static Shape limb(Vector3 from, Vector3 to, double radius) {
    return limb(from, to, radius, radius);
  }

  /** Returns a rod with round ends that tapers from one radius to another. */
  public static Shape limb(Vector3 from, Vector3 to, double fromRadius, double toRadius) {
    double length = to.minus(from).length();
    if (length <= Math.abs(fromRadius - toRadius)) {
      return fromRadius > toRadius ? sphere(from, fromRadius) : sphere(to, toRadius);
    }
    Vector3 axis = to.minus(from).unit();
    double taper = (fromRadius - toRadius) / length;
    double lean = taper / Math.sqrt(1 - taper * taper);
    return new Shape(
        Bounds.around(from, fromRadius).union(Bounds.around(to, toRadius)),
        (x, y, z) -> {
          // The rod is a row of balls; the nearest is found by leaning with the taper.
          Vector3 offset = new Vector3(x, y, z).minus(from);
          double along = offset.dot(axis);
          double out = Math.sqrt(Math.max(0, offset.dot(offset) - along * along));
          double nearest = Math.max(0, Math.min(length, along - out * lean));
          return length(out, along - nearest, 0) - (fromRadius - taper * nearest);
        });
  }

  /** Returns a box that stands on {@code base}, the middle of its underside. */
  public static Shape box(Vector3 base, double width, double height, double depth) {
    return box(base, width, height, depth, 0);
  }

  /** Returns a box whose edges are rounded to a radius. */
  public static Shape box(Vector3 base, double width, double height, double depth, double round) {
    Vector3 half = new Vector3(width / 2, height / 2, depth / 2);
    Vector3 centre = base.plus(new Vector3(0, half.y(), 0));
    double radius = Math.min(Math.min(round, half.x()), Math.min(half.y(), half.z()));
    return new Shape(
        Bounds.around(centre, half),
        (x, y, z) ->
            outside(
                    Math.abs(x - centre.x()) - half.x() + radius,
                    Math.abs(y - centre.y()) - half.y() + radius,
                    Math.abs(z - centre.z()) - half.z() + radius)
                - radius);
  }

  /** Returns an upright cylinder that stands on {@code base}. */
  public static Shape cylinder(Vector3 base, double radius, double height) {
    return cone(base, radius, radius, height);
  }

  /** Returns an upright cone that stands on {@code base}; its top radius may be 0. */
  public static Shape cone(Vector3 base, double radius, double topRadius, double height) {
    double widest = Math.max(radius, topRadius);
    double taper = (radius - topRadius) / height;
    double slant = 1 / Math.sqrt(1 + taper * taper);
    return new Shape(
        Bounds.around(
            base.plus(new Vector3(0, height / 2, 0)), new Vector3(widest, height / 2, widest)),
        (x, y, z) -> {
          double up = y - base.y();
          double side = (length(x - base.x(), 0, z - base.z()) - radius + taper * up) * slant;
          return Math.max(side, Math.max(-up, up - height));
        });
  }

  /** Returns a gabled roof that stands on {@code base}, with its ridge along x. */
  public static Shape roof(Vector3 base, double width, double height, double depth) {
    Vector3 ridge = base.plus(new Vector3(0, height, 0));
    return box(base, width, height, depth)
        .sliced(ridge, new Vector3(0, depth / 2, height))
        .sliced(ridge, new Vector3(0, depth / 2, -height));
  }

  /** Returns a level ring whose band is {@code thickness} in radius. */
  public static Shape ring(Vector3 centre, double radius, double thickness) {
    double reach = radius + thickness;
    return new Shape(
        Bounds.around(centre, new Vector3(reach, thickness, reach)),
        (x, y, z) ->
            length(length(x - centre.x(), 0, z - centre.z()) - radius, y - centre.y(), 0)
                - thickness);
  }

  /** Returns a wheel that faces the viewer. */
  public static Shape disc(Vector3 centre, double radius, double depth) {
    return cylinder(new Vector3(0, -depth / 2, 0), radius, depth)
        .rotated(90, 0, 0)
        .moved(centre.x(), centre.y(), centre.z());
  }

  /** Returns all that lies between two heights, to paint a band or keep a slice. */
  public static Shape layer(double bottom, double top) {
    return box(new Vector3(0, bottom, 0), 1e4, top - bottom, 1e4);
  }

  private static double outside(double x, double y, double z) {
    return length(Math.max(x, 0), Math.max(y, 0), Math.max(z, 0))
        + Math.min(Math.max(x, Math.max(y, z)), 0);
  }

  private static double length(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }
}
