package dev.glyphweft.material;

import java.util.Arrays;

/** The blocks of a grid in which one kind of work has something to do. */
final class Blocks {
  static final int SHIFT = 4;
  static final int SIDE = 1 << SHIFT;

  final int across;
  final int down;

  /** 1 for each block of the next step. A ring of spare ones saves testing for the border. */
  final int[] woken;

  private final int[] awake;
  private final int stride;
  private boolean anyWoken;

  Blocks(int width, int height) {
    across = Math.ceilDiv(width, SIDE);
    down = Math.ceilDiv(height, SIDE);
    stride = across + 2;
    woken = new int[stride * (down + 2)];
    awake = new int[woken.length];
  }

  /** Has the next step visit a tile's block. */
  void wake(int x, int y) {
    woken[((y >> SHIFT) + 1) * stride + (x >> SHIFT) + 1] = 1;
    anyWoken = true;
  }

  /** Has the next step visit a tile and those around it. */
  void wakeAround(int x, int y) {
    wake(x - 1, y - 1);
    wake(x + 1, y - 1);
    wake(x - 1, y + 1);
    wake(x + 1, y + 1);
  }

  /** Takes note that {@link #woken} was written from outside. */
  void restored() {
    anyWoken = true;
  }

  /** Starts a step, and returns whether it has anything to do. */
  boolean begin() {
    if (!anyWoken) {
      return false;
    }
    System.arraycopy(woken, 0, awake, 0, woken.length);
    Arrays.fill(woken, 0);
    anyWoken = false;
    return true;
  }

  boolean isAwake(int column, int row) {
    return awake[(row + 1) * stride + column + 1] != 0;
  }

  /** Visits each stretch of awake blocks that lie side by side. */
  void visit(Planes planes, Work work) {
    for (int row = 0; row < down; row++) {
      for (int column = 0; column < across; column++) {
        int first = column;
        while (column < across && isAwake(column, row)) {
          planes.countVisit(row * across + column++);
        }
        if (column > first) {
          work.on(
              first * SIDE,
              row * SIDE,
              Math.min(planes.width, column * SIDE),
              Math.min(planes.height, (row + 1) * SIDE));
        }
      }
    }
  }

  /** Work on the tiles from a left and top up to, but not including, a right and bottom. */
  @FunctionalInterface
  interface Work {
    void on(int left, int top, int right, int bottom);
  }
}
