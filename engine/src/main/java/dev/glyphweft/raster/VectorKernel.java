package dev.glyphweft.raster;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Draws a row of cells with the Vector API, for any cell size, zoom and offset.
 *
 * <p>A run of pixels one vector long shows at most that many cells. So one load and one permute
 * give each pixel its cell's ink, paper and glyph bits, and each row is then a test, a blend and a
 * store.
 */
final class VectorKernel {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

  private VectorKernel() {}

  static void draw(Band band, int from, int to) {
    GlyphShapes shapes = band.shapes;
    int firstCell = band.columns.cell[from];
    int endCell = band.columns.cell[to - 1] + 1;
    for (int word = 0; word < shapes.rowWords.length; word++) {
      gather(shapes.rowWords[word], band.slots, band.words, firstCell, endCell);
      int top = word * shapes.rowsPerWord;
      int bottom = Math.min(shapes.height, top + shapes.rowsPerWord);
      int y = top;
      for (; y + 4 <= bottom; y += 4) {
        drawFour(band, y, (y - top) * shapes.width, from, to);
      }
      for (; y < bottom; y++) {
        drawOne(band, y, (y - top) * shapes.width, from, to);
      }
    }
  }

  private static void gather(int[] table, char[] slots, int[] words, int from, int to) {
    for (int i = from; i < to; i++) {
      words[i] = table[slots[i]];
    }
  }

  private static void drawFour(Band band, int y, int firstBit, int from, int to) {
    int[] cells = band.columns.cell;
    int[] glyphColumns = band.columns.glyphColumn;
    int[] inks = band.inks;
    int[] papers = band.papers;
    int[] words = band.words;
    int[] first = band.rows[y];
    int[] second = band.rows[y + 1];
    int[] third = band.rows[y + 2];
    int[] fourth = band.rows[y + 3];
    int width = band.shapes.width;
    for (int x = from; x < to; x += INTS.length()) {
      int base = cells[x];
      IntVector lanes = IntVector.fromArray(INTS, cells, x).sub(base);
      IntVector ink = lanes.selectFrom(IntVector.fromArray(INTS, inks, base));
      IntVector paper = lanes.selectFrom(IntVector.fromArray(INTS, papers, base));
      IntVector bits =
          lanes
              .selectFrom(IntVector.fromArray(INTS, words, base))
              .lanewise(VectorOperators.LSHR, IntVector.fromArray(INTS, glyphColumns, x));
      paper.blend(ink, bits.and(1 << firstBit).eq(1 << firstBit)).intoArray(first, x);
      int bit = 1 << (firstBit + width);
      paper.blend(ink, bits.and(bit).eq(bit)).intoArray(second, x);
      bit <<= width;
      paper.blend(ink, bits.and(bit).eq(bit)).intoArray(third, x);
      bit <<= width;
      paper.blend(ink, bits.and(bit).eq(bit)).intoArray(fourth, x);
    }
  }

  // The same steps as above. A shared method that returned vectors would box them when not inlined.
  private static void drawOne(Band band, int y, int firstBit, int from, int to) {
    int bit = 1 << firstBit;
    for (int x = from; x < to; x += INTS.length()) {
      int base = band.columns.cell[x];
      IntVector lanes = IntVector.fromArray(INTS, band.columns.cell, x).sub(base);
      IntVector bits =
          lanes
              .selectFrom(IntVector.fromArray(INTS, band.words, base))
              .lanewise(
                  VectorOperators.LSHR, IntVector.fromArray(INTS, band.columns.glyphColumn, x));
      lanes
          .selectFrom(IntVector.fromArray(INTS, band.papers, base))
          .blend(
              lanes.selectFrom(IntVector.fromArray(INTS, band.inks, base)), bits.and(bit).eq(bit))
          .intoArray(band.rows[y], x);
    }
  }
}
