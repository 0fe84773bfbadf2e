package dev.glyphweft.art;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.BlockFitter;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import java.util.function.Supplier;

/**
 * Draws one piece of art at any pixel. A cell that the art fills comes from its fit at that offset.
 * Any other is turned back into pixels, has the art laid over it, and is fitted again.
 */
final class PixelPainter {
  /** In a fit, the flag of a cell that the art covers only in part. */
  private static final byte PARTLY = 0x40;

  private static final ArtDraw PLAIN = new ArtDraw();

  private final CellFont font;
  private final GlyphFitter fitter;
  private final int cellWidth;
  private final int cellHeight;
  private final Size size;
  private final Point pivot;
  private final OffsetFits fits;

  PixelPainter(GlyphArt art, GlyphFitter fitter, Supplier<ArtPixels> pixels) {
    this.fitter = fitter;
    font = art.font();
    cellWidth = font.cell().width();
    cellHeight = font.cell().height();
    size = new Size(art.width() * cellWidth, art.height() * cellHeight);
    pivot = new Point(art.pivot().x() * cellWidth, art.pivot().y() * cellHeight);
    fits = new OffsetFits(font.cell(), pixels);
  }

  void draw(CellBuffer target, int x, int y, ArtDraw options) {
    long left = (long) x - pivot.x();
    long top = (long) y - pivot.y();
    long lean = lean(0, options.bend);
    int minColumn = options.clipLeft();
    int maxColumn = Math.max(minColumn, options.clipRight(target));
    int minRow = options.clipTop();
    int maxRow = Math.max(minRow, options.clipBottom(target));
    int fromColumn =
        Math.clamp(Math.floorDiv(left + Math.min(0, lean), cellWidth), minColumn, maxColumn);
    int toColumn =
        Math.clamp(
            Math.ceilDiv(left + size.width() + Math.max(0, lean), cellWidth), minColumn, maxColumn);
    int fromRow = Math.clamp(Math.floorDiv(top, cellHeight), minRow, maxRow);
    int toRow = Math.clamp(Math.ceilDiv(top + size.height(), cellHeight), minRow, maxRow);
    if (fromColumn == toColumn || fromRow == toRow || options.opacity == 0) {
      return;
    }
    CellPixels scratch = CellPixels.of(font);
    ArtPixels pixels = fits.pixels();
    CellBuffer fit =
        keepsShapes(options)
            ? fitAt(pixels, Math.floorMod(left, cellWidth), Math.floorMod(top, cellHeight), scratch)
            : null;
    for (int row = fromRow; row < toRow; row++) {
      int artY = (int) ((long) row * cellHeight - top);
      int fitRow = Math.ceilDiv(artY, cellHeight);
      int from = fit == null ? 0 : fitRow * fit.width() - (int) Math.floorDiv(left, cellWidth);
      float depth = options.depthOf(row);
      for (int column = fromColumn; column < toColumn; column++) {
        int at = row * target.width() + column;
        if (options.isHiddenAt(at, depth)) {
          continue;
        }
        int paper = fit == null ? 0 : fit.backgrounds()[from + column];
        if (fit == null || !drawWhole(fit, from + column, target, at, options)) {
          long artX = (long) column * cellWidth - left;
          layOver(target, at, gather(pixels, artX, artY, options, scratch.art), scratch);
          paper = scratch.art[(cellHeight / 2) * cellWidth + cellWidth / 2];
        }
        if (Argb.alpha(paper) == 255) {
          options.claim(at, depth);
        }
      }
    }
    scratch.edges.finish(scratch, fitter.blocks(), target);
  }

  ArtPixels pixels() {
    return fits.pixels();
  }

  private static boolean keepsShapes(ArtDraw options) {
    return options.bend == 0
        && options.opacity == 255
        && Argb.alpha(options.tint) == 255
        && Argb.alpha(options.frost) == 0;
  }

  /** Draws a cell of a fit and returns true, unless the art covers it only in part. */
  private static boolean drawWhole(
      CellBuffer fit, int from, CellBuffer target, int at, ArtDraw options) {
    byte flags = fit.flags()[from];
    int paper = fit.backgrounds()[from];
    if (paper != 0) {
      int ink = fit.foregrounds()[from];
      if (options.recolours()) {
        ink = options.recolour(ink, false);
        paper = options.recolour(paper, false);
      }
      target.drawAt(at, fit.glyphs()[from], ink, paper, flags);
    }
    return flags != PARTLY;
  }

  private CellBuffer fitAt(ArtPixels pixels, int offsetX, int offsetY, CellPixels scratch) {
    CellBuffer fit = fits.find(offsetX, offsetY);
    if (fit != null) {
      return fit;
    }
    fit =
        new CellBuffer(
            Math.ceilDiv(size.width() + offsetX, cellWidth),
            Math.ceilDiv(size.height() + offsetY, cellHeight));
    for (int i = 0; i < fit.glyphs().length; i++) {
      int x = i % fit.width() * cellWidth - offsetX;
      int y = i / fit.width() * cellHeight - offsetY;
      byte flags = gather(pixels, x, y, PLAIN, scratch.art);
      if (isEven(scratch.art) || leastAlpha(scratch.art) == 255) {
        fit.flags()[i] = flags;
        fitter.blocks().submit(scratch.art, fit, i);
      } else {
        fit.flags()[i] = PARTLY;
      }
    }
    fitter.blocks().finish();
    fits.keep(offsetX, offsetY, fit);
    return fit;
  }

  /**
   * Copies the cell whose top left is at a pixel of the art, and returns the flags of most of it.
   */
  private byte gather(ArtPixels pixels, long x, int y, ArtDraw options, int[] block) {
    boolean changes = options.recolours() || options.opacity != 255;
    int glowing = 0;
    for (int row = y, i = 0; row < y + cellHeight; row++) {
      boolean rowInside = row >= 0 && row < pixels.height;
      long first = rowInside ? x - lean(row, options.bend) : pixels.width;
      for (long column = first; column < first + cellWidth; column++, i++) {
        int at = row * pixels.width + (int) column;
        int colour = column >= 0 && column < pixels.width ? pixels.colours[at] : 0;
        if (Argb.alpha(colour) == 0) {
          block[i] = 0;
        } else {
          glowing += pixels.glows(at) ? Argb.alpha(colour) : -Argb.alpha(colour);
          block[i] = changes ? change(pixels, at, row, options) : colour;
        }
      }
    }
    return glowing > 0 ? CellBuffer.GLOW : 0;
  }

  private int change(ArtPixels pixels, int at, int row, ArtDraw options) {
    boolean roof = row < options.frostTop * pixels.height;
    boolean edge = pixels.cover(at) < (long) options.frostDepth * cellHeight;
    int colour = options.recolour(pixels.colours[at], (roof || edge) && !pixels.glows(at));
    return Argb.withAlpha(colour, (Argb.alpha(colour) * options.opacity + 127) / 255);
  }

  private void layOver(CellBuffer target, int at, byte flags, CellPixels scratch) {
    int[] art = scratch.art;
    if (isEven(art)) {
      target.drawAt(at, ' ', 0, art[0], flags);
      return;
    }
    scratch.paint(target, at);
    int coverage = 0;
    for (int i = 0; i < art.length; i++) {
      int alpha = Argb.alpha(art[i]);
      coverage += alpha;
      if (alpha != 0) {
        scratch.seen[i] = alpha == 255 ? art[i] : Argb.over(art[i], scratch.seen[i]);
      }
    }
    // A spark keeps its glow however small it is, and lava keeps its own until it is mostly hidden.
    if (flags != 0 || 2 * coverage >= 255 * art.length) {
      target.flags()[at] = flags;
    }
    BlockFitter blocks = fitter.blocks();
    if (!scratch.edges.submit(scratch, blocks, target, at)) {
      blocks.submit(scratch.seen, target, at);
    }
  }

  private long lean(int row, double bend) {
    int foot = pivot.y() > 0 ? pivot.y() : size.height() - cellHeight;
    return ArtPainter.lean(row, foot, bend * cellWidth);
  }

  private static boolean isEven(int[] block) {
    for (int pixel : block) {
      if (pixel != block[0]) {
        return false;
      }
    }
    return true;
  }

  private static int leastAlpha(int[] block) {
    int least = 255;
    for (int pixel : block) {
      least = Math.min(least, Argb.alpha(pixel));
    }
    return least;
  }
}
