package dev.glyphweft.raster;

/** Which cell, and which column of its glyph, each pixel of a screen row shows. */
final class Columns {
  /** Rows are this much longer than the screen, so that the last vector needs no mask. */
  static final int SLACK = 64;

  /** The cell of a {@link ShownCells.Row}; outside the grid, the empty one at that end. */
  final int[] cell;

  final int[] glyphColumn;

  Columns(int width) {
    cell = new int[width + SLACK];
    glyphColumn = new int[width + SLACK];
  }

  /** Lays out a row of {@code cells} cells whose left edge is at pixel {@code left}. */
  void place(long left, int zoom, int cellWidth, int cells) {
    long fontPixel = Math.floorDiv(-left, zoom);
    int repeat = Math.floorMod(-left, zoom);
    long at = Math.floorDiv(fontPixel, cellWidth) + 1;
    int column = Math.floorMod(fontPixel, cellWidth);
    for (int x = 0; x < cell.length; x++) {
      cell[x] = Math.clamp(at, 0, cells + 1);
      glyphColumn[x] = column;
      if (++repeat == zoom) {
        repeat = 0;
        if (++column == cellWidth) {
          column = 0;
          at++;
        }
      }
    }
  }
}
