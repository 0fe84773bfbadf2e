package dev.glyphweft.view;

import dev.glyphweft.cell.Argb;

/** The air of a view with perspective: things sink into one colour toward the end of sight. */
final class Haze {
  /** The share of the way to the end of sight that is clear. */
  private static final float CLEAR = 0.25f;

  private float start = CellRecord.SKY_DEPTH;
  private float perPixel;
  private int colour;

  /** Sets where sight ends, and the colour there, whose alpha is how thick the haze gets. */
  void set(double far, int argb) {
    start = Argb.alpha(argb) == 0 ? CellRecord.SKY_DEPTH : (float) far * CLEAR;
    perPixel = 1 / ((float) far * (1 - CLEAR));
    colour = argb;
  }

  /** Returns the colour to lay on a surface at a depth. Under a ceiling it is darkness. */
  int at(float depth, byte surface) {
    if (depth <= start) {
      return 0;
    }
    float way = (depth - start) * perPixel;
    float thickness = way >= 1 ? 1 : way * (0.45f + 0.55f * way);
    return (int) (thickness * Argb.alpha(colour)) << 24 | (surface < 0 ? 0 : colour & 0xFFFFFF);
  }

  void draw(Frame frame) {
    int[] inks = frame.cells.foregrounds();
    int[] papers = frame.cells.backgrounds();
    float[] depths = frame.depths;
    // Nothing in a row is beyond its ground, and lower rows' ground is nearer.
    for (int row = 0; row < frame.rows && frame.groundDepths[row] > start; row++) {
      int end = (row + 1) * frame.columns;
      for (int from = row * frame.columns, to; from < end; from = to) {
        float depth = depths[from];
        byte surface = frame.surfaces[from];
        to = from + 1;
        while (to < end && depths[to] == depth && frame.surfaces[to] == surface) {
          to++;
        }
        int wash = surface == CellRecord.SKY ? 0 : at(depth, surface);
        for (int i = from; wash != 0 && i < to; i++) {
          inks[i] = Argb.wash(inks[i], wash);
          papers[i] = Argb.wash(papers[i], wash);
        }
      }
    }
  }
}
