package dev.glyphweft.math;

/** A width and height in cells or pixels, neither negative. */
public record Size(int width, int height) {
  /** Checks that neither side is negative. */
  public Size {
    if (width < 0 || height < 0) {
      throw new IllegalArgumentException("A size cannot be negative: " + width + "x" + height);
    }
  }

  /** Returns whether something of this size has room inside {@code other}. */
  public boolean fitsIn(Size other) {
    return width <= other.width && height <= other.height;
  }

  /** Returns this size with both sides multiplied. */
  public Size times(int factor) {
    return new Size(width * factor, height * factor);
  }

  /** Returns the size as the command line takes it, such as {@code 3x4}. */
  @Override
  public String toString() {
    return width + "x" + height;
  }
}
