package dev.glyphweft.material;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.ground.GroundBlock;
import dev.glyphweft.math.Rect;
import dev.glyphweft.view.LevelRow;
import dev.glyphweft.view.WorldView;
import java.util.Arrays;

/**
 * Walks the rows of a picture over a grid. It stops at each marked square between four tile
 * centres, with the run of columns that see it.
 */
final class Sweep {
  private static final double ONE = 0x1p32;

  final LevelRow line;

  // The run: its row and columns, and the north-west tile of its square.
  int row;
  int from;
  int to;
  int square;

  // Where the run starts in its square and how it moves, in shares of a tile.
  float east;
  float south;
  float stepEast;
  float stepSouth;

  // The same start, in pixels from the grid's corner, and a tile's size.
  float pixelX;
  float pixelY;
  final int tileWidth;
  final int tileHeight;

  private final Planes planes;
  private final Rect area;
  private final boolean[] marked;

  // The marked squares lie between these, counted from the ring around the grid.
  private int left = Integer.MAX_VALUE;
  private int top = Integer.MAX_VALUE;
  private int right;
  private int bottom;

  Sweep(MaterialWorld world, WorldView view) {
    line = new LevelRow(view);
    planes = world.grid().planes;
    area = world.grid().area();
    tileWidth = world.map().tileSize().width();
    tileHeight = world.map().tileSize().height();
    marked = new boolean[planes.ground.length];
  }

  void clear() {
    for (int y = top; y < bottom; y++) {
      Arrays.fill(marked, y * planes.stride + left, y * planes.stride + right, false);
    }
    left = Integer.MAX_VALUE;
    top = Integer.MAX_VALUE;
    right = 0;
    bottom = 0;
  }

  /** Marks the four squares that meet at a tile's centre. */
  void mark(int x, int y) {
    int at = planes.index(x, y);
    marked[at] = true;
    marked[at - 1] = true;
    marked[at - planes.stride] = true;
    marked[at - planes.stride - 1] = true;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 2);
    bottom = Math.max(bottom, y + 2);
  }

  boolean isEmpty() {
    return right == 0;
  }

  /** Returns the marked square at a place in tiles from the ring's first centre, or -1. */
  int markedAt(double x, double y) {
    if (!(x >= left && x < right && y >= top && y < bottom)) {
      return -1;
    }
    int at = ((int) y) * planes.stride + (int) x;
    return marked[at] ? at : -1;
  }

  /** Runs the painter for each run of each row, on a level so high above the ground. */
  void over(CellBuffer cells, double height, Runnable painter) {
    for (row = 0; right > 0 && row < cells.height(); row++) {
      if (line.aim(row, height)) {
        walk(cells.width(), painter);
      }
    }
  }

  private void walk(int columns, Runnable painter) {
    double x = line.x(0) / tileWidth - area.x() + 0.5;
    double y = line.y(0) / tileHeight - area.y() + 0.5;
    double stepX = line.stepX() / tileWidth;
    double stepY = line.stepY() / tileHeight;
    double enters = Math.max(enters(x, stepX, left, right), enters(y, stepY, top, bottom));
    double leaves = -Math.max(enters(x, -stepX, left, right), enters(y, -stepY, top, bottom));
    int end = (int) Math.clamp(Math.ceil(leaves), 0, columns);
    long u = (long) (x * ONE);
    long v = (long) (y * ONE);
    long stepU = (long) (stepX * ONE);
    long stepV = (long) (stepY * ONE);
    stepEast = (float) stepX;
    stepSouth = (float) stepY;
    for (from = (int) Math.clamp(Math.ceil(enters), 0, columns); from < end; from = to) {
      long atU = u + from * stepU;
      long atV = v + from * stepV;
      to = from + Math.min(end - from, Math.min(stepsInside(atU, stepU), stepsInside(atV, stepV)));
      int squareX = (int) (atU >> 32);
      int squareY = (int) (atV >> 32);
      square = squareY * planes.stride + squareX;
      if (squareX >= left
          && squareX < right
          && squareY >= top
          && squareY < bottom
          && marked[square]) {
        east = (float) ((atU & 0xFFFFFFFFL) / ONE);
        south = (float) ((atV & 0xFFFFFFFFL) / ONE);
        pixelX = (squareX + east) * tileWidth;
        pixelY = (squareY + south) * tileHeight;
        painter.run();
      }
    }
  }

  private static int stepsInside(long position, long step) {
    return GroundBlock.stepsInside(position << GroundBlock.SHIFT, step << GroundBlock.SHIFT);
  }

  /** Returns the column at which a line comes between two bounds. */
  private static double enters(double start, double step, int least, int most) {
    if (step == 0) {
      return start >= least && start < most ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    return ((step > 0 ? least : most) - start) / step;
  }
}
