package dev.glyphweft.light;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.math.Size;
import dev.glyphweft.view.Projector;
import dev.glyphweft.view.WorldView;

/** The glow in the air round a lamp, which fog makes wider. */
final class Halo {
  private static final double SHARE_OF_RADIUS = 0.17;
  private static final double WIDEST = 150;

  private Halo() {}

  /** Draws one if the lamp is in sight, as strongly as the dark around lets it show. */
  static void draw(CellBuffer cells, WorldView view, Lamp lamp, double darkness, double fog) {
    Projector projector = view.projector();
    if (!projector.place(lamp.worldX, lamp.worldY)) {
      return;
    }
    Size cell = view.ground().map().cellSize();
    double x = projector.x() / cell.width();
    double y = (projector.y() - lamp.worldHeight * projector.scale()) / cell.height();
    if (!glowsNear(cells, (int) x, (int) y, Math.max(1, (int) (projector.scale() * 1.5)))) {
      return;
    }
    double radius = Math.min(WIDEST, lamp.radius * SHARE_OF_RADIUS * (1 + fog) * projector.scale());
    float across = (float) (cell.width() / radius);
    float down = (float) (cell.height() / radius);
    float strength = (float) (110 * Math.min(1, lamp.intensity) * darkness);
    int colour = Argb.mix(lamp.colour, -1, 40) & 0xFFFFFF;
    int bottom = (int) Math.min(cells.height(), y + 1 / down + 1);
    for (int row = (int) Math.max(0, y - 1 / down); row < bottom; row++) {
      float rise = (float) (row + 0.5 - y) * down;
      float half = (float) Math.sqrt(Math.max(0, 1 - rise * rise)) / across;
      int left = (int) Math.max(0, x - half + 0.5);
      int right = (int) Math.min(cells.width(), x + half + 0.5);
      float depth = projector.depthAt(row);
      float aside = (float) (left + 0.5 - x) * across;
      for (int at = row * cells.width() + left; left < right; left++, at++, aside += across) {
        float near = 1 - aside * aside - rise * rise;
        int amount = (int) (strength * near * near * near);
        if (amount > 0 && !projector.isHidden(at, depth) && cells.flags()[at] == 0) {
          int wash = amount << 24 | colour;
          int paper = cells.backgrounds()[at];
          cells.foregrounds()[at] = Argb.wash(cells.foregrounds()[at], wash);
          cells.backgrounds()[at] =
              Argb.alpha(paper) == 255 ? Argb.wash(paper, wash) : Argb.over(wash, paper);
        }
      }
    }
  }

  /** Whatever hides a lamp has replaced its glowing cells, in any view. */
  private static boolean glowsNear(CellBuffer cells, int column, int row, int step) {
    for (int y = row - step; y <= row + step; y += step) {
      for (int x = column - step; x <= column + step; x += step) {
        if (cells.contains(x, y) && cells.glows(x, y)) {
          return true;
        }
      }
    }
    return false;
  }
}
