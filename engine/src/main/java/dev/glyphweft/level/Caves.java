package dev.glyphweft.level;

import dev.glyphweft.math.Rect;
import dev.glyphweft.random.Pcg64;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Smooths random rock into caves, fills the tiny ones, and tunnels between the rest. */
final class Caves {
  private static final int SMOOTHINGS = 5;
  private static final int SMALLEST = 8;

  private Caves() {}

  static void carve(Grid grid, Pcg64 random, double rock) {
    boolean[] floor = grid.floor;
    for (int i = 0; i < floor.length; i++) {
      floor[i] = grid.isInner(i) && random.nextDouble() >= rock;
    }
    for (int pass = 0; pass < SMOOTHINGS; pass++) {
      smooth(grid);
    }
    int start = fillPockets(grid);
    if (start < 0) {
      grid.carve(new Rect(grid.width / 2 - 1, grid.height / 2 - 1, 3, 3));
    } else {
      tunnel(grid, start);
    }
  }

  private static void smooth(Grid grid) {
    boolean[] before = grid.floor.clone();
    for (int i = 0; i < before.length; i++) {
      if (grid.isInner(i)) {
        int open = 0;
        for (int around = 0; around < 9; around++) {
          open += before[i + (around / 3 - 1) * grid.width + around % 3 - 1] ? 1 : 0;
        }
        grid.floor[i] = open >= 5;
      }
    }
  }

  /** Returns a tile of the floor that is left, or -1. */
  private static int fillPockets(Grid grid) {
    boolean[] seen = new boolean[grid.floor.length];
    int[] cave = new int[seen.length];
    int kept = -1;
    for (int i = 0; i < seen.length; i++) {
      int size = grid.floor[i] && !seen[i] ? grid.flood(i, seen, cave) : 0;
      kept = size >= SMALLEST ? i : kept;
      for (int tile = 0; size < SMALLEST && tile < size; tile++) {
        grid.floor[cave[tile]] = false;
      }
    }
    return kept;
  }

  /**
   * Spreads from one cave, through floor before rock, and digs back along the way it came whenever
   * it breaks into another. So every cave is reached, each by a short tunnel.
   */
  private static void tunnel(Grid grid, int start) {
    int[] cameFrom = new int[grid.floor.length];
    Deque<Integer> frontier = new ArrayDeque<>(List.of(start));
    int[] depths = new int[cameFrom.length];
    Arrays.fill(depths, Integer.MAX_VALUE);
    depths[start] = 0;
    while (!frontier.isEmpty()) {
      int tile = frontier.removeFirst();
      for (int step : grid.steps) {
        int next = tile + step;
        int depth = grid.floor[next] ? 0 : depths[tile] + 1;
        if (!grid.isInner(next) || depth >= depths[next]) {
          continue;
        }
        depths[next] = depth;
        cameFrom[next] = tile;
        if (depth > 0) {
          frontier.addLast(next);
          continue;
        }
        frontier.addFirst(next);
        for (int dug = tile; !grid.floor[dug]; dug = cameFrom[dug]) {
          grid.floor[dug] = true;
          depths[dug] = 0;
        }
      }
    }
  }
}
