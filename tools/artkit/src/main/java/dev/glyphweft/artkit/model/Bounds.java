package dev.glyphweft.artkit.model;

import java.util.function.UnaryOperator;

/** A box along the axes that holds a shape. */
record Bounds(Vector3 least, Vector3 most) {
  static Bounds around(Vector3 centre, Vector3 reach) {
    return new Bounds(centre.minus(reach), centre.plus(reach));
  }

  static Bounds around(Vector3 centre, double reach) {
    return around(centre, new Vector3(reach, reach, reach));
  }

  Bounds union(Bounds other) {
    return new Bounds(lower(least, other.least), higher(most, other.most));
  }

  Bounds intersection(Bounds other) {
    Vector3 from = higher(least, other.least);
    return new Bounds(from, higher(from, lower(most, other.most)));
  }

  Bounds grown(double by) {
    Vector3 margin = new Vector3(by, by, by);
    return new Bounds(least.minus(margin), most.plus(margin));
  }

  /** Returns the box that holds this one's corners once they are moved. */
  Bounds mapped(UnaryOperator<Vector3> move) {
    Bounds all = around(move.apply(least), 0);
    for (int corner = 1; corner < 8; corner++) {
      Vector3 point =
          new Vector3(
              ((corner & 1) == 0 ? least : most).x(),
              ((corner & 2) == 0 ? least : most).y(),
              ((corner & 4) == 0 ? least : most).z());
      all = all.union(around(move.apply(point), 0));
    }
    return all;
  }

  boolean reaches(Vector3 point, double margin) {
    return point.x() > least.x() - margin
        && point.x() < most.x() + margin
        && point.y() > least.y() - margin
        && point.y() < most.y() + margin
        && point.z() > least.z() - margin
        && point.z() < most.z() + margin;
  }

  boolean touches(Bounds other) {
    return least.x() <= other.most.x()
        && other.least.x() <= most.x()
        && least.y() <= other.most.y()
        && other.least.y() <= most.y()
        && least.z() <= other.most.z()
        && other.least.z() <= most.z();
  }

  private static Vector3 lower(Vector3 a, Vector3 b) {
    return new Vector3(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.min(a.z(), b.z()));
  }

  private static Vector3 higher(Vector3 a, Vector3 b) {
    return new Vector3(Math.max(a.x(), b.x()), Math.max(a.y(), b.y()), Math.max(a.z(), b.z()));
  }
}
