package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;

/**
 * Fits a block that is not wholly opaque. Ink is laid over its paper, so it can only be the more
 * opaque side, and the paper's colour shows through it. Each glyph is therefore judged by the
 * colours that would really be seen.
 */
final class TranslucentSearch implements BlockSearch {
  /** Sums over some pixels, from which the error of any one colour for them all follows. */
  private static final class Sums {
    long count;
    long alpha;
    long alphaSquared;
    // These four are weighted by alpha.
    long red;
    long green;
    long blue;
    long colourSquared;

    void clear() {
      setDifference(this, this);
    }

    void add(int pixel, int sign) {
      long weight = sign * (long) Argb.alpha(pixel);
      int r = Argb.red(pixel);
      int g = Argb.green(pixel);
      int b = Argb.blue(pixel);
      count += sign;
      alpha += weight;
      alphaSquared += weight * Argb.alpha(pixel);
      red += weight * r;
      green += weight * g;
      blue += weight * b;
      colourSquared += weight * (r * r + g * g + b * b);
    }

    void setDifference(Sums whole, Sums part) {
      count = whole.count - part.count;
      alpha = whole.alpha - part.alpha;
      alphaSquared = whole.alphaSquared - part.alphaSquared;
      red = whole.red - part.red;
      green = whole.green - part.green;
      blue = whole.blue - part.blue;
      colourSquared = whole.colourSquared - part.colourSquared;
    }

    int bestAlpha(boolean sharp) {
      if (sharp) {
        return 2 * alpha >= 255 * count ? 255 : 0;
      }
      return (int) (alpha + count / 2) / (int) count;
    }

    int bestColour(int seenAlpha) {
      return seenAlpha == 0 ? 0 : Argb.pack(mean(red), mean(green), mean(blue), seenAlpha);
    }

    long alphaError(int seenAlpha) {
      return 255 * (alphaSquared + seenAlpha * (count * seenAlpha - 2 * alpha));
    }

    long error(int seen) {
      if (Argb.alpha(seen) == 0) {
        return alphaError(0);
      }
      long r = Argb.red(seen);
      long g = Argb.green(seen);
      long b = Argb.blue(seen);
      return alphaError(Argb.alpha(seen))
          + colourSquared
          - 2 * (r * red + g * green + b * blue)
          + alpha * (r * r + g * g + b * b);
    }

    private int mean(long weighted) {
      return (int) (weighted + alpha / 2) / (int) Math.max(1, alpha);
    }
  }

  private final int area;
  private final Tour tour;
  private final Sums whole = new Sums();
  private final Sums inked = new Sums();
  private final Sums bare = new Sums();

  TranslucentSearch(Repertoire repertoire) {
    area = repertoire.area;
    tour = repertoire.silhouettes;
  }

  @Override
  public void fit(int[] pixels, CellBuffer target, int index) {
    whole.clear();
    inked.clear();
    for (int i = 0; i < area; i++) {
      whole.add(pixels[i], 1);
    }
    // The sum of a (255 - a) is 0 only if every alpha is 0 or 255.
    boolean sharp = whole.alphaSquared == 255 * whole.alpha;
    int flat = whole.bestColour(whole.bestAlpha(sharp));
    long least = whole.error(flat);
    BlockSearch.put(target, index, ' ', 0, flat);
    // With one alpha all over, only opaque ink could help, and one pixel of it may cost too much.
    long shortfall = 255L - Argb.alpha(flat);
    if (whole.alphaError(Argb.alpha(flat)) == 0 && least <= 255 * shortfall * shortfall) {
      return;
    }
    for (int stop = 0, step = 0; stop < tour.stops.length && least > 0; stop++) {
      for (; step < tour.arrivals[stop]; step++) {
        int change = tour.steps[step];
        inked.add(pixels[change < area ? change : change - area], change < area ? 1 : -1);
      }
      bare.setDifference(whole, inked);
      int paperAlpha = bare.bestAlpha(sharp);
      int inkAlpha = Math.max(paperAlpha, inked.bestAlpha(sharp));
      // Ink that adds no alpha adds no colour either, so only opaque ink could then help.
      int useful = inkAlpha == paperAlpha ? 255 : inkAlpha;
      if (bare.alphaError(paperAlpha) + inked.alphaError(useful) >= least) {
        continue;
      }
      int paper = bare.bestColour(paperAlpha);
      int ink = bestInk(inked.bestColour(inkAlpha), paper);
      long error = bare.error(paper) + inked.error(Argb.over(ink, paper));
      if (error < least && inked.alpha > 0) {
        least = error;
        BlockSearch.put(target, index, tour.stops[stop].glyph(), ink, paper);
      }
    }
  }

  /** Thin ink cannot turn its paper just any colour, and opaque ink may then be nearer. */
  private int bestInk(int wanted, int paper) {
    if (Argb.alpha(paper) == 0 || Argb.alpha(wanted) == 255) {
      return wanted;
    }
    int alpha = (Argb.alpha(wanted) - Argb.alpha(paper)) * 255 / (255 - Argb.alpha(paper));
    int thin = alpha << 24;
    for (int shift = 0; alpha > 0 && shift < 24; shift += 8) {
      int needed = ((wanted >> shift) & 0xFF) * Argb.alpha(wanted);
      int showing = ((paper >> shift) & 0xFF) * Argb.alpha(paper) * (255 - alpha) / 255;
      thin |= Math.clamp((needed - showing + alpha / 2) / alpha, 0, 255) << shift;
    }
    int solid = Argb.withAlpha(wanted, 255);
    return inked.error(Argb.over(thin, paper)) <= inked.error(solid) ? thin : solid;
  }
}
