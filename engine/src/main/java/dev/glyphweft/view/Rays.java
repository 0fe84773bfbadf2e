package dev.glyphweft.view;

/**
 * The lines of sight through one row of the latest picture. A cell's position follows from its
 * column and its depth, so a pass can work on a row at a time without the record's planes of
 * positions. Keep one and {@link #aim} it again, to allocate nothing.
 */
public final class Rays {
  /** One coordinate: {@code start + column * across + depth * (along + column * spread)}. */
  public static final class Axis {
    private float start;
    private float across;
    private float along;
    private float spread;

    private Axis() {}

    /** Returns the coordinate that a column sees at a depth. */
    public float at(float column, float depth) {
      return column * across + start + (column * spread + along) * depth;
    }

    /** Returns the coordinate of the first column at no depth. */
    public float start() {
      return start;
    }

    /** Returns what each column adds. */
    public float across() {
      return across;
    }

    /** Returns what each pixel of depth adds in the first column. */
    public float along() {
      return along;
    }

    /** Returns what each column adds to {@link #along}. */
    public float spread() {
      return spread;
    }

    void set(double first, double perColumn, double perDepth, double perBoth) {
      start = (float) first;
      across = (float) perColumn;
      along = (float) perDepth;
      spread = (float) perBoth;
    }
  }

  final Axis x = new Axis();
  final Axis y = new Axis();
  final Axis height = new Axis();
  double rightX = 1;
  double rightY;
  double forwardX;
  double forwardY;
  private float groundDepth;

  /** Makes rays that have not been aimed. */
  public Rays() {}

  /** Turns to a row of a record. */
  public Rays aim(CellRecord record, int row) {
    groundDepth = record.aim(row, this);
    return this;
  }

  /** Returns the distance east of the record's origin. */
  public Axis x() {
    return x;
  }

  /** Returns the distance south of the record's origin. */
  public Axis y() {
    return y;
  }

  /** Returns the height above the ground. */
  public Axis height() {
    return height;
  }

  /** Returns the depth of bare ground in this row, or {@link CellRecord#SKY_DEPTH}. */
  public float groundDepth() {
    return groundDepth;
  }

  /** Returns how far east a pixel to the right in standing art is. */
  public double rightX() {
    return rightX;
  }

  /** Returns how far south a pixel to the right in standing art is. */
  public double rightY() {
    return rightY;
  }

  /** Returns the eastward part of the level way that the view faces. */
  public double forwardX() {
    return forwardX;
  }

  /** Returns the southward part of the level way that the view faces. */
  public double forwardY() {
    return forwardY;
  }

  /**
   * Returns whether things stand up. In the overhead and side views they lie in the world's plane,
   * which then has no heights and no way forward.
   */
  public boolean upright() {
    return forwardX != 0 || forwardY != 0;
  }
}
