package dev.glyphweft.view;

import dev.glyphweft.math.Vector2;
import org.jspecify.annotations.Nullable;

/** The geometry of a view: how the world lies on the plane that the {@link Camera} shows. */
abstract sealed class Projection permits FlatProjection, PerspectiveCamera {
  /** Finds where a point is drawn, and returns false if it is behind the camera. */
  abstract boolean place(double x, double y, double height, Spot out);

  /** Returns the ground at a point of the plane, or null above the horizon. */
  abstract @Nullable Vector2 groundAt(double planeX, double planeY);

  /** Returns a number by which things are sorted, the last drawn having the greatest. */
  abstract double order(double x, double y);

  /** Returns the step in the world that looks like a step on the screen, and is as long. */
  abstract Vector2 stepFor(Vector2 onScreen);

  /** Returns the heading that something at a position shows the camera. */
  double seen(double heading, double x, double y) {
    return heading;
  }

  /** Finds the left, top, right and bottom of the ground in a part of the plane. */
  abstract void findArea(double left, double top, double right, double bottom, double[] sides);

  /** Sets the record's origin, and the depth of the bare ground in each row. */
  abstract void begin(Frame frame);

  /** Returns the depth, in one row of the frame, of something upright whose feet are at a spot. */
  abstract double uprightDepth(Frame frame, Spot feet, int row);

  /** Finds where a row meets a level, and returns false if it does not within sight. */
  abstract boolean level(Frame frame, int row, double height, LevelRow out);

  /** Sets the lines of sight through a row. */
  abstract void aim(Frame frame, int row, Rays rays);
}
