package dev.glyphweft.view;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.BlockFitter;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.CellView;

/**
 * Art that repeats over a wall, a roof or a ceiling. It is fitted at halved widths and heights,
 * each apart, so that it stays calm from afar or at a slant. Each of those is fitted at several
 * places within every cell, so that a line in it can land between the screen's cells.
 */
final class Texture {
  private static final int LEVELS = 4;

  /** Art of more cells than this is fitted at one place in each, to bound the time and memory. */
  private static final int MOST_CELLS_OVERLAPPED = 4096;

  /** Pixels before it repeats. */
  final double width;

  final double height;

  // How many overlapping cells a level has for each of its own, across and down.
  final int placesAcross;
  final int placesDown;
  private final CellBuffer[] levels = new CellBuffer[LEVELS * LEVELS];

  Texture(CellBuffer cells, CellFont font) {
    Size cell = font.cell();
    width = cells.width() * cell.width();
    height = cells.height() * cell.height();
    boolean overlaps = cells.glyphs().length <= MOST_CELLS_OVERLAPPED && cell.width() <= 8;
    placesAcross = overlaps ? Math.min(3, cell.width()) : 1;
    placesDown = overlaps ? Math.min(2, cell.height()) : 1;
    Picture whole = CellView.snapshot(cells, font);
    for (int level = 0; level < levels.length; level++) {
      int columns = Math.max(1, cells.width() >> (level % LEVELS));
      int rows = Math.max(1, cells.height() >> (level / LEVELS));
      Picture small = whole.resized(columns * cell.width(), rows * cell.height(), true);
      levels[level] = fit(small, columns * placesAcross, rows * placesDown, cells, font);
    }
  }

  /** Returns the version for screen cells that are so many of its own cells apart. */
  CellBuffer level(double across, double down) {
    return levels[halvings(down) * LEVELS + halvings(across)];
  }

  private static CellBuffer fit(
      Picture picture, int columns, int rows, CellBuffer original, CellFont font) {
    Size cell = font.cell();
    BlockFitter fitter = GlyphFitter.of(font).blocks();
    CellBuffer fitted = new CellBuffer(columns, rows);
    int[] block = new int[cell.width() * cell.height()];
    for (int i = 0; i < columns * rows; i++) {
      int column = i % columns;
      int row = i / columns;
      long left = Math.round((column + 0.5) * picture.width() / columns - cell.width() / 2.0);
      long top = Math.round((row + 0.5) * picture.height() / rows - cell.height() / 2.0);
      for (int y = 0, at = 0; y < cell.height(); y++) {
        int first = Math.floorMod(top + y, picture.height()) * picture.width();
        for (int x = 0; x < cell.width(); x++) {
          block[at++] = picture.pixels()[first + Math.floorMod(left + x, picture.width())];
        }
      }
      int from =
          original.index(column * original.width() / columns, row * original.height() / rows);
      fitted.flags()[i] = original.flags()[from];
      fitter.submit(block, fitted, i);
    }
    fitter.finish();
    return fitted;
  }

  /** Returns a distance in pixels as a share of the width, where 2^32 is all of it. */
  int across(double pixels) {
    return share(pixels / width);
  }

  int down(double pixels) {
    return share(pixels / height);
  }

  static int share(double repeats) {
    return (int) (long) ((repeats - Math.floor(repeats)) * 0x1p32);
  }

  private static int halvings(double step) {
    return step < 1.3 ? 0 : step < 2.6 ? 1 : step < 5.2 ? 2 : 3;
  }
}
