package dev.glyphweft.math;

/**
 * A rectangle in world pixels that includes its left and top edges but not its right and bottom.
 */
public record Box(double x, double y, double width, double height) {
  /** Returns the square that reaches {@code radius} each way from a point. */
  public static Box around(Vector2 centre, double radius) {
    return new Box(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
  }

  /** Returns a box for feet: centred across the origin, and ending at it. */
  public static Box feet(double width, double height) {
    return new Box(-width / 2, -height, width, height);
  }

  /** Returns the right edge. */
  public double right() {
    return x + width;
  }

  /** Returns the bottom edge. */
  public double bottom() {
    return y + height;
  }

  /** Returns the middle. */
  public Vector2 centre() {
    return new Vector2(x + width / 2, y + height / 2);
  }

  /** Returns where this box is when it is measured from {@code position}. */
  public Box at(Vector2 position) {
    return new Box(x + position.x(), y + position.y(), width, height);
  }

  /** Returns this box with each side moved out by {@code margin}. */
  public Box grown(double margin) {
    return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  /** Returns whether a point lies inside. */
  public boolean contains(Vector2 point) {
    return point.x() >= x && point.y() >= y && point.x() < right() && point.y() < bottom();
  }

  /** Returns whether the boxes share any area. Touching is not enough. */
  public boolean overlaps(Box other) {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
}
