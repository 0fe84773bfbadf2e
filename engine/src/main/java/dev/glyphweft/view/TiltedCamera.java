package dev.glyphweft.view;

import dev.glyphweft.math.Size;
import dev.glyphweft.world.WorldMap;

/** A camera south of its focus, leaning toward the ground. At the focus, things are their size. */
public final class TiltedCamera extends PerspectiveCamera {
  private static final int DISTANCES_SEEN = 6;

  /** How far the focus was moved to bring it onto a whole cell. */
  double roundingX;

  double roundingY;

  private final Angle lean = new Angle();

  TiltedCamera() {}

  @Override
  void aim(WorldMap map, Viewpoint viewpoint, double screenWidth) {
    double sine = lean.set(map.camera().lean()).sine;
    double cosine = lean.cosine;
    focal = map.camera().distance();
    far = DISTANCES_SEEN * focal;
    ahead = sine;
    aheadSlope = -cosine / focal;
    rise = -cosine;
    riseSlope = -sine / focal;
    // A step of less than a cell on the screen would have every ray land on other ground.
    Size cell = map.cellSize();
    double rowLength = cell.height() / cosine;
    eyeX = Math.rint(viewpoint.x / cell.width()) * cell.width();
    double focusY = Math.rint(viewpoint.y / rowLength) * rowLength;
    roundingX = eyeX - viewpoint.x;
    roundingY = focusY - viewpoint.y;
    eyeY = focusY + focal * sine;
    eyeHeight = focal * cosine;
    anchor(eyeX, focusY, cell);
  }

  @Override
  double order(double x, double y) {
    return y;
  }
}
