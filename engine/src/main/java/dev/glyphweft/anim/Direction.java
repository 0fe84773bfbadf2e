package dev.glyphweft.anim;

/** The eight ways to face on the screen, clockwise from up. */
public enum Direction {
  /** Away from the viewer. */
  UP(0, -1),
  /** Between up and right. */
  UP_RIGHT(1, -1),
  /** To the right. */
  RIGHT(1, 0),
  /** Between down and right. */
  DOWN_RIGHT(1, 1),
  /** Towards the viewer. */
  DOWN(0, 1),
  /** Between down and left. */
  DOWN_LEFT(-1, 1),
  /** To the left. */
  LEFT(-1, 0),
  /** Between up and left. */
  UP_LEFT(-1, -1);

  private static final Direction[] ALL = values();

  /** The slope of 22.5 degrees, where a straight direction gives way to a diagonal. */
  private static final double DIAGONAL_SLOPE = Math.sqrt(2) - 1;

  private final int dx;
  private final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /**
   * Returns the direction nearest to a movement, x right and y down, or {@code still} if there is
   * none. Among four ways, an exact diagonal counts as left or right.
   */
  public static Direction towards(double x, double y, boolean eightWay, Direction still) {
    double across = Math.abs(x);
    double along = Math.abs(y);
    if (!(across + along > 0)) {
      return still;
    }
    if (eightWay && Math.min(across, along) > Math.max(across, along) * DIAGONAL_SLOPE) {
      Direction right = y < 0 ? UP_RIGHT : DOWN_RIGHT;
      return x < 0 ? right.mirrored() : right;
    }
    if (across >= along) {
      return x < 0 ? LEFT : RIGHT;
    }
    return y < 0 ? UP : DOWN;
  }

  /** Returns -1 for leftwards, 1 for rightwards, and otherwise 0. */
  public int dx() {
    return dx;
  }

  /** Returns -1 for upwards, 1 for downwards, and otherwise 0. */
  public int dy() {
    return dy;
  }

  /** Returns the heading in degrees: 0 is up and 90 right. */
  public double heading() {
    return ordinal() * 45.0;
  }

  /** Returns this direction with left and right swapped. */
  public Direction mirrored() {
    return ALL[Math.floorMod(-ordinal(), ALL.length)];
  }

  /** Returns the direction so many eighths of a turn clockwise from this one. */
  public Direction turned(int eighths) {
    return ALL[Math.floorMod((long) ordinal() + eighths, ALL.length)];
  }
}
