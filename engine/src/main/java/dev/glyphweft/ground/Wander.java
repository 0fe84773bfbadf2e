package dev.glyphweft.ground;

import dev.glyphweft.math.Size;
import dev.glyphweft.random.Noise;

/** The smooth noise that pushes borders off the tile grid, for the cells of one block. */
final class Wander {
  private static final int SHIFT = 2;
  private static final int SPACING = 1 << SHIFT;
  private static final int POINTS = GroundBlock.SIDE / SPACING + 1;

  /** The farthest push, in tiles. Much more, and what is seen would belie what is solid. */
  private static final double REACH = 0.36;

  /** Seen from the side, feet would hang in the air over every dip. */
  private static final double SKYLINE_REACH = 0.1;

  /** Tiles to push a cell across and down, and how much wider than usual a band is there. */
  final float[] across = new float[POINTS * POINTS];

  final float[] down = new float[POINTS * POINTS];
  final float[] swell = new float[POINTS * POINTS];

  private final Size tile;
  private final double reach;

  Wander(Size tileCells, boolean hasSky) {
    reach = hasSky ? SKYLINE_REACH : REACH;
    tile = tileCells;
  }

  /** Samples the noise every few cells. Blocks share the samples along their sides. */
  void cover(int cellX, int cellY) {
    for (int i = 0; i < across.length; i++) {
      double x = ((double) cellX + (i % POINTS << SHIFT)) / tile.width();
      double y = ((double) cellY + (i / POINTS << SHIFT)) / tile.height();
      across[i] = push(1, x, y);
      down[i] = push(3, x, y);
      swell[i] = (float) (0.55 + 0.9 * Noise.smooth(5, x * 0.47, y * 0.47));
    }
  }

  /** Returns one of the fields at a cell of the block. */
  static float at(float[] field, int x, int y) {
    int i = (y >> SHIFT) * POINTS + (x >> SHIFT);
    float right = (x & (SPACING - 1)) / (float) SPACING;
    float upper = field[i] + (field[i + 1] - field[i]) * right;
    float lower = field[i + POINTS] + (field[i + POINTS + 1] - field[i + POINTS]) * right;
    return upper + (lower - upper) * (y & (SPACING - 1)) / SPACING;
  }

  private float push(long seed, double x, double y) {
    double bends = Noise.smooth(seed, x * 0.43, y * 0.43);
    double bumps = Noise.smooth(seed + 1, x * 1.13, y * 1.13);
    return (float) (2 * reach * (0.68 * bends + 0.32 * bumps - 0.5));
  }
}
