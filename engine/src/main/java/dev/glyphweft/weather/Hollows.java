package dev.glyphweft.weather;

import dev.glyphweft.random.Noise;
import java.util.Arrays;

/**
 * The lie of the land, which repeats: where water and snow gather first. Levels from 0 to 255 are
 * equally common, so a level is also a share of the ground. Enlarged, it shapes fog and cloud too.
 */
final class Hollows {
  static final int COLUMNS = 512;
  static final int ROWS = 256;

  // The pixels of the world to each entry. With the usual cell, a row of the picture is a copy.
  static final int WIDTH = 3;
  static final int HEIGHT = 4;

  private static final byte[] LEVELS = make();

  private Hollows() {}

  /** Returns the level at a world position. */
  static int at(double x, double y) {
    return entry((int) (long) Math.floor(x / WIDTH), (int) (long) Math.floor(y / HEIGHT));
  }

  /** Returns the level from 0 to 1 between entries, at a place in 256ths of an entry. */
  static float smooth(int u, int v) {
    int column = u >> 8;
    int row = v >> 8;
    int across = u & 255;
    int above = entry(column, row) * (256 - across) + entry(column + 1, row) * across;
    int below = entry(column, row + 1) * (256 - across) + entry(column + 1, row + 1) * across;
    return (above * 256 + (below - above) * (v & 255)) * (1f / (255 << 16));
  }

  /** Reads the levels at even steps along a line of the world. */
  static void read(double x, double y, double stepX, double stepY, byte[] into, int count) {
    // In 65,536ths of an entry, which wrap as the entries do.
    int u = (int) (long) Math.floor(x / WIDTH * 65536);
    int v = (int) (long) Math.floor(y / HEIGHT * 65536);
    int stepU = (int) Math.round(stepX / WIDTH * 65536);
    int stepV = (int) Math.round(stepY / HEIGHT * 65536);
    if (stepU == 65536 && stepV == 0) {
      int first = (v >> 16 & ROWS - 1) * COLUMNS;
      for (int i = 0, column = u >> 16 & COLUMNS - 1, run; i < count; i += run, column = 0) {
        run = Math.min(count - i, COLUMNS - column);
        System.arraycopy(LEVELS, first + column, into, i, run);
      }
      return;
    }
    for (int i = 0; i < count; i++, u += stepU, v += stepV) {
      into[i] = (byte) entry(u >> 16, v >> 16);
    }
  }

  private static int entry(int column, int row) {
    return LEVELS[(row & ROWS - 1) * COLUMNS + (column & COLUMNS - 1)] & 255;
  }

  private static byte[] make() {
    int[] heights = new int[COLUMNS * ROWS];
    int[] below = new int[4097];
    for (int i = 0; i < heights.length; i++) {
      int row = i / COLUMNS;
      double x = (double) (i % COLUMNS) / COLUMNS;
      double y = (double) row / ROWS;
      // Each octave leans by whole repeats, which hides the noise's own grid.
      double height =
          0.56 * Noise.seamless(1, (x + y) * 19, y * 17, 19, 17)
              + 0.3 * Noise.seamless(2, x * 43, (y - x) * 31, 43, 31)
              + 0.14 * Noise.seamless(3, x * 101, y * 83, 101, 83);
      heights[i] = (int) (height * 4095);
      below[heights[i] + 1]++;
    }
    Arrays.parallelPrefix(below, Integer::sum);
    byte[] levels = new byte[heights.length];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (byte) (below[heights[i]] * 256 / heights.length);
    }
    return levels;
  }
}
