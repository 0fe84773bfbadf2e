package dev.glyphweft.level;

import dev.glyphweft.random.Pcg64;
import java.util.Arrays;

/** Walks at random between the tiles at odd positions, backing up at each dead end. */
final class Maze {
  private Maze() {}

  static void carve(Grid grid, Pcg64 random, double loops) {
    int[] trail = new int[grid.floor.length / 4 + 1];
    int[] choices = new int[4];
    int depth = 0;
    trail[0] = grid.width + 1;
    grid.floor[trail[0]] = true;
    while (depth >= 0) {
      int tile = trail[depth];
      int count = ways(grid, tile, 2, choices);
      if (count == 0) {
        depth--;
      } else {
        int step = choices[random.nextInt(count)];
        grid.floor[tile + step] = true;
        grid.floor[tile + 2 * step] = true;
        trail[++depth] = tile + 2 * step;
      }
    }
    for (int y = 1; y < grid.height - 1; y += 2) {
      for (int tile = y * grid.width + 1; tile < (y + 1) * grid.width - 1; tile += 2) {
        if (isDeadEnd(grid, tile) && random.chance(loops)) {
          int count = ways(grid, tile, 1, choices);
          grid.floor[count == 0 ? tile : tile + choices[random.nextInt(count)]] = true;
        }
      }
    }
  }

  /** Lists the steps toward another junction that meet wall {@code reach} tiles along. */
  private static int ways(Grid grid, int tile, int reach, int[] into) {
    int count = 0;
    for (int step : grid.steps) {
      if (grid.isInner(tile + step)
          && grid.isInner(tile + 2 * step)
          && !grid.floor[tile + reach * step]) {
        into[count++] = step;
      }
    }
    return count;
  }

  private static boolean isDeadEnd(Grid grid, int tile) {
    return Arrays.stream(grid.steps).filter(step -> grid.floor[tile + step]).count() == 1;
  }
}
