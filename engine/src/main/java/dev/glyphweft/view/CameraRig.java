package dev.glyphweft.view;

import dev.glyphweft.math.Vector2;
import dev.glyphweft.raster.Layer;
import dev.glyphweft.raster.Screen;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.world.WorldMap;

/** Keeps a view's projection and its camera over the plane pointed at one place. */
final class CameraRig {
  /** After a move this long, all that is put off in a steady frame is done at once. */
  private static final double CUT_PIXELS = 200;

  final Camera camera = new Camera();
  final Viewpoint viewpoint = new Viewpoint();
  Projection projection;

  /** Whether the next picture will be unlike the last. */
  boolean cut = true;

  /** Eases the focus of the tilted view, whose own camera has to stay on whole cells. */
  private final Camera easing = new Camera();

  private final WorldMap map;
  private final Screen screen;
  private final Layer layer;
  private final Spot spot = new Spot();
  private final double[] area = new double[4];

  CameraRig(ViewKind kind, WorldMap map, Screen screen, Layer layer) {
    this.map = map;
    this.screen = screen;
    this.layer = layer;
    projection =
        switch (kind) {
          case TOP_DOWN, OVERHEAD, SIDE -> FlatProjection.plain(kind == ViewKind.TOP_DOWN);
          case ISOMETRIC -> IsoProjection.of(map);
          case TILTED -> new TiltedCamera();
          case FIRST_PERSON, THIRD_PERSON -> new EyeCamera(kind == ViewKind.THIRD_PERSON);
        };
    camera.setZoom(layer.zoom());
  }

  void look(Vector2 at, double heading, double pitch) {
    easing.setPosition(at);
    point(at.x(), at.y(), heading, pitch, Double.POSITIVE_INFINITY);
    if (projection instanceof FlatProjection) {
      projection.place(at.x(), at.y(), 0, spot);
      camera.setPosition(spot.x, spot.y);
    }
    settle();
  }

  void follow(double x, double y, double heading, double pitch, double dt) {
    if (projection instanceof TiltedCamera) {
      easing.setHalfLife(camera.halfLife());
      easing.follow(x, y, dt);
      point(easing.x(), easing.y(), heading, pitch, dt);
    } else {
      point(x, y, heading, pitch, dt);
    }
    if (projection instanceof FlatProjection) {
      projection.place(x, y, 0, spot);
      camera.follow(spot.x, spot.y, dt);
    }
    settle();
  }

  /** Returns false if art of a reach, never drawn below a scale, is sure to be off the screen. */
  boolean mayShow(double x, double y, double reach, double leastScale) {
    if (!projection.place(x, y, 0, spot)
        || (projection instanceof PerspectiveCamera lens && spot.depth > lens.far)) {
      return false;
    }
    double margin = reach * Math.max(leastScale, spot.scale * 1.3);
    return Math.abs(spot.x - camera.middleX()) < halfWidth() + margin
        && Math.abs(spot.y - camera.middleY()) < halfHeight() + margin;
  }

  private void point(double x, double y, double heading, double pitch, double dt) {
    cut |= Math.abs(x - viewpoint.x) + Math.abs(y - viewpoint.y) > CUT_PIXELS;
    viewpoint.x = x;
    viewpoint.y = y;
    viewpoint.heading = heading;
    viewpoint.pitch = pitch;
    if (projection instanceof EyeCamera eye) {
      eye.recovery = dt;
    }
  }

  void settle() {
    if (projection instanceof PerspectiveCamera lens) {
      lens.aim(map, viewpoint, (double) screen.size().width() / camera.zoom());
      camera.setPosition(lens.anchorX, lens.anchorY);
    }
    camera.apply(layer, screen.size());
  }

  private double halfWidth() {
    return screen.size().width() / 2.0 / camera.zoom() + layer.cellWidth();
  }

  private double halfHeight() {
    return screen.size().height() / 2.0 / camera.zoom() + layer.cellHeight();
  }

  /**
   * Returns the left, top, right and bottom of the ground shown, in an array that is used again.
   */
  double[] findArea(double margin) {
    double x = camera.middleX();
    double y = camera.middleY();
    projection.findArea(x - halfWidth(), y - halfHeight(), x + halfWidth(), y + halfHeight(), area);
    // Art reaches further over ground that is foreshortened.
    double grown =
        projection instanceof FlatProjection && !(projection instanceof IsoProjection)
            ? margin
            : 1.5 * margin;
    area[0] -= grown;
    area[1] -= grown;
    area[2] += grown;
    area[3] += grown;
    return area;
  }
}
