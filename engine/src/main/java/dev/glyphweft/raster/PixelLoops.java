package dev.glyphweft.raster;

import dev.glyphweft.cell.Argb;

/** Loops over rows of colours. Each is small and has one index, so that the JIT vectorises it. */
final class PixelLoops {
  private PixelLoops() {}

  static boolean allOpaque(int[] colours, int from, int to) {
    int clearness = 0;
    for (int i = from; i < to; i++) {
      // The JIT leaves a bare fold scalar, so the alpha is taken inside the loop.
      clearness |= ~colours[i] >>> 24;
    }
    return clearness == 0;
  }

  /** Lays straight-alpha colours over premultiplied ones. */
  static void layStraight(int[] top, int[] under, int[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = Argb.mix(under[i], top[i] | 0xFF000000, top[i] >>> 24);
    }
  }

  /** Lays premultiplied pixels over premultiplied ones, in place. */
  static void lay(int[] top, int[] under, int from, int to) {
    for (int i = from; i < to; i++) {
      under[i] = top[i] + Argb.scale(under[i], 255 - (top[i] >>> 24));
    }
  }

  /** Takes ink where bit {@code row} of {@code columnBits} is set, and paper elsewhere. */
  static void select(
      int[] ink, int[] paper, int[] columnBits, int row, int[] out, int from, int to) {
    int toSign = 31 - row;
    for (int i = from; i < to; i++) {
      out[i] = paper[i] ^ ((ink[i] ^ paper[i]) & ((columnBits[i] << toSign) >> 31));
    }
  }

  /** Mixes paper with each pixel's share of ink. */
  static void mix(int[] ink, int[] paper, int[] shares, int[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = Argb.mix(paper[i], ink[i], shares[i]);
    }
  }
}
