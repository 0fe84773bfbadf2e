package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.Kernel;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds, for each cell-sized block of a picture, the glyph and two colours with the least error.
 *
 * <p>The error of a pixel is the squared difference of red, green and blue, weighted by the pixel's
 * alpha, plus the squared difference of alpha. A block whose pixels are all opaque or clear gets
 * only opaque or clear colours, whichever most of the ink or the paper covers, so that a sharp
 * silhouette has neither haze round it nor holes in it. A flat block becomes a space, which is why
 * nothing is lost at a cell size of 1x1.
 *
 * <p>A fitter is safe on any thread, and gives the same cells on any machine.
 */
public final class GlyphFitter {
  /** The glyphs that art is made of unless a project asks for more: printable ASCII. */
  public static final String ASCII =
      IntStream.rangeClosed(' ', '~').mapToObj(Character::toString).collect(Collectors.joining());

  private static final char FIRST_BLOCK = '▀';

  /** A band is the work that one thread takes at a time. */
  private static final int PIXELS_IN_A_BAND = 1 << 16;

  private static final Map<CellFont, GlyphFitter> FOR_ASCII =
      Collections.synchronizedMap(new WeakHashMap<>());

  private static final Map<CellFont, GlyphFitter> WITH_BLOCKS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final Size cell;
  private final ThreadLocal<BlockFitter> blocks;

  private GlyphFitter(CellFont font, String glyphs, Kernel kernel) {
    cell = font.cell();
    Repertoire repertoire = new Repertoire(font, glyphs);
    blocks = ThreadLocal.withInitial(() -> new BlockFitter(repertoire, kernel));
  }

  /** Returns the fitter that uses a font's printable ASCII glyphs. */
  public static GlyphFitter of(CellFont font) {
    return FOR_ASCII.computeIfAbsent(font, key -> of(key, ASCII));
  }

  /**
   * Returns the fitter that also uses the font's block elements, which keep edges sharp in large
   * cells. Art for cells of up to 3x4 is always ASCII.
   */
  public static GlyphFitter withBlocks(CellFont font) {
    if (font.cell().fitsIn(CellFont.ART_CELL)) {
      return of(font);
    }
    return WITH_BLOCKS.computeIfAbsent(
        font,
        key -> {
          StringBuilder glyphs = new StringBuilder(ASCII);
          for (char block = FIRST_BLOCK; isBlock(block); block++) {
            glyphs.append(key.has(block) ? block : ' ');
          }
          return of(key, glyphs.toString());
        });
  }

  /** Returns whether a glyph is one of Unicode's block elements, such as a half or a shade. */
  public static boolean isBlock(int glyph) {
    return glyph >= FIRST_BLOCK && glyph <= '▟';
  }

  /** Makes a fitter that uses only these glyphs, and the space. */
  public static GlyphFitter of(CellFont font, String glyphs) {
    return of(font, glyphs, Kernel.FASTEST);
  }

  /** Makes a fitter that searches with one kind of code, to test or time it. */
  public static GlyphFitter of(CellFont font, String glyphs, Kernel kernel) {
    return new GlyphFitter(font, glyphs, kernel);
  }

  /** Returns the error that the fitter makes least, for one pixel shown in place of another. */
  public static double error(int wanted, int seen) {
    int red = Argb.red(wanted) - Argb.red(seen);
    int green = Argb.green(wanted) - Argb.green(seen);
    int blue = Argb.blue(wanted) - Argb.blue(seen);
    int alpha = Argb.alpha(wanted) - Argb.alpha(seen);
    double weight = Argb.alpha(seen) == 0 ? 0 : Argb.alpha(wanted) / 255.0;
    return weight * (red * red + green * green + blue * blue) + alpha * alpha;
  }

  /** Returns the size of a cell in pixels. */
  public Size cell() {
    return cell;
  }

  /** Fits a picture. Cells that hang over its right or bottom edge are clear there. */
  public CellBuffer fit(Picture picture) {
    CellBuffer cells =
        new CellBuffer(
            Math.ceilDiv(picture.width(), cell.width()),
            Math.ceilDiv(picture.height(), cell.height()));
    fit(picture, cells);
    return cells;
  }

  /**
   * Replaces every cell of {@code target} with the fit of the picture, whose top left is on its
   * first cell. Large pictures are shared among threads.
   */
  public void fit(Picture picture, CellBuffer target) {
    int count = target.glyphs().length;
    int band = PIXELS_IN_A_BAND / (cell.width() * cell.height());
    if (count <= band) {
      blocks.get().fit(picture, target, 0, count);
      return;
    }
    IntStream.range(0, Math.ceilDiv(count, band))
        .parallel()
        .forEach(i -> blocks.get().fit(picture, target, i * band, Math.min(count, (i + 1) * band)));
  }

  /** Returns this thread's means to fit single cells. */
  public BlockFitter blocks() {
    return blocks.get();
  }
}
