package dev.glyphweft.sim;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which slot is on each tile of a plane with no edge, in chunks made as they are needed. */
final class Tiles {
  static final int SHIFT = 4;
  static final int SIDE = 1 << SHIFT;
  static final int EMPTY = -1;

  // A chunk holds one more than each tile's slot, and last how many tiles are taken.
  private static final int TAKEN = SIDE * SIDE;
  private static final int SPARE_CHUNKS = 1024;

  private final Map<Key, int[]> chunks = new HashMap<>();
  private final Key probe = new Key();
  private int emptyChunks;

  /** Changeable, so that one probe serves every look-up and none allocates. */
  private static final class Key {
    long both;

    Key aim(int x, int y) {
      both = (long) (x >> SHIFT) << 32 | (y >> SHIFT) & 0xFFFFFFFFL;
      return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && key.both == both;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(both * 0x9E3779B97F4A7C15L);
    }
  }

  /** Returns the chunk that holds a tile, for {@link #slotIn}, or null if there is none. */
  int @Nullable [] chunkAt(int x, int y) {
    return chunks.get(probe.aim(x, y));
  }

  static int slotIn(int[] chunk, int x, int y) {
    return chunk[index(x, y)] - 1;
  }

  int slotAt(int x, int y) {
    int[] chunk = chunkAt(x, y);
    return chunk == null ? EMPTY : slotIn(chunk, x, y);
  }

  /** Returns whether a rectangle holds nothing but, perhaps, one slot. */
  boolean isFree(int left, int top, int width, int height, int exceptSlot) {
    for (int y = top; y < top + height; y++) {
      for (int x = left; x < left + width; x++) {
        int slot = slotAt(x, y);
        if (slot != EMPTY && slot != exceptSlot) {
          return false;
        }
      }
    }
    return true;
  }

  /** Gives free tiles to a slot, or frees taken ones with {@link #EMPTY}. */
  void fill(int left, int top, int width, int height, int slot) {
    for (int y = top; y < top + height; y++) {
      for (int x = left; x < left + width; x++) {
        int[] chunk = chunkAt(x, y);
        if (chunk == null) {
          chunk = new int[TAKEN + 1];
          chunks.put(new Key().aim(x, y), chunk);
        } else if (chunk[TAKEN] == 0) {
          emptyChunks--;
        }
        chunk[index(x, y)] = slot + 1;
        chunk[TAKEN] += slot == EMPTY ? -1 : 1;
        emptyChunks += chunk[TAKEN] == 0 ? 1 : 0;
      }
    }
    // Some empty chunks are kept, so that a thing going to and fro allocates nothing.
    if (emptyChunks > SPARE_CHUNKS + chunks.size() / 2) {
      chunks.values().removeIf(chunk -> chunk[TAKEN] == 0);
      emptyChunks = 0;
    }
  }

  private static int index(int x, int y) {
    return (y & (SIDE - 1)) << SHIFT | x & (SIDE - 1);
  }
}
