package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.util.Arrays;

/**
 * Fits single cells for one thread. Blocks are searched many at a time, so a cell that was {@link
 * #submit submitted} is sure to be in place only after {@link #finish}.
 */
public final class BlockFitter {
  private final Size cell;
  private final int[] block;
  private final BlockSearch opaque;
  private final BlockSearch translucent;

  BlockFitter(Repertoire repertoire) {
    cell = repertoire.cell;
    block = new int[repertoire.area];
    opaque = repertoire.smooth ? new SmoothSearch(repertoire) : new OpaqueSearch(repertoire);
    translucent = new TranslucentSearch(repertoire);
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
    if (Argb.alpha(any) == 0) {
      BlockSearch.put(target, index, ' ', 0, 0);
    } else if (all == any) {
      BlockSearch.put(target, index, ' ', 0, all);
    } else {
      (Argb.alpha(all) == 255 ? opaque : translucent).fit(pixels, target, index);
    }
  }

  /** Puts every submitted cell in place. */
  public void finish() {
    opaque.finish();
  }

  /** Fits the target's cells from index {@code from} up to {@code to}. */
  void fit(Picture picture, CellBuffer target, int from, int to) {
    Arrays.fill(target.flags(), from, to, (byte) 0);
    for (int index = from; index < to; index++) {
      gather(picture, index % target.width(), index / target.width());
      submit(block, target, index);
    }
    finish();
  }

  private void gather(Picture picture, int column, int row) {
    int[] pixels = picture.pixels();
    int at = 0;
    for (int y = row * cell.height(); y < (row + 1) * cell.height(); y++) {
      for (int x = column * cell.width(); x < (column + 1) * cell.width(); x++) {
        boolean inside = x < picture.width() && y < picture.height();
        block[at++] = inside ? pixels[y * picture.width() + x] : 0;
      }
    }
  }
}
