package dev.glyphweft.random;

/**
 * Randomness with no state: a seed and a position always give the same value, in any order and on
 * any thread. Smooth noise has features about one unit across, so divide positions by the size that
 * you want.
 */
public final class Noise {
  private Noise() {}

  /** Returns 64 well-mixed bits for a point of a grid. */
  public static long hash(long seed, long x, long y) {
    return hash(seed, x, y, 0);
  }

  /** Returns 64 well-mixed bits for a point of a grid in space. */
  public static long hash(long seed, long x, long y, long z) {
    return scramble(
        scramble(seed * 0xD1342543DE82EF95L + x * 0x9E3779B97F4A7C15L + 0x2545F4914F6CDD1DL)
            + y * 0xC2B2AE3D27D4EB4FL
            + z * 0x165667B19E3779F9L);
  }

  /** Returns a number from 0 up to 1 for a point of a grid, unrelated to its neighbours'. */
  public static double white(long seed, long x, long y) {
    return white(seed, x, y, 0);
  }

  /** Returns a number from 0 up to 1 for a point of a grid in space. */
  public static double white(long seed, long x, long y, long z) {
    return (double) (hash(seed, x, y, z) >>> 11) * 0x1p-53;
  }

  /** Returns value noise from 0 up to 1, which changes smoothly across the plane. */
  public static double smooth(long seed, double x, double y) {
    long column = floor(x);
    long row = floor(y);
    return patch(seed, column, column + 1, row, row + 1, 0, ease(x), ease(y));
  }

  /** Returns value noise from 0 up to 1, which changes smoothly through space. */
  public static double smooth(long seed, double x, double y, double z) {
    long column = floor(x);
    long row = floor(y);
    long layer = floor(z);
    double across = ease(x);
    double down = ease(y);
    return blend(
        patch(seed, column, column + 1, row, row + 1, layer, across, down),
        patch(seed, column, column + 1, row, row + 1, layer + 1, across, down),
        ease(z));
  }

  /** Returns value noise that repeats every {@code width} by {@code height} units. */
  public static double seamless(long seed, double x, double y, int width, int height) {
    int column = Math.floorMod(floor(x), width);
    int row = Math.floorMod(floor(y), height);
    return patch(seed, column, (column + 1) % width, row, (row + 1) % height, 0, ease(x), ease(y));
  }

  /**
   * Returns layers of value noise, each half the size and strength of the last, from 0 up to 1: the
   * usual stuff of terrain.
   */
  public static double fractal(long seed, double x, double y, int octaves) {
    if (octaves < 1 || octaves > 30) {
      throw new IllegalArgumentException("Noise has 1 to 30 octaves, not " + octaves);
    }
    double sum = 0;
    double total = 0;
    for (int octave = 0; octave < octaves; octave++) {
      double frequency = 1 << octave;
      sum += smooth(seed + octave * 0x632BE5ABL, x * frequency, y * frequency) / frequency;
      total += 1 / frequency;
    }
    return sum / total;
  }

  private static double patch(
      long seed, long left, long right, long top, long bottom, long z, double across, double down) {
    return blend(
        blend(white(seed, left, top, z), white(seed, right, top, z), across),
        blend(white(seed, left, bottom, z), white(seed, right, bottom, z), across),
        down);
  }

  private static long floor(double value) {
    return (long) Math.floor(value);
  }

  private static double ease(double position) {
    double part = position - Math.floor(position);
    return part * part * (3 - 2 * part);
  }

  private static double blend(double from, double to, double amount) {
    return from + (to - from) * amount;
  }

  private static long scramble(long bits) {
    long mixed = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 31;
  }
}
