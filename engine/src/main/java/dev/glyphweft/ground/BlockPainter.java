package dev.glyphweft.ground;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import dev.glyphweft.world.WorldMap;
import java.util.Arrays;

/** Works out the cells of blocks. */
final class BlockPainter {
  private final WorldMap map;
  private final Palette palette;

  BlockPainter(WorldMap map, Palette palette, CellFont font) {
    this.map = map;
    this.palette = palette;
  }

  void paint(GroundBlock block) {
    Size tile = map.tileCells();
    Arrays.fill(block.edges, (byte) GroundBlock.FAR);
    for (int i = 0; i < block.tiles.length; i++) {
      int x = block.x * GroundBlock.SIDE + i % GroundBlock.SIDE;
      int y = block.y * GroundBlock.SIDE + i / GroundBlock.SIDE;
      int id = map.tileId(Math.floorDiv(x, tile.width()), Math.floorDiv(y, tile.height()));
      block.tiles[i] = (char) id;
      block.cells.copyCells(palette.textures[id], Palette.wrap(palette.textures[id], x, y), i, 1);
    }
  }
}
