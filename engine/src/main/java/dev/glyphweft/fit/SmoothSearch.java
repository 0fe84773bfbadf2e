package dev.glyphweft.fit;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.Repertoire.Shape;

/**
 * Fits an opaque block with a font that has soft edges. A pixel with a share w of ink shows w ink +
 * (1 - w) paper, so each channel is a least-squares problem in two unknowns held to 0..255.
 */
final class SmoothSearch implements BlockSearch {
  /** A glyph's shares of ink, with the sums of w², w (1 - w) and (1 - w)². */
  private record Candidate(char glyph, double[] shares, double ink, double both, double paper) {
    static Candidate of(Shape shape) {
      double[] shares = new double[shape.shares().length];
      double ink = 0;
      double both = 0;
      double paper = 0;
      for (int i = 0; i < shares.length; i++) {
        shares[i] = Byte.toUnsignedInt(shape.shares()[i]) / 255.0;
        ink += shares[i] * shares[i];
        both += shares[i] * (1 - shares[i]);
        paper += (1 - shares[i]) * (1 - shares[i]);
      }
      return new Candidate(shape.glyph(), shares, ink, both, paper);
    }

    double determinant() {
      return ink * paper - both * both;
    }
  }

  private final Candidate[] candidates;
  private final double[][] channels;
  private final double[] totals = new double[3];
  private int inkLevel;
  private int paperLevel;
  private double levelError;

  SmoothSearch(Repertoire repertoire) {
    candidates =
        repertoire.shapes.stream()
            .map(Candidate::of)
            .filter(candidate -> candidate.determinant() > 1e-6)
            .toArray(Candidate[]::new);
    channels = new double[3][repertoire.area];
  }

  // Errors here leave out the sum of the pixels' squares, which is the same for every glyph.
  @Override
  public void fit(int[] pixels, CellBuffer target, int index) {
    int area = channels[0].length;
    int flat = 0xFF000000;
    double least = 0;
    for (int channel = 0; channel < 3; channel++) {
      totals[channel] = 0;
      for (int i = 0; i < area; i++) {
        channels[channel][i] = (pixels[i] >> 8 * channel) & 0xFF;
        totals[channel] += channels[channel][i];
      }
      int level = level(totals[channel] / area);
      flat |= level << 8 * channel;
      least += level * (level * area - 2 * totals[channel]);
    }
    BlockSearch.put(target, index, ' ', 0, flat);
    for (Candidate candidate : candidates) {
      int ink = 0xFF000000;
      int paper = 0xFF000000;
      double error = 0;
      for (int channel = 0; channel < 3; channel++) {
        solve(candidate, channels[channel], totals[channel]);
        ink |= inkLevel << 8 * channel;
        paper |= paperLevel << 8 * channel;
        error += levelError;
      }
      if (error < least) {
        least = error;
        BlockSearch.put(target, index, candidate.glyph(), ink, paper);
      }
    }
  }

  private void solve(Candidate glyph, double[] values, double total) {
    double onInk = 0;
    for (int i = 0; i < values.length; i++) {
      onInk += glyph.shares()[i] * values[i];
    }
    double onPaper = total - onInk;
    double freeInk = (onInk * glyph.paper() - onPaper * glyph.both()) / glyph.determinant();
    double freePaper = (onPaper * glyph.ink() - onInk * glyph.both()) / glyph.determinant();
    // Hold each unknown in range in turn and solve for the other: one of the two is the optimum.
    levelError = Double.POSITIVE_INFINITY;
    int ink = level(freeInk);
    consider(glyph, ink, level((onPaper - ink * glyph.both()) / glyph.paper()), onInk, onPaper);
    int paper = level(freePaper);
    consider(glyph, level((onInk - paper * glyph.both()) / glyph.ink()), paper, onInk, onPaper);
  }

  private void consider(Candidate glyph, int ink, int paper, double onInk, double onPaper) {
    double error =
        ink * (ink * glyph.ink() + 2 * paper * glyph.both() - 2 * onInk)
            + paper * (paper * glyph.paper() - 2 * onPaper);
    if (error < levelError) {
      levelError = error;
      inkLevel = ink;
      paperLevel = paper;
    }
  }

  private static int level(double value) {
    return Math.clamp(Math.round(value), 0, 255);
  }
}
