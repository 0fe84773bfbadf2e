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
  private final int[] inkDots;
  private final int[] paperDots;
  private final int[] wordDots;
  private int phase;

  PlainKernel(int width) {
    ink = new int[width + Columns.SLACK];
    paper = new int[ink.length];
    shape = new int[ink.length];
    inkDots = new int[ink.length];
    paperDots = new int[ink.length];
    wordDots = new int[ink.length];
  }

  void draw(Band band, int from, int to) {
    GlyphShapes shapes = band.shapes;
    if (shapes.width == 3 && shapes.rowWords.length == 1 && band.zoom == 1 && !shapes.smooth) {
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
   * The art font's own case. Scattered stores are what costs, so each cell is stored once, on its
   * last pixel with zeros between, and vector loops smear it back over the other two.
   */
  private void drawThrees(Band band, int from, int to) {
    int firstCell = band.columns.cell[from];
    int cells = band.columns.cell[to - 1] + 1 - firstCell;
    int start = from + 2 - band.columns.glyphColumn[from];
    if (start % 3 != phase) {
      phase = start % 3;
      Arrays.fill(inkDots, 0);
      Arrays.fill(paperDots, 0);
      Arrays.fill(wordDots, 0);
    }
    scatter(band, firstCell, cells, start);
    smear(inkDots, ink, from, to);
    smear(paperDots, paper, from, to);
    smearColumns(wordDots, shape, from, to);
    for (int y = 0; y < band.shapes.height; y++) {
      PixelLoops.select(ink, paper, shape, 3 * y, band.rows[y], from, to);
    }
  }

  private void scatter(Band band, int firstCell, int cells, int start) {
    int[] inks = band.inks;
    int[] papers = band.papers;
    char[] slots = band.slots;
    int[] words = band.shapes.rowWords[0];
    for (int i = 0; i < cells; i++) {
      inkDots[start + 3 * i] = inks[firstCell + i];
      paperDots[start + 3 * i] = papers[firstCell + i];
      wordDots[start + 3 * i] = words[slots[firstCell + i] & (words.length - 1)];
    }
  }

  private static void smear(int[] dots, int[] out, int from, int to) {
    for (int x = from; x < to; x++) {
      out[x] = dots[x] | dots[x + 1] | dots[x + 2];
    }
  }

  private static void smearColumns(int[] dots, int[] out, int from, int to) {
    for (int x = from; x < to; x++) {
      out[x] = dots[x] >>> 2 | dots[x + 1] >>> 1 | dots[x + 2];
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
