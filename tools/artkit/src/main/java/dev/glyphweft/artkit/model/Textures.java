package dev.glyphweft.artkit.model;

import dev.glyphweft.random.Noise;

/** Patterns that are bold enough to outlast fitting. Sizes are in the model's pixels. */
public final class Textures {
  private Textures() {}

  /** Returns soft blotches about {@code size} across, up to {@code strength} tones either way. */
  public static Texture mottled(double size, double strength) {
    return (p, _) -> strength * (2 * Noise.smooth(1, p.x() / size, p.y() / size, p.z() / size) - 1);
  }

  /** Returns upright streaks, as of bark, straw or hair. */
  public static Texture grain(double width, double strength) {
    return (p, _) ->
        strength * (2 * Noise.smooth(2, p.x() / width, p.y() / width / 7, p.z() / width) - 1);
  }

  /** Returns upright boards, each its own shade, with dark joints. */
  public static Texture planks(double width) {
    return (p, normal) -> board(across(p, normal) / width, width);
  }

  /** Returns level boards. */
  public static Texture boards(double width) {
    return (p, normal) -> board(up(p, normal) / width, width);
  }

  /** Returns {@code count} boards around the y axis, as of a barrel. */
  public static Texture staves(int count) {
    return (p, _) -> board(around(p) * count + 0.5, 4.5);
  }

  /** Returns courses of blocks with dark mortar and lit upper edges. */
  public static Texture blocks(double width, double height) {
    return (p, normal) -> block(across(p, normal), up(p, normal), width, height);
  }

  /** Returns courses of {@code count} blocks around the y axis, as of a well. */
  public static Texture roundBlocks(int count, double height) {
    return (p, normal) ->
        block(around(p) * count * 12, normal.y() > 0.8 ? height / 2 : p.y(), 12, height);
  }

  /** Returns overlapping rows of round-ended tiles; {@code rise} is a row's height up the roof. */
  public static Texture shingles(double width, double rise) {
    return (p, normal) -> {
      double along = (Math.abs(normal.x()) > Math.abs(normal.z()) ? p.z() : p.x()) / width;
      long row = (long) Math.floor(p.y() / rise);
      double shifted = along + (row & 1) * 0.5;
      double high = fraction(p.y() / rise);
      double side = fraction(shifted);
      double corner = Math.abs(side - 0.5) * 2;
      if (high < 0.25 + 0.3 * Math.max(0, corner - 0.7) / 0.3) {
        return -1.6;
      }
      double shade = Noise.white(3, (long) Math.floor(shifted), row);
      return (side * width < 1.05 ? -1.2 : high < 0.55 ? 0.45 : -0.1)
          + (shade < 0.2 ? -0.7 : shade > 0.85 ? 0.5 : 0);
    };
  }

  private static double board(double position, double width) {
    return fraction(position) * width < 1.05
        ? -1.3
        : 0.9 * Noise.white(4, (long) Math.floor(position), 0) - 0.4;
  }

  private static double block(double x, double y, double width, double height) {
    long row = (long) Math.floor(y / height);
    double column = x / width + (row & 1) * 0.5;
    double high = fraction(y / height) * height;
    if (high < 1.05 || fraction(column) * width < 1.05) {
      return -1.5;
    }
    return 1.3 * Noise.white(5, (long) Math.floor(column), row) - 0.7 + high / height * 0.5;
  }

  private static double across(Vector3 point, Vector3 normal) {
    return Math.abs(normal.x()) > 0.8 ? point.z() : point.x();
  }

  private static double up(Vector3 point, Vector3 normal) {
    return Math.abs(normal.y()) > 0.8 ? -point.z() : point.y();
  }

  private static double around(Vector3 point) {
    return StrictMath.atan2(point.x(), point.z()) / (2 * Math.PI);
  }

  private static double fraction(double value) {
    return value - Math.floor(value);
  }
}
