package dev.glyphweft.fit;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import java.util.Arrays;

/**
 * Fits a block that is not wholly opaque. Ink is laid over its paper, so it can only be the more
 * opaque side, and the paper's colour shows through it. Each glyph is therefore judged by the
 * colours that would really be seen.
 *
 * <p>That is dear, and the error in alpha alone is a floor under it. So the glyph with the lowest
 * floor is judged first, and then only those whose floors are below the best error so far.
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

    /** Takes the three words that {@link #pack} makes, added up over some pixels. */
    void set(int pixels, long[] words, int at) {
      count = pixels;
      red = words[at] >>> 32;
      green = (int) words[at];
      blue = words[at + 1] >>> 32;
      alpha = (int) words[at + 1];
      colourSquared = words[at + 2] >>> SQUARES;
      alphaSquared = words[at + 2] & ((1 << SQUARES) - 1);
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

  /** The bits that the squares of alpha need, summed over the largest cell. */
  private static final int SQUARES = 26;

  private static final int WORDS = 3;

  private final int area;
  private final Tour tour;
  private final Sums whole = new Sums();
  private final Sums inked = new Sums();
  private final Sums bare = new Sums();

  // The words of each of the tour's changes, and of the ink at each stop.
  private final long[] changes;
  private final long[] inks;
  private final long[] total = new long[WORDS];

  private final double[] floors;

  // The best so far, where stop -1 is the space.
  private long least;
  private int bestStop;
  private int bestInk;
  private int bestPaper;

  TranslucentSearch(Repertoire repertoire) {
    area = repertoire.area;
    tour = repertoire.silhouettes;
    changes = new long[2 * area * WORDS];
    inks = new long[tour.stops.length * WORDS];
    floors = new double[tour.stops.length];
  }

  @Override
  public void fit(int[] pixels, CellBuffer target, int index) {
    Arrays.fill(total, 0);
    for (int i = 0; i < area; i++) {
      pack(pixels[i], i);
    }
    whole.set(area, total, 0);
    // The sum of a (255 - a) is 0 only if every alpha is 0 or 255.
    boolean sharp = whole.alphaSquared == 255 * whole.alpha;
    bestStop = -1;
    bestInk = 0;
    bestPaper = whole.bestColour(whole.bestAlpha(sharp));
    least = whole.error(bestPaper);
    // With one alpha all over, only opaque ink could help, and one pixel of it may cost too much.
    long shortfall = 255L - Argb.alpha(bestPaper);
    boolean settled =
        whole.alphaError(Argb.alpha(bestPaper)) == 0 && least <= 255 * shortfall * shortfall;
    if (!settled && floors.length > 0) {
      int likeliest = survey();
      judge(likeliest, sharp);
      for (int stop = 0; stop < floors.length; stop++) {
        if (floors[stop] < least && stop != likeliest) {
          judge(stop, sharp);
        }
      }
    }
    char glyph = bestStop < 0 ? ' ' : tour.stops[bestStop].glyph();
    BlockSearch.put(target, index, glyph, bestInk, bestPaper);
  }

  private void pack(int pixel, int number) {
    long alpha = Argb.alpha(pixel);
    int red = Argb.red(pixel);
    int green = Argb.green(pixel);
    int blue = Argb.blue(pixel);
    int at = number * WORDS;
    changes[at] = alpha * red << 32 | alpha * green;
    changes[at + 1] = alpha * blue << 32 | alpha;
    changes[at + 2] = alpha * (red * red + green * green + blue * blue) << SQUARES | alpha * alpha;
    for (int word = 0; word < WORDS; word++) {
      changes[at + area * WORDS + word] = -changes[at + word];
      total[word] += changes[at + word];
    }
  }

  /** Sums each stop's ink, finds its floor, and returns the stop with the lowest. */
  private int survey() {
    double spread = whole.alphaSquared - (double) (whole.alpha * whole.alpha) / area;
    long first = 0;
    long second = 0;
    long third = 0;
    int likeliest = 0;
    double lowest = Double.MAX_VALUE;
    for (int stop = 0, step = 0; stop < floors.length; stop++) {
      while (step < tour.arrivals[stop]) {
        int at = tour.steps[step++] * WORDS;
        first += changes[at];
        second += changes[at + 1];
        third += changes[at + 2];
      }
      inks[stop * WORDS] = first;
      inks[stop * WORDS + 1] = second;
      inks[stop * WORDS + 2] = third;
      long alpha = (int) second;
      long pixels = tour.inks[stop];
      long lead = area * alpha - pixels * whole.alpha;
      double floor = spread - (double) (lead * lead) * tour.weights[stop];
      if (lead <= 0) {
        // Ink that is no more opaque than its paper helps only by being wholly so.
        double lack = 255.0 * pixels - alpha;
        floor += lack * lack / pixels;
      }
      // Errors are whole numbers, so taking one off covers any error in the doubles.
      floors[stop] = 255 * floor - 1;
      if (floor < lowest) {
        lowest = floor;
        likeliest = stop;
      }
    }
    return likeliest;
  }

  private void judge(int stop, boolean sharp) {
    inked.set(tour.inks[stop], inks, stop * WORDS);
    bare.setDifference(whole, inked);
    int paperAlpha = bare.bestAlpha(sharp);
    int inkAlpha = Math.max(paperAlpha, inked.bestAlpha(sharp));
    // Of equals the first stop wins, in whatever order they are judged.
    long bar = stop < bestStop ? least + 1 : least;
    // Ink that adds no alpha adds no colour either, so only opaque ink could then help.
    int useful = inkAlpha == paperAlpha ? 255 : inkAlpha;
    if (inked.alpha == 0 || bare.alphaError(paperAlpha) + inked.alphaError(useful) >= bar) {
      return;
    }
    int paper = bare.bestColour(paperAlpha);
    int wanted = inked.bestColour(inkAlpha);
    long onPaper = bare.error(paper);
    if (onPaper + inked.error(wanted) >= bar) {
      return;
    }
    int ink = inkFor(wanted, paper);
    long error = onPaper + inked.error(Argb.over(ink, paper));
    if (error < bar) {
      least = error;
      bestStop = stop;
      bestInk = ink;
      bestPaper = paper;
    }
  }

  /** Thin ink cannot turn its paper just any colour, and opaque ink may then be nearer. */
  private int inkFor(int wanted, int paper) {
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
