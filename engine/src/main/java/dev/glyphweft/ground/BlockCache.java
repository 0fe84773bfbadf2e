package dev.glyphweft.ground;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bounded set of blocks, which are used again for new ground so that travel allocates nothing.
 */
final class BlockCache {
  /** About 45 MB at most: twice the ground of the widest view at 1080p. */
  private static final int MOST = 3072;

  /** Enough for a flat view at 1080p. The cache grows past it only to stop repeating work. */
  private static final int USUAL = 512;

  private static final int TABLE_SHIFT = 8;
  private static final int TABLE_MASK = (1 << TABLE_SHIFT) - 1;

  // By the low bits of position. Two blocks that share a slot are 8,192 cells apart.
  private final @Nullable GroundBlock[] table = new GroundBlock[1 << 2 * TABLE_SHIFT];
  private final List<GroundBlock> blocks = new ArrayList<>();
  // For each slot, which position was last pushed out of it.
  private final int[] evicted = new int[table.length];
  private int hand;

  /** Returns the block at a position if it is painted and up to date. */
  @Nullable GroundBlock find(int x, int y) {
    GroundBlock block = table[slot(x, y)];
    if (block == null || block.x != x || block.y != y || !block.valid) {
      return null;
    }
    block.used = true;
    return block;
  }

  /** Returns a block for a position, to be painted. */
  GroundBlock claim(int x, int y) {
    GroundBlock block = table[slot(x, y)];
    if (block == null) {
      block = spare(evicted[slot(x, y)] == tag(x, y) ? MOST : USUAL);
      table[slot(x, y)] = block;
    }
    block.x = x;
    block.y = y;
    block.valid = true;
    block.used = true;
    return block;
  }

  void forget(int x, int y) {
    GroundBlock block = find(x, y);
    if (block != null) {
      block.valid = false;
    }
  }

  void forgetAll() {
    blocks.forEach(block -> block.valid = false);
  }

  private GroundBlock spare(int limit) {
    if (blocks.size() < limit) {
      blocks.add(new GroundBlock(blocks.size()));
      return blocks.getLast();
    }
    // A clock's hand goes round, and takes the first block not used since it last came by.
    while (true) {
      hand = (hand + 1) % blocks.size();
      GroundBlock block = blocks.get(hand);
      if (!block.used) {
        table[slot(block.x, block.y)] = null;
        evicted[slot(block.x, block.y)] = tag(block.x, block.y);
        return block;
      }
      block.used = false;
    }
  }

  private static int tag(int x, int y) {
    return ((y >> TABLE_SHIFT) * 65_599 + (x >> TABLE_SHIFT)) * 2 + 1;
  }

  private static int slot(int x, int y) {
    return (y & TABLE_MASK) << TABLE_SHIFT | (x & TABLE_MASK);
  }
}
