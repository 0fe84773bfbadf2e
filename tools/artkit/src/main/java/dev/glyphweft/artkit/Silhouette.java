package dev.glyphweft.artkit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Redraws the edge of a sharp drawing in shapes that a font has.
 *
 * <p>An edge cell keeps one colour, and few glyphs are plain wedges. Left to itself the fitter
 * takes the least error, which is often a letter with a notch or a stray pixel, and drops the
 * outline. Here each edge cell takes the glyph that changes fewest pixels and also leaves the
 * shortest edge.
 */
final class Silhouette {
  private static final double LOST_PIXEL = 1;
  private static final double ADDED_PIXEL = 0.6;
  private static final double EDGE_PIXEL = 0.75;

  private static final double NOTCH = 1.2;

  /** How far, out of 255, an edge cell's one colour leans to its outline's. */
  private static final int DARKENING = 110;

  private static final int SHADOW_STEPS = 3;

  private final Picture source;
  private final Picture result;
  private final Size cell;
  private final List<byte[]> shapes = new ArrayList<>();

  private Silhouette(Picture source, CellFont font) {
    this.source = source;
    result = source.crop(new Rect(0, 0, source.width(), source.height()));
    cell = font.cell();
    GlyphFitter.ASCII.chars().forEach(glyph -> shapes.add(font.shape((char) glyph)));
    byte[] full = new byte[cell.width() * cell.height()];
    Arrays.fill(full, (byte) -1);
    shapes.add(full);
  }

  static Picture tidy(Picture picture, CellFont font) {
    Silhouette edge = new Silhouette(picture, font);
    Size cell = font.cell();
    // The second pass sees every neighbour as it will be.
    for (int pass = 0; pass < 2; pass++) {
      for (int y = 0; y + cell.height() <= picture.height(); y += cell.height()) {
        for (int x = 0; x + cell.width() <= picture.width(); x += cell.width()) {
          edge.tidy(new Rect(x, y, cell.width(), cell.height()));
        }
      }
    }
    return edge.result;
  }

  private void tidy(Rect area) {
    if (isEven(area)) {
      return;
    }
    int[] pixels = source.crop(area).pixels();
    if (Arrays.stream(pixels).noneMatch(Silhouette::isSolid)) {
      repaint(area, _ -> shadow(pixels));
      return;
    }

    byte[] best = shapes.getFirst();
    double least = Double.MAX_VALUE;
    for (byte[] shape : shapes) {
      double cost = change(shape, pixels) + NOTCH * notches(shape);
      if (cost < least) {
        cost += EDGE_PIXEL * edgeLength(shape, area);
        if (cost < least) {
          least = cost;
          best = shape;
        }
      }
    }
    reshape(area, pixels, best);
  }

  private static double change(byte[] shape, int[] pixels) {
    double cost = 0;
    for (int i = 0; i < pixels.length; i++) {
      boolean inked = isSolid(pixels[i]);
      if (inked != (shape[i] != 0)) {
        cost += inked ? LOST_PIXEL : ADDED_PIXEL;
      }
    }
    return cost;
  }

  /** Counts the bare pixels that have ink on both sides, across or down. */
  private int notches(byte[] shape) {
    int count = 0;
    int width = cell.width();
    for (int i = 0; i < shape.length; i++) {
      boolean across =
          i % width > 0 && i % width < width - 1 && shape[i - 1] != 0 && shape[i + 1] != 0;
      boolean down =
          i >= width && i + width < shape.length && shape[i - width] != 0 && shape[i + width] != 0;
      count += shape[i] == 0 && (across || down) ? 1 : 0;
    }
    return count;
  }

  private int edgeLength(byte[] shape, Rect area) {
    int length = 0;
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x() - 1; x < area.right(); x++) {
        length += inked(shape, area, x, y) != inked(shape, area, x + 1, y) ? 1 : 0;
      }
    }
    for (int x = area.x(); x < area.right(); x++) {
      for (int y = area.y() - 1; y < area.bottom(); y++) {
        length += inked(shape, area, x, y) != inked(shape, area, x, y + 1) ? 1 : 0;
      }
    }
    return length;
  }

  private boolean inked(byte[] shape, Rect area, int x, int y) {
    if (area.contains(x, y)) {
      return shape[(y - area.y()) * cell.width() + x - area.x()] != 0;
    }
    return x >= 0
        && y >= 0
        && x < result.width()
        && y < result.height()
        && isSolid(result.get(x, y));
  }

  private boolean isEven(Rect area) {
    int alpha = Argb.alpha(source.get(area.x(), area.y()));
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        if (Argb.alpha(source.get(x, y)) != alpha) {
          return false;
        }
      }
    }
    return true;
  }

  private void reshape(Rect area, int[] pixels, byte[] shape) {
    int outline =
        Arrays.stream(pixels)
            .filter(Silhouette::isSolid)
            .reduce((a, b) -> brightness(a) <= brightness(b) ? a : b)
            .orElseThrow();
    int paper = shadow(pixels);
    int darkening = Arrays.equals(shape, shapes.getLast()) ? 0 : DARKENING;
    repaint(
        area,
        i ->
            shape[i] == 0
                ? paper
                : Argb.mix(isSolid(pixels[i]) ? pixels[i] : outline, outline, darkening));
  }

  private void repaint(Rect area, IntUnaryOperator colour) {
    for (int i = 0; i < area.width() * area.height(); i++) {
      result.set(area.x() + i % area.width(), area.y() + i / area.width(), colour.applyAsInt(i));
    }
  }

  /** Returns one colour for the pixels that are not solid, so that a shadow fades at its edge. */
  private static int shadow(int[] pixels) {
    int darkest = 0;
    int bare = 0;
    int shaded = 0;
    for (int pixel : pixels) {
      if (!isSolid(pixel)) {
        bare++;
        shaded += Argb.alpha(pixel) > 0 ? 1 : 0;
        darkest = Argb.alpha(pixel) > Argb.alpha(darkest) ? pixel : darkest;
      }
    }
    int steps = (shaded * SHADOW_STEPS + bare / 3) / bare;
    return steps == 0 ? 0 : Argb.withAlpha(darkest, Argb.alpha(darkest) * steps / SHADOW_STEPS);
  }

  private static boolean isSolid(int pixel) {
    return Argb.alpha(pixel) == 255;
  }

  private static int brightness(int pixel) {
    return Argb.red(pixel) + 2 * Argb.green(pixel) + Argb.blue(pixel);
  }
}
