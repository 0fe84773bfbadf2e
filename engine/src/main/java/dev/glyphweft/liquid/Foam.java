package dev.glyphweft.liquid;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.random.Noise;
import dev.glyphweft.world.TileAnimation;

/** Lines of foam that roll in to a shore and fade as they land. */
final class Foam {
  /** How many pixels out from the shore a line starts. */
  static final int REACH = 16;

  /** Stretches of shore are out of step with each other in this many degrees. */
  private static final int LAGS = 32;

  private static final int SIDE = 64;
  private static final byte[] LAG = grain(5, 3, LAGS);
  private static final byte[] GAPS = grain(6, 14, 256);

  private final int colour;
  private final double period;

  /** How thick the foam is, by lag and by pixels from the shore. */
  private final int[] thickness = new int[LAGS * REACH];

  Foam(TileAnimation animation) {
    colour = animation.shore().argb();
    period = animation.waves();
  }

  void roll(double seconds) {
    for (int lag = 0; lag < LAGS && Argb.alpha(colour) > 0 && period > 0; lag++) {
      double turns = seconds / period + 0.5 * lag / LAGS;
      double way = turns - Math.floor(turns);
      double line = 1 + (REACH - 4) * (1 - way);
      double strength = Math.min(1, Math.min(way * 4, (1 - way) * 6)) * Argb.alpha(colour);
      for (int out = 0; out < REACH; out++) {
        // Its front is sharp, and it trails off behind.
        double share = 1 - (out < line ? (line - out) / 2.6 : (out - line) / 4.4);
        thickness[lag * REACH + out] = (int) (Math.max(0, share) * strength);
      }
    }
  }

  /** Lays foam on a cell that shows a world cell so many pixels from the shore. */
  void draw(CellBuffer cells, int at, int cellX, int cellY, int out) {
    int place = (cellY & (SIDE - 1)) * SIDE + (cellX & (SIDE - 1));
    int thick =
        Math.min(255, thickness[LAG[place] * REACH + out] * (200 + (GAPS[place] & 255)) >> 8);
    if (thick > 48) {
      int paper = cells.backgrounds()[at];
      cells.glyphs()[at] = thick > 170 ? '=' : thick > 100 ? '~' : '-';
      cells.foregrounds()[at] = Argb.wash(paper, Argb.withAlpha(colour, Math.min(255, thick + 50)));
      cells.backgrounds()[at] = Argb.wash(paper, Argb.withAlpha(colour, thick * thick / 280));
    }
  }

  private static byte[] grain(long seed, int features, int levels) {
    byte[] values = new byte[SIDE * SIDE];
    double scale = (double) features / SIDE;
    for (int i = 0; i < values.length; i++) {
      double noise =
          Noise.seamless(
              seed, i % SIDE * scale, Math.floorDiv(i, SIDE) * scale, features, features);
      values[i] = (byte) Math.clamp((int) (noise * levels), 0, levels - 1);
    }
    return values;
  }
}
