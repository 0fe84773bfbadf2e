package dev.glyphweft.artkit.model;

import dev.glyphweft.math.Rect;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The nearest part under each pixel. Each part is traced only over its own rectangle of the screen,
 * inside its own box and up to what is already there, so the cost follows the pixels covered.
 */
final class DepthMap {
  static final int NOTHING = -1;

  private static final int MAX_STEPS = 96;
  private static final double TOUCHING = 0.02;

  final Projection projection;
  final Rect area;
  final int[] part;
  final double[] depth;

  DepthMap(List<Part> parts, Projection projection) {
    this.projection = projection;
    area = cover(parts, projection::toScreen);
    if (Math.max(area.width(), area.height()) > ModelRenderer.MAX_SIDE * 2) {
      throw ModelRenderer.tooLarge(area);
    }
    part = new int[area.width() * area.height()];
    depth = new double[part.length];
    Arrays.fill(part, NOTHING);
    Arrays.fill(depth, Double.MAX_VALUE);
    for (int i = 0; i < parts.size(); i++) {
      draw(parts.get(i), i);
    }
  }

  /** Returns the pixels that parts may cover when points go to the screen as given. */
  static Rect cover(List<Part> parts, UnaryOperator<Vector3> toScreen) {
    Bounds all =
        parts.stream()
            .map(one -> one.shape.bounds.mapped(p -> toScreen.apply(one.placement.pointOut(p))))
            .reduce(Bounds::union)
            .orElse(Bounds.around(Vector3.ZERO, 0));
    int left = whole(all.least().x());
    int top = whole(all.least().y());
    return new Rect(left, top, whole(all.most().x()) + 1 - left, whole(all.most().y()) + 1 - top);
  }

  /** Returns a pixel's place in the arrays, or {@link #NOTHING} if no part is there. */
  int find(int x, int y) {
    int index = (y - area.y()) * area.width() + x - area.x();
    return area.contains(x, y) && part[index] != NOTHING ? index : NOTHING;
  }

  /** Returns whether something is more than {@code gap} in front of a point on the screen. */
  boolean hides(Vector3 screen, int dx, int dy, double gap) {
    int index = find(whole(screen.x()) + dx, whole(screen.y()) + dy);
    return index != NOTHING && depth[index] < screen.z() - gap;
  }

  static int whole(double position) {
    return (int) Math.floor(Math.clamp(position, -1e8, 1e8));
  }

  private void draw(Part one, int number) {
    Rect own = cover(List.of(one), projection::toScreen);
    Vector3 way = one.placement.directionIn(projection.forward);
    double scale = one.placement.scale();
    // Below the ground nothing is seen, so a rock may be sunk in it.
    for (int y = own.y(); y < own.bottom(); y++) {
      for (int x = own.x(); x < own.right(); x++) {
        int index = (y - area.y()) * area.width() + x - area.x();
        Vector3 start = projection.toModel(x, y, 0);
        double limit = Math.min(depth[index], groundDepth(start));
        double hit = trace(one.shape, one.placement.pointIn(start), way, limit / scale) * scale;
        if (hit < limit) {
          depth[index] = hit;
          part[index] = number;
        }
      }
    }
  }

  /** Returns the depth at which the ray through a point at depth 0 meets the ground. */
  double groundDepth(Vector3 start) {
    double fall = -projection.forward.y();
    return fall > 1e-6 ? start.y() / fall : start.y() > 0 ? Double.MAX_VALUE : -Double.MAX_VALUE;
  }

  private static double trace(Shape shape, Vector3 start, Vector3 way, double limit) {
    Vector3 least = shape.bounds.least().minus(start);
    Vector3 most = shape.bounds.most().minus(start);
    double x0 = least.x() / way.x();
    double x1 = most.x() / way.x();
    double y0 = least.y() / way.y();
    double y1 = most.y() / way.y();
    double z0 = least.z() / way.z();
    double z1 = most.z() / way.z();
    double t = Math.max(Math.min(x0, x1), Math.max(Math.min(y0, y1), Math.min(z0, z1)));
    double end = Math.min(Math.max(x0, x1), Math.min(Math.max(y0, y1), Math.max(z0, z1)));
    end = Math.min(end, limit);
    for (int step = 0; step < MAX_STEPS && t <= end; step++) {
      double gap =
          shape.field.at(start.x() + way.x() * t, start.y() + way.y() * t, start.z() + way.z() * t);
      if (gap < TOUCHING) {
        return t;
      }
      t += gap;
    }
    return Double.POSITIVE_INFINITY;
  }
}
