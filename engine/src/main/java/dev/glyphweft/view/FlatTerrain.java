package dev.glyphweft.view;

import dev.glyphweft.ground.GroundBlock;
import dev.glyphweft.ground.WorldRenderer;
import java.util.Arrays;

/** The ground as it is cached: for the top-down, overhead and side views. */
record FlatTerrain(WorldRenderer ground, TileLooks looks) implements Terrain {
  @Override
  public void draw(Frame frame) {
    ground.drawGround(frame.cells, frame.leftCell, frame.topCell);
    for (int row = 0; row < frame.rows; row++) {
      int y = frame.topCell + row;
      for (int column = 0; column < frame.columns; ) {
        int x = frame.leftCell + column;
        int count =
            Math.min(frame.columns - column, GroundBlock.SIDE - (x & (GroundBlock.SIDE - 1)));
        char[] tiles = ground.blockAt(x, y).tiles();
        System.arraycopy(
            tiles, GroundBlock.index(x, y), frame.tiles, row * frame.columns + column, count);
        column += count;
      }
    }
    recordFromTiles(frame, looks);
  }

  /** Fills in the depths and surfaces of a frame that shows only level ground. */
  static void recordFromTiles(Frame frame, TileLooks looks) {
    for (int row = 0; row < frame.rows; row++) {
      int first = row * frame.columns;
      Arrays.fill(frame.depths, first, first + frame.columns, frame.groundDepths[row]);
    }
    char[] tiles = frame.tiles;
    byte[] surfaces = frame.surfaces;
    byte[] ofTile = looks.surfaces;
    for (int i = 0; i < tiles.length; i++) {
      surfaces[i] = ofTile[tiles[i]];
    }
  }
}
