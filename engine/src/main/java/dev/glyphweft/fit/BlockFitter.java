package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;

/** One thread's means to fit blocks. It sends each block to the search that suits it. */
final class BlockFitter {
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

  /** Fits the target's cells from index {@code from} up to {@code to}. */
  void fit(Picture picture, CellBuffer target, int from, int to) {
    for (int index = from; index < to; index++) {
      gather(picture, index % target.width(), index / target.width());
      fit(block, target, index);
    }
  }

  void fit(int[] pixels, CellBuffer target, int index) {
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
