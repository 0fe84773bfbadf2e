package dev.glyphweft.ground;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.world.WorldMap;
import java.util.Arrays;

/** The tiles in and around one block, and how strongly each claims the ground near it. */
final class TileWindow {
  /** The vote of a square tile, which keeps to its own square. */
  static final int NO_VOTE = -1;

  /** The rival of a tile that has several, or is square. */
  static final int MANY = NO_VOTE;

  // Smoothing shrinks what is thin, so a tile with no like neighbour, or one, counts for more.
  private static final float[] MASSES = {1.75f, 1.3f, 1, 1, 1};

  final int width;
  final int height;
  final int[] ids;
  final int[] votes;
  final float[] masses;

  /** Whether no border runs through a tile or its neighbours. */
  final boolean[] calm;

  /** The one other type that votes around a tile: its own if none does, or else {@link #MANY}. */
  final int[] rivals;

  int left;
  int top;

  private final WorldMap map;
  private final Palette palette;

  TileWindow(WorldMap map, Palette palette) {
    this.map = map;
    this.palette = palette;
    width =
        Math.ceilDiv(GroundBlock.SIDE - 1, map.tileCells().width()) + 1 + 2 * WorldRenderer.REACH;
    height =
        Math.ceilDiv(GroundBlock.SIDE - 1, map.tileCells().height()) + 1 + 2 * WorldRenderer.REACH;
    ids = new int[width * height];
    votes = new int[ids.length];
    masses = new float[ids.length];
    calm = new boolean[ids.length];
    rivals = new int[ids.length];
  }

  /** Reads the tiles round the block whose first cell is given. */
  void read(int cellX, int cellY) {
    left = Math.floorDiv(cellX, map.tileCells().width()) - WorldRenderer.REACH;
    top = Math.floorDiv(cellY, map.tileCells().height()) - WorldRenderer.REACH;
    boolean uniform = true;
    for (int y = 0, i = 0; y < height; y++) {
      for (int x = 0; x < width; x++, i++) {
        ids[i] = map.tileId(left + x, top + y);
        votes[i] = palette.votes[ids[i]];
        uniform &= votes[i] == votes[0];
      }
    }
    Arrays.fill(calm, true);
    for (int y = 1; y < height - 1 && !uniform; y++) {
      for (int i = y * width + 1; i < (y + 1) * width - 1; i++) {
        weigh(i);
      }
    }
  }

  /**
   * Returns the cell of a texture that a type shows at a world cell near a border. Under a sky, a
   * texture one tile tall is a strip, such as turf, whose top or bottom row goes on past its tile:
   * repeating it would put soil above the grass.
   */
  int textureCell(int type, CellBuffer texture, int cellX, int cellY) {
    int rows = map.tileCells().height();
    if (!palette.hasSky || texture.height() != rows) {
      return Palette.wrap(texture, cellX, cellY);
    }
    int own =
        (Math.floorDiv(cellY, rows) - top) * width
            + Math.floorDiv(cellX, map.tileCells().width())
            - left;
    boolean beside = votes[own] == type || votes[own - 1] == type || votes[own + 1] == type;
    int nearest = 2 * Math.floorMod(cellY, rows) < rows ? rows - 1 : 0;
    return Palette.wrap(texture, cellX, beside ? cellY : nearest);
  }

  private void weigh(int i) {
    int rival = votes[i];
    for (int row = i - width; row <= i + width && rival != MANY; row += width) {
      for (int other = row - 1; other <= row + 1; other++) {
        if (differs(i, other) == 1 && votes[other] != rival) {
          rival = rival == votes[i] ? votes[other] : MANY;
        }
      }
    }
    rivals[i] = rival;
    calm[i] = rival == votes[i];
    masses[i] =
        MASSES[
            4
                - differs(i, i - 1)
                - differs(i, i + 1)
                - differs(i, i - width)
                - differs(i, i + width)];
  }

  private int differs(int tile, int other) {
    return votes[other] != votes[tile] && votes[other] != NO_VOTE ? 1 : 0;
  }
}
