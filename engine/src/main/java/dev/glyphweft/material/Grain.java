package dev.glyphweft.material;

import dev.glyphweft.random.Noise;

/** Repeating noise, a value to a pixel, that roughens the edges of floods, smoke and flames. */
final class Grain {
  private static final int SIDE = 256;

  /** Billows some 20 pixels across, with finer ones on them. */
  private static final byte[] BILLOWS = billows();

  private Grain() {}

  /** Returns a value from -1 to 1. */
  static float at(int x, int y) {
    return whole(x, y) / 128f;
  }

  /** Returns the same from -128 to 127. */
  static int whole(int x, int y) {
    return BILLOWS[(y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))];
  }

  private static byte[] billows() {
    byte[] values = new byte[SIDE * SIDE];
    for (int i = 0; i < values.length; i++) {
      double x = i % SIDE / (double) SIDE;
      double y = Math.floorDiv(i, SIDE) / (double) SIDE;
      double noise =
          0.68 * Noise.seamless(1, x * 11, y * 11, 11, 11)
              + 0.32 * Noise.seamless(2, x * 29, y * 29, 29, 29);
      values[i] = (byte) Math.clamp((int) ((noise - 0.5) * 380), -128, 127);
    }
    return values;
  }
}
