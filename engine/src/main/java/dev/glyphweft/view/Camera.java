package dev.glyphweft.view;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.raster.Layer;

/**
 * Which part of a plane without edges is on the screen. The plane is the world itself in the flat
 * views, and what {@link WorldView#toPlane} gives in the others.
 */
public final class Camera {
  private static final double LN_2 = 0.6931471805599453;

  /** The shown lag changes once it is this many pixels out, so that it never hovers at a half. */
  private static final double SLACK = 0.75;

  /** The camera along one axis. */
  private static final class Axis {
    double position;
    double shown;
    double target;
    boolean following;
    long shownLag;

    void jump(double to) {
      position = to;
      shown = to;
      following = false;
    }

    void follow(double goal, double dt, double halfLife) {
      double before = position;
      double decay = halfLife == 0 ? Double.POSITIVE_INFINITY : LN_2 * dt / halfLife;
      if (decay == 0) {
        return;
      }
      // Solved for a target that moved evenly through the frame, so that the lag behind a steady
      // walker does not depend on the frames' lengths.
      double from = following ? target : goal;
      double trail = (goal - from) / decay;
      double lag = (before - from + trail) * StrictMath.exp(-decay) - trail;
      position = goal + lag;
      if (!following || Math.abs(lag - shownLag) > SLACK) {
        shownLag = Math.round(lag);
      }
      // Art is drawn at the floor of its position, so a whole lag from there holds it still.
      double wanted = Math.floor(goal) + shownLag;
      if (!following || (wanted - shown) * (position - before) >= 0 || Math.abs(lag) < 0.01) {
        shown = wanted;
      }
      target = goal;
      following = true;
    }
  }

  private final Axis across = new Axis();
  private final Axis down = new Axis();
  private double halfLife = 0.12;
  private int zoom = 1;
  private double shakeX;
  private double shakeY;
  private Size screen = new Size(0, 0);
  private Size cell = CellFont.ART_CELL;

  // As last applied: the zoom, and the plane position of the screen's corner in screen pixels.
  private int shownZoom = 1;
  private long left;
  private long top;

  /** Makes a camera on the origin. */
  public Camera() {}

  /** Returns the point at the middle of the screen. */
  public Vector2 position() {
    return new Vector2(across.position, down.position);
  }

  /** Jumps to a point. */
  public void setPosition(Vector2 point) {
    setPosition(point.x(), point.y());
  }

  /** Jumps to a point. */
  public void setPosition(double x, double y) {
    across.jump(x);
    down.jump(y);
  }

  /** Eases toward a point. What walks steadily there keeps one place on the screen. */
  public void follow(Vector2 target, double dt) {
    follow(target.x(), target.y(), dt);
  }

  /** Eases toward a point. */
  public void follow(double x, double y, double dt) {
    across.follow(x, dt, halfLife);
    down.follow(y, dt, halfLife);
  }

  /** Returns the seconds in which {@link #follow} halves the distance; 0.12 at first. */
  public double halfLife() {
    return halfLife;
  }

  /** Sets the seconds in which {@link #follow} halves the distance. At 0 there is no easing. */
  public void setHalfLife(double seconds) {
    if (!(seconds >= 0)) {
      throw new IllegalArgumentException("A half-life is 0 seconds or more, not " + seconds);
    }
    halfLife = seconds;
  }

  /** Returns how many screen pixels wide a plane pixel is. */
  public int zoom() {
    return zoom;
  }

  /** Sets the zoom, held to 1..64, which {@link #apply} hands on to the layer. */
  public void setZoom(int screenPixelsPerPixel) {
    zoom = Math.clamp(screenPixelsPerPixel, 1, Layer.MAX_ZOOM);
  }

  /** Shifts the picture by so many plane pixels, leaving the position and its easing alone. */
  public void setShake(double x, double y) {
    shakeX = x;
    shakeY = y;
  }

  /** Zooms a layer and scrolls it to the pixel. All that follows answers for this picture. */
  public void apply(Layer layer, Size screenSize) {
    screen = screenSize;
    cell = layer.font().cell();
    shownZoom = zoom;
    left = (long) Math.floor((across.shown + shakeX) * zoom) - screen.width() / 2;
    top = (long) Math.floor((down.shown + shakeY) * zoom) - screen.height() / 2;
    layer.setZoom(zoom);
    layer.setScrolling(true);
    layer.setOffset(
        -Math.floorMod(left, cell.width() * zoom), -Math.floorMod(top, cell.height() * zoom));
  }

  /** Returns the plane's cell that is in the layer's top left cell. */
  public Point topLeftCell() {
    return new Point(leftCell(), topCell());
  }

  /** Returns the column of {@link #topLeftCell}. */
  public int leftCell() {
    return (int) Math.floorDiv(left, cell.width() * shownZoom);
  }

  /** Returns the row of {@link #topLeftCell}. */
  public int topCell() {
    return (int) Math.floorDiv(top, cell.height() * shownZoom);
  }

  /** Returns the layer's cell that shows a point of the plane. */
  public Point worldToCell(Vector2 point) {
    return new Point(
        (int) (Math.floor(point.x() / cell.width()) - leftCell()),
        (int) (Math.floor(point.y() / cell.height()) - topCell()));
  }

  /** Returns the layer's pixel that shows a point of the plane, for {@code drawAtPixel}. */
  public Point worldToPixel(Vector2 point) {
    return new Point(
        (int) (Math.floor(point.x()) - (double) leftCell() * cell.width()),
        (int) (Math.floor(point.y()) - (double) topCell() * cell.height()));
  }

  /** Returns where a point of the plane is on the screen. */
  public Vector2 worldToScreen(Vector2 point) {
    return new Vector2(point.x() * shownZoom - left, point.y() * shownZoom - top);
  }

  /** Returns the point of the plane at a position on the screen. */
  public Vector2 screenToWorld(Vector2 point) {
    return new Vector2((point.x() + left) / shownZoom, (point.y() + top) / shownZoom);
  }

  /** Returns the part of the plane that is on the screen, and so many pixels all round. */
  public Rect visible(int margin) {
    return new Rect(
        (int) Math.floorDiv(left, shownZoom) - margin,
        (int) Math.floorDiv(top, shownZoom) - margin,
        Math.ceilDiv(screen.width(), shownZoom) + 1 + 2 * margin,
        Math.ceilDiv(screen.height(), shownZoom) + 1 + 2 * margin);
  }

  /** Returns the plane position of the screen's middle, as last applied. */
  double middleX() {
    int half = screen.width() / 2;
    return (double) (left + half) / shownZoom;
  }

  double middleY() {
    int half = screen.height() / 2;
    return (double) (top + half) / shownZoom;
  }

  double x() {
    return across.position;
  }

  double y() {
    return down.position;
  }
}
