package dev.glyphweft.math;

/** A whole-number rectangle that includes its left and top edges but not its right and bottom. */
public record Rect(int x, int y, int width, int height) {
  /** Returns the first column past the rectangle. */
  public int right() {
    return Math.clamp((long) x + width, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** Returns the first row past the rectangle. */
  public int bottom() {
    return Math.clamp((long) y + height, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** Returns whether the rectangle has no area. */
  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  /** Returns whether a position lies inside. */
  public boolean contains(int atX, int atY) {
    return atX >= x && atY >= y && atX < right() && atY < bottom();
  }

  /** Returns the part that is also in {@code other}, which may be empty. */
  public Rect intersect(Rect other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    return new Rect(
        left,
        top,
        Math.clamp((long) Math.min(right(), other.right()) - left, 0, Integer.MAX_VALUE),
        Math.clamp((long) Math.min(bottom(), other.bottom()) - top, 0, Integer.MAX_VALUE));
  }
}
