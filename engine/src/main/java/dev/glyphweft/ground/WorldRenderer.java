package dev.glyphweft.ground;

import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import dev.glyphweft.world.TileJournal;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldMap;
import org.jspecify.annotations.Nullable;

/**
 * A world's ground as cells. Each block of it is painted when first asked for, and again only when
 * a tile in or beside it changes or a texture is reloaded. What a cell shows depends on the world
 * alone, never on what was asked for before. Use it from the world's thread.
 */
public final class WorldRenderer {
  private static final int SIDE = GroundBlock.SIDE;
  private static final int SHIFT = GroundBlock.SHIFT;

  /** How many tiles away a tile still bears on the ground. */
  static final int REACH = 3;

  /** The work done ahead in a frame: a dozen plain blocks, or one with a long border. */
  private static final int WORK_AHEAD = 12;

  private final WorldMap map;
  private final AssetStore assets;
  private final TileJournal journal;
  private final BlockCache cache = new BlockCache();
  private final TileJournal.Reader forgetter = this::forgetAround;
  private Palette palette;
  private BlockPainter painter;
  private long seen;
  private long work;
  private long artVersion;
  private long blocksPainted;

  /** Starts with no ground painted. */
  public WorldRenderer(WorldMap map, AssetStore assets) {
    this.map = map;
    this.assets = assets;
    journal = map.tileJournal();
    seen = journal.version();
    palette = new Palette(map, assets);
    painter = new BlockPainter(map, palette, assets.font());
    assets.follow(this, (ground, _) -> ground.checkArt());
  }

  /** Returns the world. */
  public WorldMap map() {
    return map;
  }

  /** Replaces all of {@code target} with the ground seen flat from a world cell at its top left. */
  public void drawGround(CellBuffer target, Point topLeftCell) {
    drawGround(target, topLeftCell.x(), topLeftCell.y());
  }

  /** Does the same, and prepares a little of the ground around it. */
  public void drawGround(CellBuffer target, int left, int top) {
    int width = target.width();
    int height = target.height();
    for (int y = 0; y < height; y += SIDE - ((top + y) & (SIDE - 1))) {
      int rows = Math.min(height - y, SIDE - ((top + y) & (SIDE - 1)));
      for (int x = 0; x < width; x += SIDE - ((left + x) & (SIDE - 1))) {
        int columns = Math.min(width - x, SIDE - ((left + x) & (SIDE - 1)));
        CellBuffer from = blockAt(left + x, top + y).cells;
        int start = GroundBlock.index(left + x, top + y);
        for (int row = 0; row < rows; row++) {
          target.copyCells(from, start + row * SIDE, (y + row) * width + x, columns);
        }
      }
    }
    prepare(left - SIDE, top - SIDE, width + 2 * SIDE, height + 2 * SIDE);
  }

  /** Returns the block that holds a world cell, at {@link GroundBlock#index}. */
  public GroundBlock blockAt(int cellX, int cellY) {
    catchUp();
    GroundBlock block = cache.find(cellX >> SHIFT, cellY >> SHIFT);
    return block == null ? paint(cellX >> SHIFT, cellY >> SHIFT) : block;
  }

  /** Does as {@link #blockAt} does, but returns null rather than paint the block. */
  public @Nullable GroundBlock paintedBlockAt(int cellX, int cellY) {
    catchUp();
    return cache.find(cellX >> SHIFT, cellY >> SHIFT);
  }

  /** Copies a world cell to an index of {@code target}, and returns the id of the type it shows. */
  public int copyCell(int cellX, int cellY, CellBuffer target, int index) {
    GroundBlock block = blockAt(cellX, cellY);
    int from = GroundBlock.index(cellX, cellY);
    copy(block.cells, from, target, index);
    return block.tiles[from];
  }

  /**
   * Does the same, but away from borders and joins takes the cell from another place in the type's
   * texture. The isometric view gives its plane cell, so that textures are not skewed.
   */
  public int copyCell(
      int cellX, int cellY, int textureX, int textureY, CellBuffer target, int index) {
    GroundBlock block = blockAt(cellX, cellY);
    int from = GroundBlock.index(cellX, cellY);
    if (block.painted[from]) {
      copy(block.cells, from, target, index);
    } else {
      CellBuffer texture = palette.textures[block.tiles[from]];
      copy(texture, Palette.wrap(texture, textureX, textureY), target, index);
    }
    return block.tiles[from];
  }

  /** Returns the tile type that a world cell shows. */
  public TileType typeAt(int cellX, int cellY) {
    return map.tileType(blockAt(cellX, cellY).tiles[GroundBlock.index(cellX, cellY)]);
  }

  /** Returns the cells of a tile type's texture, to read. They are never empty. */
  public CellBuffer texture(int tileId) {
    catchUp();
    return palette.textures[tileId];
  }

  /** Returns the cells of the sides of a tile type, to read. They are never empty. */
  public CellBuffer face(int tileId) {
    catchUp();
    return palette.faces[tileId];
  }

  /** Returns the cells of a tile type's ceiling, to read, if it has one. */
  public @Nullable CellBuffer ceiling(int tileId) {
    catchUp();
    return palette.ceilings[tileId];
  }

  /** Returns a number that changes whenever any art, or the world's definition, is replaced. */
  public long artVersion() {
    catchUp();
    return artVersion;
  }

  /** Returns how many blocks have been painted so far. */
  public long blocksPainted() {
    return blocksPainted;
  }

  /**
   * Does a small, fixed amount of the work that an area of world cells will need. Call it each
   * frame for somewhat more than is seen, and new land never arrives all at once.
   */
  public void prepare(int left, int top, int width, int height) {
    catchUp();
    Size cell = map.cellSize();
    double marginX = (REACH + 2.0) * map.tileSize().width() + SIDE * cell.width();
    double marginY = (REACH + 2.0) * map.tileSize().height() + SIDE * cell.height();
    double x = (double) left * cell.width();
    double y = (double) top * cell.height();
    if (map.prepare(
        x - marginX,
        y - marginY,
        x + (double) width * cell.width() + marginX,
        y + (double) height * cell.height() + marginY)) {
      return;
    }
    long enough = work + WORK_AHEAD;
    for (int row = top >> SHIFT; row <= (top + height - 1) >> SHIFT; row++) {
      for (int column = left >> SHIFT; column <= (left + width - 1) >> SHIFT; column++) {
        if (cache.find(column, row) == null) {
          paint(column, row);
          if (work >= enough) {
            return;
          }
        }
      }
    }
  }

  private static void copy(CellBuffer source, int from, CellBuffer target, int to) {
    target.setAt(
        to,
        source.glyphs()[from],
        source.foregrounds()[from],
        source.backgrounds()[from],
        source.flags()[from]);
  }

  private GroundBlock paint(int x, int y) {
    GroundBlock block = cache.claim(x, y);
    work += painter.paint(block);
    block.serial = blocksPainted++;
    return block;
  }

  private void catchUp() {
    if (seen != journal.version()) {
      if (!journal.replay(seen, forgetter)) {
        startAgain();
      }
      seen = journal.version();
    }
  }

  private void checkArt() {
    if (palette.isStale()) {
      startAgain();
    }
  }

  private void startAgain() {
    palette = new Palette(map, assets);
    painter = new BlockPainter(map, palette, assets.font());
    cache.forgetAll();
    artVersion++;
  }

  private void forgetAround(int tileX, int tileY) {
    Size tile = map.tileCells();
    int lastX = ((tileX + REACH + 1) * tile.width() - 1) >> SHIFT;
    int lastY = ((tileY + REACH + 1) * tile.height() - 1) >> SHIFT;
    for (int y = ((tileY - REACH) * tile.height()) >> SHIFT; y <= lastY; y++) {
      for (int x = ((tileX - REACH) * tile.width()) >> SHIFT; x <= lastX; x++) {
        cache.forget(x, y);
      }
    }
  }
}
