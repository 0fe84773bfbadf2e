package dev.glyphweft.material;

import java.util.Arrays;

/**
 * Gases, which the wind carries as they spread and thin. Each row is an array of its own, so that a
 * tile and its neighbours share one index and the loop vectorises.
 */
final class Gases {
  private static final int BITS = 12;
  private static final double ONE = 1 << BITS;

  /** By material, row and column, with a ring of empty tiles. The other materials have no rows. */
  final int[][][] density;

  final Blocks[] blocks;
  final int smoke;
  final int steam;

  private final Planes planes;
  private final Tuning tuning;
  private final int[][] next;
  private final int[] west;
  private final int[] east;
  private final int[] walls;
  private final int[] held;
  private final Blocks.Work mixing = this::mix;
  private final Blocks.Work keeping = this::keep;

  // The gas being moved, and the shares of a tile's new density.
  private int gas;
  private int own;
  private int fromWest;
  private int fromEast;
  private int fromNorth;
  private int fromSouth;
  private int fade;

  Gases(Planes planes, Tuning tuning) {
    this.planes = planes;
    this.tuning = tuning;
    density = new int[planes.materials.length][][];
    Arrays.setAll(
        density,
        id ->
            new int[planes.materials[id].state() == MaterialState.GAS ? planes.height + 2 : 0]
                [planes.stride]);
    blocks = new Blocks[density.length];
    Arrays.setAll(blocks, _ -> new Blocks(planes.width, planes.height));
    next = new int[planes.height + 2][planes.stride];
    west = new int[planes.stride];
    east = new int[planes.stride];
    walls = new int[planes.stride];
    held = new int[planes.stride];
    smoke = named("smoke");
    steam = named("steam");
  }

  void add(int id, int x, int y, int amount) {
    if (id != Planes.NONE && amount > 0) {
      int[] row = density[id][y + 1];
      if (row[x + 1] == 0) {
        blocks[id].wakeAround(x, y);
      }
      row[x + 1] = Math.min(Amounts.MOST_GAS, row[x + 1] + amount);
    }
  }

  void boil(int at, int amount) {
    add(steam, planes.x(at), planes.y(at), amount);
  }

  void step() {
    for (gas = 0; gas < density.length; gas++) {
      if (blocks[gas].begin()) {
        weigh(planes.materials[gas]);
        blocks[gas].visit(planes, mixing);
        blocks[gas].visit(planes, keeping);
      }
    }
  }

  private int named(String name) {
    int id = planes.set.find(name);
    return id >= 0 && density[id].length > 0 ? id : Planes.NONE;
  }

  private void weigh(MaterialDef material) {
    double dt = 1.0 / tuning.tickRate;
    double spread = 0.5 * tuning.gasSpread * material.flow() * dt;
    double windX = tuning.windX * dt;
    double windY = tuning.windY * dt;
    double leaving = 4 * spread + Math.abs(windX) + Math.abs(windY);
    double loss = material.life() == 0 ? 0 : Math.min(1, dt / material.life());
    // No more can leave a tile than it holds.
    double scale = ONE * (1 - loss) / Math.max(1, leaving);
    own = (int) (Math.max(0, 1 - leaving) * scale);
    fromWest = (int) ((spread + Math.max(0, windX)) * scale);
    fromEast = (int) ((spread + Math.max(0, -windX)) * scale);
    fromNorth = (int) ((spread + Math.max(0, windY)) * scale);
    fromSouth = (int) ((spread + Math.max(0, -windY)) * scale);
    // A share alone would never reach nothing.
    fade = (int) (loss * Amounts.THICK * 0.04);
  }

  private void mix(int left, int top, int right, int bottom) {
    int[][] rows = density[gas];
    int count = right - left;
    for (int y = top + 1; y <= bottom; y++) {
      System.arraycopy(rows[y], left, west, left + 1, count);
      System.arraycopy(rows[y], left + 2, east, left + 1, count);
      System.arraycopy(planes.blocked, planes.index(left, y - 1), walls, left + 1, count);
      mixRow(rows[y - 1], rows[y], rows[y + 1], next[y], left + 1, right + 1);
    }
  }

  private void mixRow(int[] north, int[] here, int[] south, int[] out, int from, int to) {
    int[] westward = west;
    int[] eastward = east;
    int[] closed = walls;
    for (int x = from; x < to; x++) {
      int sum =
          here[x] * own
              + westward[x] * fromWest
              + eastward[x] * fromEast
              + north[x] * fromNorth
              + south[x] * fromSouth;
      out[x] = Math.max(0, (sum >> BITS) - fade) & (closed[x] - 1);
    }
  }

  private void keep(int left, int top, int right, int bottom) {
    Arrays.fill(held, left + 1, right + 1, 0);
    for (int y = top + 1; y <= bottom; y++) {
      System.arraycopy(next[y], left + 1, density[gas][y], left + 1, right - left);
      gather(next[y], held, left + 1, right + 1);
    }
    for (int x = left; x < right; x++) {
      if (held[x + 1] != 0) {
        blocks[gas].wake(x - 1, top);
        blocks[gas].wake(x + 1, top);
        blocks[gas].wake(x, next[top + 1][x + 1] == 0 ? top : top - 1);
        blocks[gas].wake(x, next[bottom][x + 1] == 0 ? top : bottom);
      }
    }
  }

  private static void gather(int[] row, int[] any, int from, int to) {
    for (int x = from; x < to; x++) {
      any[x] |= row[x];
    }
  }
}
