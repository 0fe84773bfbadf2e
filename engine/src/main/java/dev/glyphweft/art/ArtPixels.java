package dev.glyphweft.art;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import org.jspecify.annotations.Nullable;

/** A piece of art as pixels, each with its glow and its distance below the art's upper edge. */
final class ArtPixels {
  private static final int DEEPEST = 0x7FFF;
  private static final int GLOW = 0x8000;

  final int width;
  final int height;
  final int[] colours;
  private final char[] marks;

  /**
   * Paints cells.
   *
   * @param source the picture that the cells were fitted to, which has more detail than they do
   */
  ArtPixels(CellBuffer cells, CellFont font, @Nullable Picture source, boolean flipX) {
    Size cell = font.cell();
    width = cells.width() * cell.width();
    height = cells.height() * cell.height();
    colours = new Picture(width, height).pixels();
    marks = new char[colours.length];
    CellPixels painter = CellPixels.of(font);
    for (int index = 0; index < cells.glyphs().length; index++) {
      painter.paint(cells, index);
      int glow = (cells.flags()[index] & CellBuffer.GLOW) != 0 ? GLOW : 0;
      for (int i = 0; i < painter.seen.length; i++) {
        int x = index % cells.width() * cell.width() + i % cell.width();
        int y = index / cells.width() * cell.height() + i / cell.width();
        int at = y * width + (flipX ? width - 1 - x : x);
        colours[at] = source == null ? painter.seen[i] : pixelOrClear(source, x, y);
        boolean covered = y > 0 && ArtDraw.isSolid(colours[at - width]);
        marks[at] = (char) (glow | (covered ? Math.min(DEEPEST, cover(at - width) + 1) : 0));
      }
    }
  }

  boolean glows(int at) {
    return (marks[at] & GLOW) != 0;
  }

  /** Returns how many solid pixels stand unbroken above one. */
  int cover(int at) {
    return marks[at] & DEEPEST;
  }

  long bytes() {
    return (long) colours.length * (Integer.BYTES + Character.BYTES);
  }

  private static int pixelOrClear(Picture picture, int x, int y) {
    return x < picture.width() && y < picture.height() ? picture.get(x, y) : 0;
  }
}
