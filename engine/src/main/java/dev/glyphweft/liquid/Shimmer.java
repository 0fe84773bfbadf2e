package dev.glyphweft.liquid;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.random.Noise;

/**
 * A liquid's texture with slow waves of light over it, and glints. The work is done once on the
 * texture, and not on each cell of the screen, so a sea costs no more than a pond.
 */
public final class Shimmer {
  /**
   * How many times a second the look changes. Between those, the picture's rows stay as they are.
   */
  static final int RATE = 15;

  private static final int CELLS_A_GLINT = 230;
  private static final int GLINT_TICKS = 17;
  private static final String GLINT = "..-+*+-.";

  private final CellBuffer source;
  private final CellBuffer shown;

  // Where each cell is in each of two waves, in 65,536ths of a turn.
  private final int[] swell;
  private final int[] cross;
  private final int[] washes;
  private long tick = Long.MIN_VALUE;

  /** Takes a seamless texture, which it leaves as it is. */
  public Shimmer(CellBuffer texture) {
    source = texture;
    shown = texture.copy();
    swell = wave(1, 1, 2);
    cross = wave(2, -2, 1);
    washes = new int[swell.length];
  }

  /** Returns the texture at a moment. The cells are good until the next call. */
  public CellBuffer at(double seconds) {
    long now = (long) Math.floor(seconds * RATE);
    if (now != tick) {
      tick = now;
      roll(swell, cross, washes, (int) (now * 700), (int) (now * 430));
      wash(source.foregrounds(), washes, shown.foregrounds());
      wash(source.backgrounds(), washes, shown.backgrounds());
      System.arraycopy(source.glyphs(), 0, shown.glyphs(), 0, washes.length);
      sparkle();
    }
    return shown;
  }

  private int[] wave(long seed, int across, int down) {
    int[] phases = new int[source.glyphs().length];
    for (int i = 0; i < phases.length; i++) {
      double x = i % source.width() / (double) source.width();
      double y = Math.floorDiv(i, source.width()) / (double) source.height();
      phases[i] =
          (int) (65536 * (across * x + down * y + 0.7 * Noise.seamless(seed, 3 * x, 3 * y, 3, 3)));
    }
    return phases;
  }

  /** Finds a gain for each cell, in 256ths, from the sum of two triangular waves. */
  private static void roll(int[] first, int[] second, int[] gains, int firstTurn, int secondTurn) {
    for (int i = 0; i < gains.length; i++) {
      int sum =
          Math.abs((first[i] - firstTurn) << 16 >> 16)
              + Math.abs((second[i] + secondTurn) << 16 >> 16);
      gains[i] = 256 + ((sum - 32768) * 26 >> 15);
    }
  }

  private static void wash(int[] from, int[] gains, int[] to) {
    for (int i = 0; i < to.length; i++) {
      int colour = from[i];
      int red = Math.min(255, (colour >> 16 & 255) * gains[i] >> 8);
      int green = Math.min(255, (colour >> 8 & 255) * gains[i] >> 8);
      int blue = Math.min(255, (colour & 255) * gains[i] >> 8);
      to[i] = (colour & 0xFF000000) | red << 16 | green << 8 | blue;
    }
  }

  private void sparkle() {
    for (int glint = 0; glint < Math.ceilDiv(washes.length, CELLS_A_GLINT); glint++) {
      long time = tick + glint * 7L;
      int age = Math.floorMod(time, GLINT_TICKS);
      int at = Math.floorMod(Noise.hash(3, glint, Math.floorDiv(time, GLINT_TICKS)), washes.length);
      int paper = shown.backgrounds()[at];
      // Lava's crust is dull: only its glowing cells spark.
      boolean dull = source.flags()[at] == 0 && Argb.red(paper) > Argb.blue(paper);
      if (age < GLINT.length() && Argb.alpha(paper) == 255 && !dull) {
        int strength = 255 - 22 * Math.abs(2 * age - GLINT.length());
        shown.glyphs()[at] = GLINT.charAt(age);
        shown.foregrounds()[at] = Argb.wash(paper, Argb.withAlpha(0xFFFFF4, strength));
      }
    }
  }
}
