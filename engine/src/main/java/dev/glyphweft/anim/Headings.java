package dev.glyphweft.anim;

import dev.glyphweft.math.Vector2;

/** Sums with headings, which are degrees clockwise from up the screen. */
public final class Headings {
  /** How many headings art is drawn at. */
  public static final int COUNT = 32;

  /** The degrees from one drawn heading to the next. */
  public static final double STEP = 360.0 / COUNT;

  private Headings() {}

  /** Returns the same heading from 0 up to, but not including, 360. */
  public static double normalize(double heading) {
    double turned = heading % 360;
    return turned < 0 ? (turned + 360) % 360 : turned + 0.0;
  }

  /** Returns the heading of a movement, x right and y down. No movement gives 0. */
  public static double fromVector(Vector2 movement) {
    return fromVector(movement.x(), movement.y());
  }

  /** Returns the heading of a movement, x right and y down. No movement gives 0. */
  public static double fromVector(double x, double y) {
    return x == 0 && y == 0 ? 0 : normalize(StrictMath.toDegrees(StrictMath.atan2(x, -y)));
  }

  /** Returns the way that a heading points, as a vector of length 1. */
  public static Vector2 toVector(double heading) {
    double angle = StrictMath.toRadians(normalize(heading));
    return new Vector2(StrictMath.sin(angle), -StrictMath.cos(angle));
  }

  /** Returns the number of the nearest drawn heading, 0 to 31. */
  public static int nearest(double heading) {
    return (int) Math.round(normalize(heading) / STEP) % COUNT;
  }

  /** Returns how far apart two headings are, 0 to 180. */
  public static double between(double one, double other) {
    return Math.abs(turn(one, other));
  }

  /** Returns the shorter turn from one heading to another: clockwise up to 180, or negative. */
  public static double turn(double from, double to) {
    double clockwise = normalize(to - from);
    return clockwise > 180 ? clockwise - 360 : clockwise;
  }
}
