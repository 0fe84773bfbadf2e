package dev.glyphweft.math;

/** A whole-number position in cells or pixels, x to the right and y down. */
public record Point(int x, int y) {
  /** The origin. */
  public static final Point ZERO = new Point(0, 0);

  /** Returns this point moved by {@code dx} and {@code dy}. */
  public Point plus(int dx, int dy) {
    return new Point(x + dx, y + dy);
  }
}
