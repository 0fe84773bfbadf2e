package dev.glyphweft.view;

import java.util.Arrays;

/** The size that each thing had in the last picture. Things that were not in it are forgotten. */
final class SizeMemory {
  private static final int RUNG_BITS = 10;
  private static final long RUNG_MASK = (1 << RUNG_BITS) - 1;

  // Open tables, whose entries are a thing's hash with its rung, from 1, in the low bits.
  private long[] last = new long[1024];
  private long[] current = new long[1024];
  private int count;

  void nextPicture() {
    long[] spare = last;
    last = current;
    current = count > last.length / 4 ? new long[last.length * 4] : spare;
    if (current.length < last.length) {
      current = new long[last.length];
    }
    Arrays.fill(current, 0);
    count = 0;
  }

  /** Returns the rung that a thing had, or -1. */
  int recall(long hash) {
    return (int) (last[slot(last, hash)] & RUNG_MASK) - 1;
  }

  void remember(long hash, int rung) {
    if (count++ < current.length * 3 / 4) {
      current[slot(current, hash)] = (hash & ~RUNG_MASK) | ((rung + 1) & RUNG_MASK);
    }
  }

  private static int slot(long[] table, long hash) {
    int slot = (int) (hash >>> 32) & (table.length - 1);
    while (table[slot] != 0 && ((table[slot] ^ hash) & ~RUNG_MASK) != 0) {
      slot = (slot + 1) & (table.length - 1);
    }
    return slot;
  }
}
