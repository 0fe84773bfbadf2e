package dev.glyphweft.artkit.model;

import dev.glyphweft.random.Noise;

/** A solid, known by how far any point is from its surface. {@link Shapes} makes them. */
public final class Shape {
  /** The distance to a surface: negative inside, and never more than the truth. */
  @FunctionalInterface
  interface Field {
    double at(double x, double y, double z);
  }

  final Field field;
  final Bounds bounds;

  Shape(Bounds bounds, Field field) {
    this.bounds = bounds;
    this.field = field;
  }

  /** Returns about how far a point is from the surface; it is negative inside. */
  public double distance(Vector3 point) {
    return field.at(point.x(), point.y(), point.z());
  }

  /** Returns this shape with another cut out of it. */
  public Shape carved(Shape hole) {
    return new Shape(bounds, (x, y, z) -> Math.max(field.at(x, y, z), -hole.field.at(x, y, z)));
  }

  /** Returns the part of this shape that lies inside another. */
  public Shape inside(Shape other) {
    return new Shape(
        bounds.intersection(other.bounds),
        (x, y, z) -> Math.max(field.at(x, y, z), other.field.at(x, y, z)));
  }

  /** Returns this shape with all beyond a plane through {@code point} sliced off. */
  public Shape sliced(Vector3 point, Vector3 outwards) {
    Vector3 normal = outwards.unit();
    double offset = normal.dot(point);
    return new Shape(
        bounds,
        (x, y, z) ->
            Math.max(field.at(x, y, z), x * normal.x() + y * normal.y() + z * normal.z() - offset));
  }

  /** Returns two shapes as one, the crease between them filled to about {@code blend} pixels. */
  public Shape joined(Shape other, double blend) {
    double reach = Math.max(blend, 1e-6);
    return new Shape(
        bounds.union(other.bounds).grown(reach / 4),
        (x, y, z) -> {
          double mine = field.at(x, y, z);
          double theirs = other.field.at(x, y, z);
          double overlap = Math.max(reach - Math.abs(mine - theirs), 0);
          return Math.min(mine, theirs) - overlap * overlap / (4 * reach);
        });
  }

  /** Returns this shape with bumps up to {@code depth} high and about {@code size} across. */
  public Shape lumpy(double depth, double size, long seed) {
    // Bumps steepen the field, so it is scaled down to stay a safe step.
    double caution = 1 / (1 + 1.5 * depth / size);
    return new Shape(
        bounds.grown(depth),
        (x, y, z) -> {
          double plain = field.at(x, y, z);
          if (plain > 2 * depth + 1) {
            return plain - depth;
          }
          double bump = 2 * Noise.smooth(seed, x / size, y / size, z / size) - 1;
          return (plain - depth * bump) * caution;
        });
  }

  /** Returns this shape with a rim that waves in and out {@code count} times about the y axis. */
  public Shape fluted(int count, double depth) {
    return new Shape(
        bounds.grown(depth),
        (x, y, z) -> {
          double plain = field.at(x, y, z);
          if (plain > 2 * depth + 1) {
            return plain - depth;
          }
          double turns = StrictMath.atan2(x, z) * count / (2 * Math.PI);
          double wave = Math.abs(turns - Math.rint(turns)) * 4 - 1;
          return (plain + depth * wave * Math.min(1, Math.sqrt(x * x + z * z) / (count * depth)))
              * 0.6;
        });
  }

  /** Returns this shape stretched from the origin by a factor along each axis. */
  public Shape stretched(double alongX, double alongY, double alongZ) {
    double least = Math.min(alongX, Math.min(alongY, alongZ));
    return new Shape(
        bounds.mapped(p -> new Vector3(p.x() * alongX, p.y() * alongY, p.z() * alongZ)),
        (x, y, z) -> field.at(x / alongX, y / alongY, z / alongZ) * least);
  }

  /** Returns this shape moved. */
  public Shape moved(double dx, double dy, double dz) {
    return new Shape(
        bounds.mapped(new Vector3(dx, dy, dz)::plus),
        (x, y, z) -> field.at(x - dx, y - dy, z - dz));
  }

  /** Returns this shape rotated about the origin, as {@link Model#pitched} and its kin do. */
  public Shape rotated(double pitch, double turn, double roll) {
    Placement placement = Placement.NONE.turned(turn).pitched(pitch).rolled(roll);
    return new Shape(
        bounds.mapped(placement::pointOut),
        (x, y, z) -> distance(placement.directionIn(new Vector3(x, y, z))));
  }

  /** Returns this shape together with its mirror image, left to right. */
  public Shape paired() {
    return new Shape(
        bounds.union(bounds.mapped(p -> new Vector3(-p.x(), p.y(), p.z()))),
        (x, y, z) -> Math.min(field.at(x, y, z), field.at(-x, y, z)));
  }

  Vector3 normal(Vector3 point) {
    double step = 0.05;
    double x = point.x();
    double y = point.y();
    double z = point.z();
    double a = field.at(x + step, y - step, z - step);
    double b = field.at(x - step, y - step, z + step);
    double c = field.at(x - step, y + step, z - step);
    double d = field.at(x + step, y + step, z + step);
    return new Vector3(a - b - c + d, c + d - a - b, b + d - a - c).unit();
  }
}
