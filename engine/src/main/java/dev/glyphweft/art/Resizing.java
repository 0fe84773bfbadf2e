package dev.glyphweft.art;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.BlockFitter;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;

/**
 * The making of art at another size, by resampling its pixels and fitting them again. It goes a few
 * rows at a time, so that it can be spread over frames. The result has no sockets and no sizes.
 */
public final class Resizing {
  private final GlyphArt source;
  private final double scale;
  private final Point pivot;
  private final CellBuffer cells;
  private int row;

  /** Starts on art {@code scale} times as large, whose pivot marks the same spot. */
  public Resizing(GlyphArt source, double scale) {
    if (!(scale > 0) || Math.max(source.width(), source.height()) * scale > GlyphArt.MAX_SIDE) {
      throw new IllegalArgumentException("This art cannot be made " + scale + " times as large.");
    }
    this.source = source;
    this.scale = scale;
    pivot = new Point(scaled(source.pivot().x()), scaled(source.pivot().y()));
    cells =
        new CellBuffer(
            Math.max(1, pivot.x() + scaled(source.width() - source.pivot().x())),
            Math.max(1, pivot.y() + scaled(source.height() - source.pivot().y())));
  }

  /** Returns whether every row has been made. */
  public boolean isDone() {
    return row == cells.height();
  }

  /**
   * Makes rows until about {@code budget} cells' worth of work is done, and returns how much was.
   */
  public int work(int budget) {
    CellPixels scratch = CellPixels.of(source.font());
    BlockFitter fitter = GlyphFitter.of(source.font()).blocks();
    ArtPixels pixels = source.pixels();
    int spent = 0;
    for (; spent < budget && !isDone(); row++) {
      for (int column = 0; column < cells.width(); column++) {
        int index = row * cells.width() + column;
        cells.flags()[index] = gather(pixels, column, scratch.art);
        fitter.submit(scratch.art, cells, index);
      }
      // Shrinking reads many pixels for each that it writes.
      spent += (int) (cells.width() * (1 + 0.1 / (scale * scale)));
    }
    fitter.finish();
    return spent;
  }

  /** Makes whatever rows are left, and returns the art. */
  public GlyphArt finish() {
    while (!isDone()) {
      work(1 << 20);
    }
    return new GlyphArt(cells, source.font()).withPivot(pivot);
  }

  private int scaled(int length) {
    return (int) Math.ceil(length * scale);
  }

  private byte gather(ArtPixels pixels, int column, int[] block) {
    Size cell = source.font().cell();
    double step = 1 / scale;
    double left = ((column - pivot.x()) * step + source.pivot().x()) * cell.width();
    double top = ((row - pivot.y()) * step + source.pivot().y()) * cell.height();
    int glowing = 0;
    for (int y = 0, i = 0; y < cell.height(); y++) {
      for (int x = 0; x < cell.width(); x++, i++) {
        block[i] = mean(pixels, left + x * step, top + y * step, step);
        if (block[i] != 0) {
          int middleX = Math.clamp((int) (left + (x + 0.5) * step), 0, pixels.width - 1);
          int middleY = Math.clamp((int) (top + (y + 0.5) * step), 0, pixels.height - 1);
          glowing += pixels.glows(middleY * pixels.width + middleX) ? 1 : -1;
        }
      }
    }
    return glowing > 0 ? CellBuffer.GLOW : 0;
  }

  /**
   * Averages the pixels whose middles lie in a square, or takes the nearest. The alpha is that of
   * most of them, so that outlines stay sharp and shadows stay even.
   */
  private static int mean(ArtPixels pixels, double left, double top, double side) {
    double inset = Math.min(side, 1) / 2;
    int fromX = (int) Math.floor(left + inset);
    int fromY = (int) Math.floor(top + inset);
    int toX = Math.max(fromX + 1, (int) Math.floor(left + side + inset));
    int toY = Math.max(fromY + 1, (int) Math.floor(top + side + inset));
    int solid = 0;
    int thin = 0;
    int thinColour = 0;
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int y = Math.max(0, fromY); y < Math.min(pixels.height, toY); y++) {
      for (int x = Math.max(0, fromX); x < Math.min(pixels.width, toX); x++) {
        int colour = pixels.colours[y * pixels.width + x];
        if (Argb.alpha(colour) == 255) {
          solid++;
          red += Argb.red(colour);
          green += Argb.green(colour);
          blue += Argb.blue(colour);
        } else if (Argb.alpha(colour) != 0) {
          thin++;
          thinColour = colour;
        }
      }
    }
    int count = (toX - fromX) * (toY - fromY);
    if (5 * solid >= 2 * count) {
      return Argb.pack(red / solid, green / solid, blue / solid, 255);
    }
    return 2 * (thin + solid) >= count ? thinColour : 0;
  }
}
