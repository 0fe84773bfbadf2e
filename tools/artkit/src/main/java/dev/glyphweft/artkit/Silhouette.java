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
import java.util.stream.IntStream;

/**
 * Redraws the edge of a sharp drawing in shapes that a font has.
 *
 * <p>A cell that is partly clear keeps one colour, and few glyphs are plain wedges. Left to itself
 * the fitter takes the least error, which is often a letter with a notch or a stray pixel, and
 * drops the outline. Here each edge cell becomes a sliver of outline or is filled, whichever
 * changes fewer pixels and leaves a shorter edge.
 */
final class Silhouette {
  private static final double LOST_PIXEL = 1;
  private static final double ADDED_PIXEL = 0.6;
  private static final double EDGE_PIXEL = 0.6;
  private static final double NOTCH = 1.2;
  private static final double DARKENED_PIXEL = 0.7;
  private static final double SHADOW_EDGE_PIXEL = 0.2;

  private record Candidate(byte[] shape, int notches, boolean full) {
    boolean inks(int pixel) {
      return shape[pixel] != 0;
    }
  }

  private final Picture source;
  private final Picture result;
  private final Size cell;
  private final List<Candidate> candidates = new ArrayList<>();

  private Silhouette(Picture source, CellFont font) {
    this.source = source;
    result = source.crop(new Rect(0, 0, source.width(), source.height()));
    cell = font.cell();
    for (int i = 0; i < GlyphFitter.ASCII.length(); i++) {
      byte[] shape = font.shape(GlyphFitter.ASCII.charAt(i));
      candidates.add(new Candidate(shape, notches(shape), false));
    }
    byte[] full = new byte[cell.width() * cell.height()];
    Arrays.fill(full, (byte) -1);
    candidates.add(new Candidate(full, 0, true));
  }

  static Picture tidy(Picture picture, CellFont font) {
    Silhouette edge = new Silhouette(picture, font);
    Size cell = font.cell();
    // The second pass sees every neighbour as it will be.
    for (int pass = 0; pass < 2; pass++) {
      for (int y = 0; y + cell.height() <= picture.height(); y += cell.height()) {
        for (int x = 0; x + cell.width() <= picture.width(); x += cell.width()) {
          if (!edge.isEven(x, y)) {
            edge.tidy(new Rect(x, y, cell.width(), cell.height()));
          }
        }
      }
    }
    edge.closeOutline();
    return edge.result;
  }

  /** A cell's most opaque pixels are its ink: the thing, or where there is none, its shadow. */
  private void tidy(Rect area) {
    int[] pixels = source.crop(area).pixels();
    int level = Arrays.stream(pixels).map(Argb::alpha).max().orElseThrow();
    boolean[] inner = new boolean[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      inner[i] = isInner(source, area.x() + i % area.width(), area.y() + i / area.width());
    }
    Candidate best = candidates.getFirst();
    double least = Double.MAX_VALUE;
    for (Candidate candidate : candidates) {
      double cost = NOTCH * candidate.notches;
      for (int i = 0; i < pixels.length; i++) {
        boolean inked = Argb.alpha(pixels[i]) == level;
        cost += inked == candidate.inks(i) ? 0 : inked && level == 255 ? LOST_PIXEL : ADDED_PIXEL;
        cost += !candidate.full && inner[i] ? DARKENED_PIXEL : 0;
      }
      double perPixel = level == 255 ? EDGE_PIXEL : SHADOW_EDGE_PIXEL;
      cost += cost < least ? perPixel * edgeLength(candidate, area, level) : 0;
      if (cost < least) {
        least = cost;
        best = candidate;
      }
    }
    repaint(area, pixels, level, best);
  }

  private void repaint(Rect area, int[] pixels, int level, Candidate glyph) {
    int[] ink = Arrays.stream(pixels).filter(pixel -> Argb.alpha(pixel) == level).toArray();
    int[] shadow =
        Arrays.stream(pixels).filter(p -> Argb.alpha(p) > 0 && Argb.alpha(p) < level).toArray();
    int outline = darkest(Arrays.stream(ink));
    int paper = shadow.length * 2 > pixels.length - ink.length ? shadow[0] : 0;
    // A sliver is all outline. A fuller cell would be a blot, and only leans that way.
    int darkening = glyph.full ? 0 : ink.length * 3 <= pixels.length * 2 ? 235 : 150;
    for (int i = 0; i < pixels.length; i++) {
      int own = Argb.alpha(pixels[i]) == level ? pixels[i] : outline;
      result.set(
          area.x() + i % area.width(),
          area.y() + i / area.width(),
          glyph.inks(i) ? Argb.mix(own, outline, darkening) : paper);
    }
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

  private int edgeLength(Candidate glyph, Rect area, int level) {
    int length = 0;
    for (int y = area.y() - 1; y < area.bottom(); y++) {
      for (int x = area.x() - 1; x < area.right(); x++) {
        boolean here = inked(glyph, area, level, x, y);
        length += here != inked(glyph, area, level, x + 1, y) ? 1 : 0;
        length += here != inked(glyph, area, level, x, y + 1) ? 1 : 0;
      }
    }
    return length;
  }

  private boolean inked(Candidate glyph, Rect area, int level, int x, int y) {
    if (area.contains(x, y)) {
      return glyph.inks((y - area.y()) * cell.width() + x - area.x());
    }
    boolean inPicture = x >= 0 && y >= 0 && x < result.width() && y < result.height();
    return inPicture && Argb.alpha(result.get(x, y)) >= level;
  }

  private static boolean isInner(Picture picture, int x, int y) {
    return isSolid(picture, x, y)
        && isSolid(picture, x - 1, y)
        && isSolid(picture, x + 1, y)
        && isSolid(picture, x, y - 1)
        && isSolid(picture, x, y + 1);
  }

  private static boolean isSolid(Picture picture, int x, int y) {
    return x >= 0
        && y >= 0
        && x < picture.width()
        && y < picture.height()
        && Argb.alpha(picture.get(x, y)) == 255;
  }

  /** Where the edge has moved inwards, the outline follows it. */
  private void closeOutline() {
    for (int y = 0; y < source.height(); y++) {
      for (int x = 0; x < source.width(); x++) {
        if (isInner(source, x, y) && isSolid(result, x, y) && !isInner(result, x, y)) {
          result.set(x, y, darkestAround(x, y));
        }
      }
    }
  }

  private int darkestAround(int x, int y) {
    return darkest(
        Arrays.stream(source.crop(new Rect(x - 1, y - 1, 3, 3)).pixels())
            .filter(pixel -> Argb.alpha(pixel) == 255));
  }

  private static int darkest(IntStream pixels) {
    return pixels.reduce((a, b) -> brightness(a) <= brightness(b) ? a : b).orElseThrow();
  }

  private boolean isEven(int left, int top) {
    int alpha = Argb.alpha(source.get(left, top));
    for (int y = top; y < top + cell.height(); y++) {
      for (int x = left; x < left + cell.width(); x++) {
        if (Argb.alpha(source.get(x, y)) != alpha) {
          return false;
        }
      }
    }
    return true;
  }

  private static int brightness(int pixel) {
    return Argb.red(pixel) + 2 * Argb.green(pixel) + Argb.blue(pixel);
  }
}
