package dev.glyphweft.raster;

/**
 * Draws a row of cells without the Vector API. It spreads the cells over one row of pixels, and
 * then each row of the band is a loop that the JIT vectorises.
 */
final class PlainKernel {
  private final int[] ink;
  private final int[] paper;
  private final int[] shape;

  PlainKernel(int width) {
    ink = new int[width + Columns.SLACK];
    paper = new int[ink.length];
    shape = new int[ink.length];
  }

  void draw(Band band, int from, int to) {
    GlyphShapes shapes = band.shapes;
    int done = from;
    if (shapes.width == 3 && band.zoom == 1) {
      int start = Math.clamp(band.pixelOf(band.columns.cell[from] + 1), from, to);
      int firstCell = band.columns.cell[start];
      int cells = Math.min((to - start) / 3, band.cellCount + 1 - firstCell);
      spread(band, from, start);
      spreadByThrees(band, firstCell, cells, start);
      done = start + cells * 3;
    }
    spread(band, done, to);
    for (int y = 0; y < shapes.height; y++) {
      if (shapes.smooth) {
        spreadShares(band, y, from, to);
        PixelLoops.mix(ink, paper, shape, band.rows[y], from, to);
      } else {
        PixelLoops.select(ink, paper, shape, y, band.rows[y], from, to);
      }
    }
  }

  private void spread(Band band, int from, int to) {
    int[] columnBits = band.shapes.columnBits;
    int width = band.shapes.width;
    for (int x = from; x < to; x++) {
      int cell = band.columns.cell[x];
      ink[x] = band.inks[cell];
      paper[x] = band.papers[cell];
      shape[x] = columnBits[band.slots[cell] * width + band.columns.glyphColumn[x]];
    }
  }

  // The art font's own case: each cell is read once, not three times through a table.
  private void spreadByThrees(Band band, int firstCell, int cells, int start) {
    triple(band.inks, firstCell, cells, ink, start);
    triple(band.papers, firstCell, cells, paper, start);
    int[] columnBits = band.shapes.columnBits;
    char[] slots = band.slots;
    int[] out = shape;
    for (int i = 0; i < cells; i++) {
      int at = band.shapes.width * slots[firstCell + i];
      out[start + 3 * i] = columnBits[at];
      out[start + 3 * i + 1] = columnBits[at + 1];
      out[start + 3 * i + 2] = columnBits[at + 2];
    }
  }

  private static void triple(int[] colours, int firstCell, int cells, int[] out, int start) {
    for (int i = 0; i < cells; i++) {
      int colour = colours[firstCell + i];
      out[start + 3 * i] = colour;
      out[start + 3 * i + 1] = colour;
      out[start + 3 * i + 2] = colour;
    }
  }

  private void spreadShares(Band band, int y, int from, int to) {
    GlyphShapes shapes = band.shapes;
    for (int x = from; x < to; x++) {
      int glyphRow = band.slots[band.columns.cell[x]] * shapes.height + y;
      shape[x] = shapes.shares[glyphRow * shapes.width + band.columns.glyphColumn[x]] & 0xFF;
    }
  }
}
