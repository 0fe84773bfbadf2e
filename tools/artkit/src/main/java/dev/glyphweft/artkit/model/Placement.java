package dev.glyphweft.artkit.model;

/** Where a shape's own space lies in the model: three unit axes, an origin and a scale. */
record Placement(Vector3 right, Vector3 up, Vector3 front, Vector3 origin, double scale) {
  static final Placement NONE =
      new Placement(Vector3.at(1, 0, 0), Vector3.at(0, 1, 0), Vector3.at(0, 0, 1), Vector3.ZERO, 1);

  Vector3 directionOut(Vector3 own) {
    return right.times(own.x()).plus(up.times(own.y())).plus(front.times(own.z()));
  }

  Vector3 directionIn(Vector3 outer) {
    return new Vector3(outer.dot(right), outer.dot(up), outer.dot(front));
  }

  Vector3 pointOut(Vector3 own) {
    return directionOut(own).times(scale).plus(origin);
  }

  Vector3 pointIn(Vector3 outer) {
    return directionIn(outer.minus(origin)).times(1 / scale);
  }

  /** Returns where something placed by {@code inner} within this space ends up. */
  Placement holding(Placement inner) {
    return new Placement(
        directionOut(inner.right),
        directionOut(inner.up),
        directionOut(inner.front),
        pointOut(inner.origin),
        scale * inner.scale);
  }

  Placement moved(Vector3 by) {
    return new Placement(right, up, front, pointOut(by), scale);
  }

  Placement scaled(double factor) {
    return new Placement(right, up, front, origin, scale * factor);
  }

  Placement pitched(double degrees) {
    return new Placement(right, turn(up, front, degrees), turn(front, up, -degrees), origin, scale);
  }

  Placement turned(double degrees) {
    return new Placement(
        turn(right, front, -degrees), up, turn(front, right, degrees), origin, scale);
  }

  Placement rolled(double degrees) {
    return new Placement(turn(right, up, degrees), turn(up, right, -degrees), front, origin, scale);
  }

  private static Vector3 turn(Vector3 axis, Vector3 towards, double degrees) {
    return axis.times(Degrees.cos(degrees)).plus(towards.times(Degrees.sin(degrees)));
  }
}
