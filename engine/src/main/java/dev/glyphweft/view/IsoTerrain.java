package dev.glyphweft.view;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.ground.WorldRenderer;
import dev.glyphweft.math.Size;
import dev.glyphweft.world.TileJournal;
import java.util.Arrays;
import java.util.stream.Stream;

/** The ground as diamonds, cached in blocks of the plane and redrawn only where tiles change. */
final class IsoTerrain implements Terrain {
  private static final int WIDTH = 64;
  private static final int HEIGHT = 48;

  /** How many tiles away a change of tile can move a border. */
  private static final int REACH = 4;

  private static final class Block {
    final CellBuffer cells = new CellBuffer(WIDTH, HEIGHT);
    final char[] tiles = new char[WIDTH * HEIGHT];
    int x;
    int y;
    boolean valid;
  }

  private final WorldRenderer ground;
  private final TileLooks looks;
  private final FlatProjection projection;
  private final Size cell;
  private final TileJournal.Reader forgetter = this::forgetAround;
  private final Spot spot = new Spot();
  private final double[] area = new double[4];

  /** A window a little larger than the screen, which wraps round as that moves. */
  private Block[] blocks = new Block[0];

  private int across;
  private int down;
  private long seen;

  IsoTerrain(WorldRenderer ground, TileLooks looks, FlatProjection projection) {
    this.ground = ground;
    this.looks = looks;
    this.projection = projection;
    cell = ground.map().cellSize();
  }

  @Override
  public void draw(Frame frame) {
    catchUp(frame);
    int firstX = Math.floorDiv(frame.leftCell, WIDTH);
    int firstY = Math.floorDiv(frame.topCell, HEIGHT);
    boolean mayPrepare = true;
    for (int y = firstY - 1; y < firstY - 1 + down; y++) {
      for (int x = firstX - 1; x < firstX - 1 + across; x++) {
        Block block = blocks[Math.floorMod(y, down) * across + Math.floorMod(x, across)];
        int left = x * WIDTH - frame.leftCell;
        int top = y * HEIGHT - frame.topCell;
        boolean shows = left > -WIDTH && left < frame.columns && top > -HEIGHT && top < frame.rows;
        if ((!block.valid || block.x != x || block.y != y) && (shows || mayPrepare)) {
          paint(block, x, y);
          mayPrepare = false;
        }
        if (shows) {
          copy(block, frame, left, top);
        }
      }
    }
    if (mayPrepare) {
      prepareGround(firstX, firstY);
    }
    recordFromTiles(frame);
  }

  private void catchUp(Frame frame) {
    TileJournal journal = ground.map().tileJournal();
    if (across != frame.columns / WIDTH + 4
        || down != frame.rows / HEIGHT + 4
        || !journal.replay(seen, forgetter)) {
      across = frame.columns / WIDTH + 4;
      down = frame.rows / HEIGHT + 4;
      blocks = Stream.generate(Block::new).limit((long) across * down).toArray(Block[]::new);
    }
    seen = journal.version();
  }

  private void prepareGround(int firstX, int firstY) {
    double width = WIDTH * cell.width();
    double height = HEIGHT * cell.height();
    projection.findArea(
        (firstX - 2) * width,
        (firstY - 2) * height,
        (firstX + across) * width,
        (firstY + down) * height,
        area);
    ground.prepare(
        (int) (area[0] / cell.width()),
        (int) (area[1] / cell.height()),
        (int) ((area[2] - area[0]) / cell.width()),
        (int) ((area[3] - area[1]) / cell.height()));
  }

  private void paint(Block block, int blockX, int blockY) {
    block.x = blockX;
    block.y = blockY;
    block.valid = true;
    for (int i = 0; i < block.tiles.length; i++) {
      int column = blockX * WIDTH + i % WIDTH;
      int row = blockY * HEIGHT + i / WIDTH;
      double planeX = (column + 0.5) * cell.width();
      double planeY = (row + 0.5) * cell.height();
      int x = (int) Math.floor(projection.worldX(planeX, planeY) / cell.width());
      int y = (int) Math.floor(projection.worldY(planeX, planeY) / cell.height());
      block.tiles[i] = (char) ground.copyCell(x, y, column, row, block.cells, i);
    }
  }

  private static void copy(Block block, Frame frame, int left, int top) {
    int first = Math.max(0, left);
    int count = Math.min(frame.columns, left + WIDTH) - first;
    for (int row = Math.max(0, top); row < Math.min(frame.rows, top + HEIGHT); row++) {
      int from = (row - top) * WIDTH + first - left;
      frame.cells.copyCells(block.cells, from, row * frame.columns + first, count);
      System.arraycopy(block.tiles, from, frame.tiles, row * frame.columns + first, count);
    }
  }

  private void forgetAround(int tileX, int tileY) {
    Size tile = ground.map().tileSize();
    projection.place((tileX + 0.5) * tile.width(), (tileY + 0.5) * tile.height(), 0, spot);
    double width = WIDTH * cell.width();
    double height = HEIGHT * cell.height();
    double reach = REACH * tile.width();
    for (Block block : blocks) {
      block.valid &=
          Math.abs((block.x + 0.5) * width - spot.x) > width / 2 + 2 * reach
              || Math.abs((block.y + 0.5) * height - spot.y) > height / 2 + reach;
    }
  }

  /** Fills in the depths and surfaces of a frame that shows only level ground. */
  private void recordFromTiles(Frame frame) {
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
