package dev.glyphweft.cli.fontfit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.math.Rect;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.random.Pcg64;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Blocks of 3x4 pixels from pictures, one under another. Flat ones, which any font fits, are left
 * out.
 */
final class BlockSample {
  private static final int TRIES_FOR_EACH = 50;

  private final Picture blocks;

  private BlockSample(Picture blocks) {
    this.blocks = blocks;
  }

  /** Takes about as many blocks from each picture, at any pixel, as art may stand at any pixel. */
  static BlockSample of(List<Picture> pictures, int count) {
    Pcg64 random = new Pcg64(1);
    int each = Math.ceilDiv(count, pictures.size());
    IntStream.Builder pixels = IntStream.builder();
    for (Picture picture : pictures) {
      for (int tries = 0, taken = 0; taken < each && tries < each * TRIES_FOR_EACH; tries++) {
        int x = random.nextInt(Math.max(1, picture.width() - Shapes.WIDTH + 1));
        int y = random.nextInt(Math.max(1, picture.height() - Shapes.HEIGHT + 1));
        int[] block = picture.crop(new Rect(x, y, Shapes.WIDTH, Shapes.HEIGHT)).pixels();
        if (Arrays.stream(block).map(Argb::premultiply).distinct().count() > 1) {
          Arrays.stream(block).forEach(pixels);
          taken++;
        }
      }
    }
    return of(pixels.build().toArray());
  }

  private static BlockSample of(int[] pixels) {
    Picture blocks = new Picture(Shapes.WIDTH, pixels.length / Shapes.WIDTH);
    System.arraycopy(pixels, 0, blocks.pixels(), 0, pixels.length);
    return new BlockSample(blocks);
  }

  int size() {
    return blocks.height() / Shapes.HEIGHT;
  }

  BlockSample everyNth(int step) {
    return of(
        IntStream.range(0, blocks.pixels().length)
            .filter(i -> i / Shapes.AREA % step == 0)
            .map(i -> blocks.pixels()[i])
            .toArray());
  }

  /** Returns each block's error when the fitter has only one shape, and the space. */
  float[] errors(int shape) {
    CellBuffer cells = GlyphFitter.of(Shapes.font(shape), "#").fit(blocks);
    float[] errors = new float[size()];
    for (int block = 0; block < errors.length; block++) {
      int paper = cells.backgrounds()[block];
      int ink = Argb.over(cells.foregrounds()[block], paper);
      double error = 0;
      for (int i = 0; i < Shapes.AREA; i++) {
        int wanted = blocks.pixels()[block * Shapes.AREA + i];
        error += GlyphFitter.error(wanted, (shape >> i & 1) == 0 ? paper : ink);
      }
      errors[block] = (float) error;
    }
    return errors;
  }
}
