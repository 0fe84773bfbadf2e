package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.math.Simd;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.Kernel;
import java.util.Arrays;

/**
 * Fits single cells for one thread. Blocks are searched many at a time, so a cell that was {@link
 * #submit submitted} is sure to be in place only after {@link #finish}.
 */
public final class BlockFitter {
  private final Repertoire repertoire;
  private final Size cell;
  private final int[] block;

  /** How far each pixel of a block is from its first, in the picture that is being fitted. */
  private final int[] offsets;

  private final BlockSearch translucent;
  private BlockSearch opaque;
  private boolean awaitsVectors;
  private int searched;

  BlockFitter(Repertoire repertoire, Kernel kernel) {
    this.repertoire = repertoire;
    cell = repertoire.cell;
    block = new int[repertoire.area];
    offsets = new int[repertoire.area];
    translucent = new TranslucentSearch(repertoire);
    boolean suitsVectors = !repertoire.smooth && repertoire.area <= VectorSearch.LARGEST_AREA;
    awaitsVectors = suitsVectors && kernel == Kernel.FASTEST;
    if (suitsVectors && kernel == Kernel.VECTOR && Simd.isAvailable()) {
      opaque = new VectorSearch(repertoire);
    } else {
      opaque = repertoire.smooth ? new SmoothSearch(repertoire) : new OpaqueSearch(repertoire);
    }
  }

  /**
   * Has the glyph and colours at an index of {@code target} replaced by the fit of one cell's
   * pixels, in row order. The cell keeps its flags, and the array may be used again at once.
   */
  public void submit(int[] pixels, CellBuffer target, int index) {
    int all = -1;
    int any = 0;
    for (int i = 0; i < block.length; i++) {
      all &= pixels[i];
      any |= pixels[i];
    }
    submit(pixels, all, any, target, index);
  }

  /** Takes the bits that all of the pixels have, and the bits that any has. */
  private void submit(int[] pixels, int all, int any, CellBuffer target, int index) {
    if (Argb.alpha(any) == 0) {
      BlockSearch.put(target, index, ' ', 0, 0);
    } else if (all == any) {
      BlockSearch.put(target, index, ' ', 0, all);
    } else if (Argb.alpha(all) == 255) {
      searched++;
      opaque.fit(pixels, target, index);
    } else {
      translucent.fit(pixels, target, index);
    }
  }

  /** Puts every submitted cell in place. */
  public void finish() {
    opaque.finish();
    if (awaitsVectors) {
      SearchTrial.WARM_UP.count(searched);
      if (SearchTrial.WARM_UP.isReady()) {
        opaque = new VectorSearch(repertoire);
        awaitsVectors = false;
      }
    }
    searched = 0;
  }

  /** Fits the target's cells from index {@code from} up to {@code to}. */
  void fit(Picture picture, CellBuffer target, int from, int to) {
    Arrays.fill(target.flags(), from, to, (byte) 0);
    int wholeColumns = picture.width() / cell.width();
    int wholeRows = picture.height() / cell.height();
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = i / cell.width() * picture.width() + i % cell.width();
    }
    int run = opaque.runLength();
    for (int index = from; index < to; ) {
      int row = index / target.width();
      int column = index % target.width();
      int y = row * cell.height();
      int end = Math.min(target.width(), column + to - index);
      int wholeEnd = row < wholeRows ? Math.min(end, wholeColumns) : 0;
      while (column < wholeEnd) {
        int count = Math.min(run, wholeEnd - column);
        int corner = y * picture.width() + column * cell.width();
        if (count < run || !opaque.fitRun(picture.pixels(), corner, offsets, target, index)) {
          for (int i = 0; i < count; i++) {
            fitWhole(picture.pixels(), corner + i * cell.width(), target, index + i);
          }
        }
        column += count;
        index += count;
      }
      while (column < end) {
        fitOverhanging(picture, column++ * cell.width(), y, target, index++);
      }
    }
    finish();
  }

  private void fitWhole(int[] pixels, int corner, CellBuffer target, int index) {
    int all = -1;
    int any = 0;
    for (int i = 0; i < offsets.length; i++) {
      int pixel = pixels[corner + offsets[i]];
      block[i] = pixel;
      all &= pixel;
      any |= pixel;
    }
    submit(block, all, any, target, index);
  }

  private void fitOverhanging(Picture picture, int left, int top, CellBuffer target, int index) {
    for (int y = top, at = 0; y < top + cell.height(); y++) {
      for (int x = left; x < left + cell.width(); x++) {
        block[at++] = x < picture.width() && y < picture.height() ? picture.get(x, y) : 0;
      }
    }
    submit(block, target, index);
  }
}
