package dev.glyphweft.raster;

import java.util.Arrays;

/**
 * Draws a row of cells without the Vector API. It spreads the cells over one row of pixels, and
 * then each row of the band is a loop that the JIT vectorises.
 */
final class PlainKernel {
  private final int[] ink;
  private final int[] paper;
  private final int[] shape;
  private final int[] paperDots;
  private int phase;

  PlainKernel(int width) {
    ink = new int[width + Columns.SLACK];
    paper = new int[ink.length];
    shape = new int[ink.length];
    paperDots = new int[ink.length];
  }

  void draw(Band band, int from, int to) {
    GlyphShapes shapes = band.shapes;
    if (shapes.width == 3
        && shapes.height <= 8
        && band.zoom == 1
        && !shapes.smooth
        && band.opaque) {
      drawThrees(band, from, to);
      return;
    }
    spread(band, from, to);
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

  /**
   * The art font's own case, on opaque cells. Scattered stores and rows of scratch are what costs.
   * So a cell's paper is stored once, on its last pixel with zeros between, and a vector loop
   * smears it back; and its column's bits ride in the alpha of what the ink changes, which is
   * unused.
   */
  private void drawThrees(Band band, int from, int to) {
    int firstCell = band.columns.cell[from];
    int cells = band.columns.cell[to - 1] + 1 - firstCell;
    int start = from + 2 - band.columns.glyphColumn[from];
    if (start % 3 != phase) {
      phase = start % 3;
      Arrays.fill(paperDots, 0);
    }
    scatter(band, firstCell, cells, start);
    smear(paperDots, paper, from, to);
    for (int y = 0; y < band.shapes.height; y++) {
      select(ink, paper, y, band.rows[y], from, to);
    }
  }

  /**
   * Leaves the changes two pixels to the right of their own, as a cell may start before the row.
   */
  private void scatter(Band band, int firstCell, int cells, int start) {
    int[] inks = band.inks;
    int[] papers = band.papers;
    char[] slots = band.slots;
    int[] columns = band.shapes.threeColumns;
    int[] changes = ink;
    int[] dots = paperDots;
    for (int i = 0; i < cells; i++) {
      int under = papers[firstCell + i];
      int change = inks[firstCell + i] ^ under;
      int bits = columns[slots[firstCell + i] & (columns.length - 1)];
      dots[start + 3 * i] = under;
      changes[start + 3 * i] = change | bits << 24;
      changes[start + 3 * i + 1] = change | bits >> 8 << 24;
      changes[start + 3 * i + 2] = change | bits >> 16 << 24;
    }
  }

  private static void smear(int[] dots, int[] out, int from, int to) {
    for (int x = from; x < to; x++) {
      out[x] = dots[x] | dots[x + 1] | dots[x + 2];
    }
  }

  private static void select(int[] changes, int[] papers, int row, int[] out, int from, int to) {
    int toSign = 7 - row;
    for (int x = from; x < to; x++) {
      int change = changes[x + 2];
      out[x] = papers[x] ^ (change & (change << toSign >> 31) & 0xFFFFFF);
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
