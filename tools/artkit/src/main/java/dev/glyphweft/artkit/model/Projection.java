package dev.glyphweft.artkit.model;

import dev.glyphweft.font.CellFont;

/** A camera's sums: between the model and (screen x, screen y, depth). */
final class Projection {
  private static final double DEPTH_STEP = 4;

  /** The model's directions as they are once the camera has turned it. */
  final Placement turn;

  /** The way that every ray goes, in the model. */
  final Vector3 forward;

  private final Vector3 perX;
  private final Vector3 perY;
  private final Vector3 toX;
  private final Vector3 toY;
  private final double originX;

  Projection(Camera camera) {
    turn = Placement.NONE.turned(camera.turn());
    toX = turn.directionIn(new Vector3(camera.across(), 0, 0));
    toY = turn.directionIn(new Vector3(0, -camera.height(), camera.ground()));
    perX = toX.times(1 / toX.dot(toX));
    perY = toY.times(1 / toY.dot(toY));
    forward = turn.directionIn(new Vector3(0, -camera.ground(), -camera.height()).unit());
    originX = camera.onTiles() ? 0 : CellFont.ART_CELL.width() / 2.0;
  }

  Vector3 toScreen(Vector3 point) {
    return new Vector3(point.dot(toX) + originX, point.dot(toY), point.dot(forward));
  }

  /** Returns the nearest place to {@code point} that is seen whole cells from {@code other}. */
  Vector3 wholeCellsFrom(Vector3 other, Vector3 point) {
    Vector3 offset = point.minus(other);
    // Depth goes in steps too, or shadows would fall a little differently each time.
    return point
        .minus(forward.times(StrictMath.IEEEremainder(offset.dot(forward), DEPTH_STEP)))
        .minus(perX.times(StrictMath.IEEEremainder(offset.dot(toX), CellFont.ART_CELL.width())))
        .minus(perY.times(StrictMath.IEEEremainder(offset.dot(toY), CellFont.ART_CELL.height())));
  }

  /** Returns the point at a depth under the middle of a pixel. */
  Vector3 toModel(int x, int y, double depth) {
    return perX.times(x + 0.5 - originX).plus(perY.times(y + 0.5)).plus(forward.times(depth));
  }
}
