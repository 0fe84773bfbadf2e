package dev.glyphweft.view;

import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.world.Walker;
import dev.glyphweft.world.WorldMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A camera that stands somewhere, so that nearer things are larger. Offsets are pixels of the world
 * layer from the middle of the screen, and depth is distance along the line of sight.
 */
public abstract sealed class PerspectiveCamera extends Projection permits TiltedCamera, EyeCamera {
  /** Nothing nearer than this many pixels is drawn standing. */
  public static final double NEAR = 16;

  /** A tall thing under a steep camera leans back rather than reach the lens. */
  private static final double STEEPEST = 1.5;

  /**
   * Where a point is drawn.
   *
   * @param offset pixels from the middle of the screen
   * @param depth how far away it is
   */
  public record Projected(Vector2 offset, double depth) {}

  double eyeX;
  double eyeY;
  double eyeHeight;
  double heading;
  double forwardX;
  double forwardY = -1;
  double focal = 1;
  double far;

  // The point of the plane that is the middle of the picture.
  double anchorX;
  double anchorY;

  // For each pixel of depth, the ray at offset y goes ahead + aheadSlope y forward, and rises
  // rise + riseSlope y.
  double ahead = 1;
  double aheadSlope;
  double rise;
  double riseSlope = -1;

  PerspectiveCamera() {}

  /** Returns the ground that the camera is above. */
  public Vector2 position() {
    return new Vector2(eyeX, eyeY);
  }

  /** Returns how high the camera is. */
  public double height() {
    return eyeHeight;
  }

  /** Returns the way that it faces: 0 is up the map and 90 right. */
  public double heading() {
    return heading;
  }

  /** Returns the depth beyond which nothing is drawn. */
  public double far() {
    return far;
  }

  /** Returns the offset of the horizon; a negative one is above the middle. */
  public double horizonY() {
    return -rise / riseSlope;
  }

  /** Returns where a point so high above the ground is drawn, unless it is behind the camera. */
  public Optional<Projected> project(Vector2 point, double height) {
    Spot spot = new Spot();
    return place(point.x(), point.y(), height, spot)
        ? Optional.of(new Projected(new Vector2(spot.x - anchorX, spot.y - anchorY), spot.depth))
        : Optional.empty();
  }

  /** Returns the ground at an offset, unless that is above the horizon. */
  public Optional<Vector2> ground(Vector2 offset) {
    return Optional.ofNullable(groundAt(anchorX + offset.x(), anchorY + offset.y()));
  }

  /** Returns how many times its own size something standing there is drawn; 0 behind the camera. */
  public double scaleAt(Vector2 position) {
    Spot spot = new Spot();
    return place(position.x(), position.y(), 0, spot) ? spot.scale : 0;
  }

  /** Aims at what is followed, for a screen so many of the layer's pixels wide. */
  abstract void aim(WorldMap map, Viewpoint viewpoint, double screenWidth);

  final void anchor(double x, double y, Size cell) {
    anchorX = Math.rint(x / cell.width()) * cell.width();
    anchorY = Math.rint(y / cell.height()) * cell.height();
  }

  /** Returns the offset of the middle of a row. */
  final double offsetOfRow(Frame frame, int row) {
    return frame.top - anchorY + (row + 0.5) * frame.cellHeight;
  }

  /** Returns how far right a column's ray goes for each pixel of depth. */
  final double sideways(Frame frame, int column) {
    return (frame.left - anchorX + (column + 0.5) * frame.cellWidth) / focal;
  }

  final double aheadAt(double offsetY) {
    return ahead + aheadSlope * offsetY;
  }

  final double riseAt(double offsetY) {
    return rise + riseSlope * offsetY;
  }

  /** Returns the depth at which the rays at an offset reach a height, or infinity. */
  final double depthOfLevel(double offsetY, double level) {
    double depth = (level - eyeHeight) / riseAt(offsetY);
    return depth > 0 ? depth : Double.POSITIVE_INFINITY;
  }

  final Vector2 along(double offsetX, double offsetY, double depth) {
    double forward = aheadAt(offsetY) * depth;
    double right = offsetX / focal * depth;
    return new Vector2(
        eyeX + forward * forwardX - right * forwardY, eyeY + forward * forwardY + right * forwardX);
  }

  @Override
  final boolean place(double x, double y, double height, Spot out) {
    double forward = (x - eyeX) * forwardX + (y - eyeY) * forwardY;
    double right = (y - eyeY) * forwardX - (x - eyeX) * forwardY;
    double up = height - eyeHeight;
    double determinant = ahead * riseSlope - aheadSlope * rise;
    out.depth = (forward * riseSlope - aheadSlope * up) / determinant;
    out.scale = focal / out.depth;
    out.x = anchorX + right * out.scale;
    out.y = anchorY + (ahead * up - rise * forward) / determinant / out.depth;
    return out.depth > 1e-3;
  }

  @Override
  final @Nullable Vector2 groundAt(double planeX, double planeY) {
    double depth = depthOfLevel(planeY - anchorY, 0);
    return Double.isInfinite(depth) ? null : along(planeX - anchorX, planeY - anchorY, depth);
  }

  @Override
  final Vector2 stepFor(Vector2 onScreen) {
    return heading == 0 || onScreen.isZero() ? onScreen : Walker.step(onScreen, heading);
  }

  @Override
  final void findArea(double left, double top, double right, double bottom, double[] sides) {
    sides[0] = sides[2] = eyeX;
    sides[1] = sides[3] = eyeY;
    for (int corner = 0; corner < 4; corner++) {
      double offsetY = (corner < 2 ? top : bottom) - anchorY;
      double depth = Math.min(far, depthOfLevel(offsetY, 0));
      double forward = aheadAt(offsetY) * depth;
      double across = ((corner % 2 == 0 ? left : right) - anchorX) / focal * depth;
      double x = eyeX + forward * forwardX - across * forwardY;
      double y = eyeY + forward * forwardY + across * forwardX;
      sides[0] = Math.min(sides[0], x);
      sides[1] = Math.min(sides[1], y);
      sides[2] = Math.max(sides[2], x);
      sides[3] = Math.max(sides[3], y);
    }
  }

  @Override
  final void begin(Frame frame) {
    frame.originX = eyeX;
    frame.originY = eyeY;
    for (int row = 0; row < frame.rows; row++) {
      double depth = depthOfLevel(offsetOfRow(frame, row), 0);
      frame.groundDepths[row] = depth > far ? CellRecord.SKY_DEPTH : (float) depth;
    }
  }

  @Override
  final double uprightDepth(Frame frame, Spot feet, int row) {
    if (aheadSlope == 0) {
      return feet.depth;
    }
    double offset = offsetOfRow(frame, row);
    double feetOffset = feet.y - anchorY;
    double onPlane = feet.depth * aheadAt(feetOffset) / aheadAt(offset);
    double leaning = feet.depth - STEEPEST * (feetOffset - offset) / feet.scale;
    return Math.max(NEAR, onPlane < feet.depth && onPlane > leaning ? onPlane : leaning);
  }

  @Override
  final boolean level(Frame frame, int row, double height, LevelRow out) {
    double offset = offsetOfRow(frame, row);
    out.depth = depthOfLevel(offset, height);
    double forward = aheadAt(offset) * out.depth;
    double right = sideways(frame, 0) * out.depth;
    out.startX = eyeX + forward * forwardX - right * forwardY;
    out.startY = eyeY + forward * forwardY + right * forwardX;
    out.across = out.depth / focal;
    out.stepX = -forwardY * out.across * frame.cellWidth;
    out.stepY = forwardX * out.across * frame.cellWidth;
    out.down = Math.abs((aheadSlope * rise - ahead * riseSlope) * out.depth / riseAt(offset));
    return out.depth <= far;
  }

  @Override
  final void aim(Frame frame, int row, Rays rays) {
    double offset = offsetOfRow(frame, row);
    double first = sideways(frame, 0);
    double step = frame.cellWidth / focal;
    rays.x.set(0, 0, aheadAt(offset) * forwardX - first * forwardY, -forwardY * step);
    rays.y.set(0, 0, aheadAt(offset) * forwardY + first * forwardX, forwardX * step);
    rays.height.set(eyeHeight, 0, riseAt(offset), 0);
    rays.rightX = -forwardY;
    rays.rightY = forwardX;
    rays.forwardX = forwardX;
    rays.forwardY = forwardY;
  }
}
