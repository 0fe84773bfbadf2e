package dev.glyphweft.weather;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.math.Size;
import dev.glyphweft.random.Noise;
import dev.glyphweft.view.Projector;
import dev.glyphweft.view.WorldView;
import dev.glyphweft.world.WorldMap;

/**
 * Draws a bolt of lightning: a jagged stem from the top of the picture to the ground, with forks.
 */
final class Bolt {
  static final int GLARE = 0xB4C4FF;
  private static final int CORE = 0xFFFFFFFF;

  /** It keeps one direction for this many pixels. */
  private static final double KINK = 26;

  private static final int GLARE_PIXELS = 20;

  private final WorldView view;
  private final Skyline skyline;
  private long seed;
  private double strength;

  Bolt(WorldView view, Skyline skyline) {
    this.view = view;
    this.skyline = skyline;
  }

  void draw(CellBuffer cells, Weather weather) {
    Projector projector = view.projector();
    WorldMap map = view.ground().map();
    strength = Math.min(1, 2 * weather.flash());
    if (strength == 0
        || map.tileAt(weather.struck).ceiling() != null
        || !projector.place(weather.struck.x(), weather.struck.y())) {
      return;
    }
    seed = Double.hashCode(weather.struck.x() + 3 * weather.struck.y());
    Size cell = map.cellSize();
    double foot = projector.x() / cell.width();
    int ground = (int) Math.floor(projector.y() / cell.height());
    if (skyline.isActive() && foot >= 0 && foot < cells.width()) {
      ground = skyline.row((int) foot) - 1;
    }
    for (int row = Math.min(ground, cells.height() - 1); row >= 0; row--) {
      double up = (ground - row) * cell.height();
      double from = foot + wander(0, up) / cell.width();
      stroke(cells, row, from, foot + wander(0, up + cell.height()) / cell.width(), true);
      for (int fork = 1; fork <= 4; fork++) {
        double joint = fork * 110 + 60 * Noise.white(seed, fork, -1);
        double down = joint - up;
        if (down > 0 && down < 50 + 25 * fork) {
          double lean = fork % 2 == 0 ? 0.7 : -0.7;
          double start =
              foot + (wander(0, joint) + lean * down + 0.5 * wander(fork, down)) / cell.width();
          double above = down - cell.height();
          stroke(
              cells,
              row,
              start,
              foot + (wander(0, joint) + lean * above + 0.5 * wander(fork, above)) / cell.width(),
              false);
        }
      }
    }
  }

  /** Returns how many pixels aside a branch is, so far along it. */
  private double wander(int branch, double along) {
    double kinks = Math.max(0, along) / KINK;
    long kink = (long) kinks;
    double before = Noise.white(seed, branch, kink);
    double zigzag = before + (Noise.white(seed, branch, kink + 1) - before) * (kinks - kink) - 0.5;
    double bow = Noise.smooth(seed, branch, kinks / 5) - 0.5;
    return (38 * zigzag + 110 * bow) * Math.min(1, kinks / 2);
  }

  private void stroke(CellBuffer cells, int row, double from, double to, boolean stem) {
    int left = (int) Math.floor(Math.min(from, to) + 0.25);
    int right = Math.max(left, (int) Math.floor(Math.max(from, to) - 0.25));
    int reach = Math.max(1, GLARE_PIXELS / view.ground().map().cellSize().width() / (stem ? 1 : 2));
    float depth = view.projector().depthAt(row);
    for (int x = Math.max(0, left - reach); x <= Math.min(cells.width() - 1, right + reach); x++) {
      int at = row * cells.width() + x;
      if (view.projector().isHidden(at, depth) || skyline.shelters(x, row)) {
        continue;
      }
      double near = 1 - Math.max(0, Math.max(left - x, x - right)) / (reach + 1.0);
      int glare = (int) ((stem ? 170 : 80) * strength * near * near * near) << 24 | GLARE;
      cells.drawAt(at, ' ', 0, glare, (byte) 0);
      if (x >= left && x <= right) {
        int core = Argb.withAlpha(CORE, (int) (255 * strength));
        char glyph = to - from > 0.4 ? '/' : from - to > 0.4 ? '\\' : '|';
        cells.drawAt(at, glyph, core, stem ? core : 0, CellBuffer.GLOW);
      }
    }
  }
}
