package dev.glyphweft.view;

import dev.glyphweft.art.GlyphZoom;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.ground.GroundBlock;

/**
 * One block of ground, prepared for perspective. From afar, each square of 2, 4 and up to 32 cells
 * shows one of them, chosen by where the square is in the world, so that the distance keeps still.
 * Those choices are packed together, where the block itself would miss the CPU's cache each time.
 */
final class BlockDigest {
  /** In {@link #onlyTile}, that the block has several types, or cells that glow. */
  static final int MIXED = -1;

  /** For each power of two, where its squares start; the last entry is where they all end. */
  private static final int[] STARTS = {0, 0, 256, 320, 336, 340, 341};

  /** The type of every cell, or {@link #MIXED}. */
  int onlyTile;

  /** For each square: the index of its cell in the block, and that cell's glyph, ink and paper. */
  final char[] choices = new char[STARTS[STARTS.length - 1]];

  final char[] glyphs = new char[choices.length];
  final long[] colours = new long[choices.length];

  /** The colour that the chosen cell has on the whole. */
  final int[] tones = new int[choices.length];

  private long serial = -1;

  /** Returns where the squares of 2^shift cells start, in row order. */
  static int start(int shift) {
    return STARTS[shift];
  }

  /** Brings this up to date with the block that holds a world cell. */
  void refresh(GroundBlock block, int cellX, int cellY, GlyphZoom zoom) {
    if (serial == block.serial()) {
      return;
    }
    serial = block.serial();
    CellBuffer cells = block.cells();
    char[] tiles = block.tiles();
    int differences = 0;
    for (int i = 0; i < tiles.length; i++) {
      differences |= (tiles[i] ^ tiles[0]) | cells.flags()[i];
    }
    onlyTile = differences == 0 ? tiles[0] : MIXED;
    int left = cellX & -GroundBlock.SIDE;
    int top = cellY & -GroundBlock.SIDE;
    for (int shift = 1, square = 0; shift <= GroundBlock.SHIFT; shift++) {
      int mask = (1 << shift) - 1;
      for (int y = top; y < top + GroundBlock.SIDE; y += mask + 1) {
        for (int x = left; x < left + GroundBlock.SIDE; x += mask + 1, square++) {
          int chance = (x * 0x2C1B3C6D + y * 0x297A2D39) * (x ^ y ^ 0x9E3779B1);
          int from = GroundBlock.index(x | (chance >>> 27 & mask), y | (chance >>> 22 & mask));
          choices[square] = (char) from;
          glyphs[square] = cells.glyphs()[from];
          colours[square] =
              (long) cells.foregrounds()[from] << 32 | (cells.backgrounds()[from] & 0xFFFFFFFFL);
          tones[square] = tone(cells, from, zoom);
        }
      }
    }
  }

  /** Returns the colour that a cell has on the whole. */
  static int tone(CellBuffer cells, int index, GlyphZoom zoom) {
    int ink = Argb.withAlpha(cells.foregrounds()[index], zoom.inkShare(cells.glyphs()[index]));
    return Argb.wash(cells.backgrounds()[index], ink);
  }
}
