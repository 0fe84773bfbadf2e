package dev.glyphweft.particle;

import dev.glyphweft.cell.Argb;

/**
 * An oval of cells and how thickly it covers each. It is placed again and again, so as not to
 * allocate.
 */
final class Puff {
  /** Distances from the middle are in these parts of the radius. */
  static final int UNIT = 1 << 12;

  /** Takes the outer half of the area, where a puff fades, to 0..256. */
  static final int FADE_SHIFT = 15;

  static final int SOLID = 256;

  int left;
  int right;
  int top;
  int bottom;
  int firstX;
  int stepX;
  int colour;
  private int firstY;
  private int stepY;

  /** Places it by its middle and radii in cells, and returns whether any of it is in the grid. */
  boolean place(float column, float row, float across, float down, int columns, int rows) {
    if (column + across < 0 || row + down < 0 || column - across > columns || row - down > rows) {
      return false;
    }
    left = Math.max(0, (int) (column - across + 0.5f));
    right = Math.min(columns, (int) (column + across + 0.5f));
    top = Math.max(0, (int) (row - down + 0.5f));
    bottom = Math.min(rows, (int) (row + down + 0.5f));
    stepX = (int) (UNIT / across);
    stepY = (int) (UNIT / down);
    firstX = (int) ((left + 0.5f - column) * stepX);
    firstY = (int) ((top + 0.5f - row) * stepY);
    return true;
  }

  /** Returns the square of half the oval's width in a row. */
  int room(int row) {
    return UNIT * UNIT - below(row) * below(row);
  }

  /** Returns its colour in a row as smoke: darker underneath, which is what makes it look round. */
  int shaded(int row) {
    return Argb.wash(colour, Math.max(0, below(row) + UNIT / 4) * 52 / UNIT << 24);
  }

  /** Returns the alpha of a cell in a row that has so much room. */
  int alpha(int room, int column) {
    int dx = firstX + (column - left) * stepX;
    return Math.min(SOLID, Math.max(0, room - dx * dx) >> FADE_SHIFT) * Argb.alpha(colour) >> 8;
  }

  private int below(int row) {
    return firstY + (row - top) * stepY;
  }
}
