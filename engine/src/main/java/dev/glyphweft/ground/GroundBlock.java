package dev.glyphweft.ground;

import dev.glyphweft.cell.CellBuffer;

/**
 * A square of the ground, 32 world cells a side. Read it and do not write it. It is good until the
 * next call to its renderer, which may use it again for other ground.
 */
public final class GroundBlock {
  /** A world cell's position, shifted right by this, is its block's. */
  public static final int SHIFT = 5;

  /** Cells along a side. */
  public static final int SIDE = 1 << SHIFT;

  /** The value in {@link #edges} of a cell that no border is near. */
  public static final int FAR = 127;

  final CellBuffer cells = new CellBuffer(SIDE, SIDE);
  final char[] tiles = new char[SIDE * SIDE];
  final byte[] edges = new byte[SIDE * SIDE];
  final byte[] shores = new byte[SIDE * SIDE];
  boolean anyShore;
  // The cells that are more than their type's texture: borders, bands and joins.
  final boolean[] painted = new boolean[SIDE * SIDE];
  int x;
  int y;
  boolean valid;
  boolean used;

  long serial;
  private final int number;

  GroundBlock(int number) {
    this.number = number;
  }

  /** Returns which of its renderer's blocks this is, from 0, whatever ground it holds. */
  public int number() {
    return number;
  }

  /** Returns a number that is new each time that a block is painted. */
  public long serial() {
    return serial;
  }

  /** Returns where a world cell is in its block's planes. */
  public static int index(int cellX, int cellY) {
    return (cellY & (SIDE - 1)) << SHIFT | (cellX & (SIDE - 1));
  }

  /** Returns the glyphs, colours and flags. Those of open tiles are transparent spaces. */
  public CellBuffer cells() {
    return cells;
  }

  /**
   * Returns the id of the tile type that each cell shows, which near a border may not be its
   * tile's.
   */
  public char[] tiles() {
    return tiles;
  }

  /**
   * Returns about how many pixels each cell is from a border, or {@link #FAR} beyond most of a
   * tile.
   */
  public byte[] edges() {
    return edges;
  }

  /** Returns the same distances from the inner side of the edge band, on which they are below 0. */
  public byte[] shores() {
    return shores;
  }

  /** Returns whether any cell of a type that moves is near a border. */
  public boolean hasShore() {
    return anyShore;
  }

  /** Returns how many steps, the first included, stay in one block. A cell is 2^32 of either. */
  public static int stepsInside(long position, long step) {
    long last = (1L << 32 + SHIFT) - 1;
    long room = step > 0 ? last - (position & last) : position & last;
    return step == 0 ? Integer.MAX_VALUE : (int) Math.min(1 << 20, room / Math.abs(step) + 1);
  }
}
