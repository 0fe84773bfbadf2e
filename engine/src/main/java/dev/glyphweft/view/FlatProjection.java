package dev.glyphweft.view;

import dev.glyphweft.math.Vector2;

/**
 * A view without perspective: the plane is the world, squashed and sheared or as it is, and height
 * goes straight up the screen.
 */
sealed class FlatProjection extends Projection permits IsoProjection {
  // The plane's x and y for one pixel east, and for one pixel south.
  private final double eastX;
  private final double eastY;
  private final double southX;
  private final double southY;
  private final double determinant;
  private final boolean upright;

  FlatProjection(Vector2 east, Vector2 south, boolean upright) {
    eastX = east.x();
    eastY = east.y();
    southX = south.x();
    southY = south.y();
    determinant = eastX * southY - southX * eastY;
    this.upright = upright;
  }

  /** Makes the projection of the world as it is, with things standing up or lying in it. */
  static FlatProjection plain(boolean upright) {
    return new FlatProjection(new Vector2(1, 0), new Vector2(0, 1), upright);
  }

  double worldX(double planeX, double planeY) {
    return (planeX * southY - planeY * southX) / determinant;
  }

  double worldY(double planeX, double planeY) {
    return (planeY * eastX - planeX * eastY) / determinant;
  }

  @Override
  boolean place(double x, double y, double height, Spot out) {
    out.x = x * eastX + y * southX;
    out.y = x * eastY + y * southY - height;
    out.scale = 1;
    return true;
  }

  @Override
  Vector2 groundAt(double planeX, double planeY) {
    return new Vector2(worldX(planeX, planeY), worldY(planeX, planeY));
  }

  @Override
  double order(double x, double y) {
    return upright ? x * eastY + y * southY : 0;
  }

  @Override
  Vector2 stepFor(Vector2 onScreen) {
    if (onScreen.isZero() || southX == 0) {
      return onScreen;
    }
    Vector2 step = groundAt(onScreen.x(), onScreen.y());
    return step.times(onScreen.length() / step.length());
  }

  @Override
  void findArea(double left, double top, double right, double bottom, double[] sides) {
    sides[0] = worldX(left, top);
    sides[1] = worldY(right, top);
    sides[2] = worldX(right, bottom);
    sides[3] = worldY(left, bottom);
  }

  @Override
  void begin(Frame frame) {
    frame.originX = worldX(frame.left, frame.top);
    frame.originY = worldY(frame.left, frame.top);
    for (int row = 0; row < frame.rows; row++) {
      frame.groundDepths[row] = (frame.rows - row - 0.5f) * frame.cellHeight;
    }
  }

  @Override
  double uprightDepth(Frame frame, Spot feet, int row) {
    return upright ? frame.top + frame.rows * frame.cellHeight - feet.y : CellRecord.SKY_DEPTH;
  }

  @Override
  boolean level(Frame frame, int row, double height, LevelRow out) {
    double planeX = frame.left + 0.5 * frame.cellWidth;
    double planeY = frame.top + (row + 0.5) * frame.cellHeight + height;
    out.startX = worldX(planeX, planeY);
    out.startY = worldY(planeX, planeY);
    out.stepX = worldX(frame.cellWidth, 0);
    out.stepY = worldY(frame.cellWidth, 0);
    out.depth = frame.groundDepths[row] - height;
    out.across = 1;
    out.down = 1;
    return true;
  }

  @Override
  void aim(Frame frame, int row, Rays rays) {
    double bottom = frame.rows * frame.cellHeight;
    double half = frame.cellWidth / 2.0;
    rays.x.set(worldX(half, bottom), worldX(frame.cellWidth, 0), -worldX(0, 1), 0);
    rays.y.set(worldY(half, bottom), worldY(frame.cellWidth, 0), -worldY(0, 1), 0);
    rays.height.set(frame.groundDepths[row], 0, -1, 0);
    rays.rightX = worldX(1, 0);
    rays.rightY = worldY(1, 0);
    double length = Math.sqrt(worldX(0, 1) * worldX(0, 1) + worldY(0, 1) * worldY(0, 1));
    rays.forwardX = upright ? -worldX(0, 1) / length : 0;
    rays.forwardY = upright ? -worldY(0, 1) / length : 0;
  }
}
