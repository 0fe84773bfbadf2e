package dev.glyphweft.view;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.CellView;

/**
 * Cells that repeat over a wall, a roof or a ceiling. It is also fitted at halved widths and
 * heights, each apart, so that it stays calm when seen from afar or at a slant.
 */
final class Texture {
  static final int LEVELS = 4;

  /** Pixels before it repeats. */
  final double width;

  final double height;
  private final CellBuffer[] levels = new CellBuffer[LEVELS * LEVELS];

  Texture(CellBuffer cells, CellFont font) {
    width = cells.width() * font.cell().width();
    height = cells.height() * font.cell().height();
    levels[0] = cells;
    Picture whole = CellView.snapshot(cells, font);
    for (int level = 1; level < levels.length; level++) {
      int columns = Math.max(1, cells.width() >> (level % LEVELS));
      int rows = Math.max(1, cells.height() >> (level / LEVELS));
      CellBuffer small =
          GlyphFitter.of(font)
              .fit(whole.resized(columns * font.cell().width(), rows * font.cell().height(), true));
      for (int i = 0; i < small.flags().length; i++) {
        int x = i % columns * cells.width() / columns;
        small.flags()[i] = cells.flags()[cells.index(x, i / columns * cells.height() / rows)];
      }
      levels[level] = small;
    }
  }

  /** Returns the version for screen cells that are so many of its own cells apart. */
  CellBuffer level(double across, double down) {
    return levels[halvings(down) * LEVELS + halvings(across)];
  }

  /** Returns a distance in pixels as a share of the width, where 2^32 is all of it. */
  int across(double pixels) {
    return share(pixels / width);
  }

  int down(double pixels) {
    return share(pixels / height);
  }

  private static int share(double repeats) {
    return (int) (long) ((repeats - Math.floor(repeats)) * 0x1p32);
  }

  private static int halvings(double step) {
    return step < 1.3 ? 0 : step < 2.6 ? 1 : step < 5.2 ? 2 : 3;
  }
}
