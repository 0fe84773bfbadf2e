package dev.glyphweft.material;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.view.WorldView;
import java.util.Arrays;

/** Paints one gas as wisps on levels above the ground, behind whatever is nearer. */
final class GasPainter {
  private static final double[] FROM_ABOVE = {30};

  /** One level would be a sheet to an eye that is near its height. */
  private static final double[] FROM_WITHIN = {76, 50, 26};

  private static final int SHADES = 32;
  private static final String WISPS = "~-'~.(~)";

  private final WorldView view;
  private final int[][] density;
  private final Planes planes;
  private final Sweep sweep;
  private final Field thickness;
  private final int[] shades = new int[SHADES];
  private final Runnable painter = this::paintRun;
  private CellBuffer cells = new CellBuffer(0, 0);
  private float strength;
  private int shiftX;
  private int shiftY;
  private int churn;

  GasPainter(MaterialWorld world, WorldView view, int gas) {
    this.view = view;
    planes = world.grid().planes;
    density = world.grid().gases.density[gas];
    sweep = new Sweep(world, view);
    thickness = new Field(planes);
    Arrays.setAll(shades, i -> Skins.shade(planes.materials[gas], i / (SHADES - 1.0)));
  }

  void survey(int left, int top, int right, int bottom) {
    sweep.clear();
    for (int y = top; y < bottom; y++) {
      int[] row = density[y + 1];
      for (int x = left, at = planes.index(left, y); x < right; x++, at++) {
        float value = (float) row[x + 1] / Amounts.THICK;
        thickness.values[at] = value == 0 ? 0 : 1.5f * value / (value + 0.6f);
        if (value > 0.04f) {
          sweep.mark(x, y);
        }
      }
    }
  }

  /** Draws it, with its billows carried so many pixels by the wind. */
  void draw(CellBuffer target, double seconds, double driftX, double driftY) {
    cells = target;
    double[] levels = view.turns() ? FROM_WITHIN : FROM_ABOVE;
    strength = view.turns() ? 150 : 235;
    churn = (int) (seconds * 9);
    for (double level : levels) {
      shiftX = (int) (level * 7 - driftX);
      shiftY = (int) (seconds * 5 - driftY);
      sweep.over(target, level, painter);
    }
  }

  private void paintRun() {
    thickness.load(sweep.square);
    float[] depths = view.record().depths();
    float depth = sweep.line.depth();
    int at = sweep.row * cells.width() + sweep.from;
    for (int along = 0; along < sweep.to - sweep.from; along++, at++) {
      int x = (int) (sweep.pixelX + along * sweep.stepEast * sweep.tileWidth) + shiftX;
      int y = (int) (sweep.pixelY + along * sweep.stepSouth * sweep.tileHeight) + shiftY;
      float billow = Grain.at(x * 2 / 5, y >> 1);
      float fine = Grain.at(x + churn, y + churn);
      float thick =
          thickness.at(sweep.east + along * sweep.stepEast, sweep.south + along * sweep.stepSouth)
                  * (0.9f + 0.75f * billow + 0.25f * fine)
              - 0.1f;
      if (thick > 0 && depths[at] >= depth) {
        // A billow is lit from above, where it thins.
        float lit = 0.5f + 0.2f * fine + 1.1f * (billow - Grain.at(x * 2 / 5 - 1, (y >> 1) - 3));
        paint(at, Math.min(1, thick), Math.clamp((int) (lit * SHADES), 0, SHADES - 1), fine);
      }
    }
  }

  private void paint(int at, float thick, int shade, float fine) {
    int amount = (int) (thick * strength);
    int colour = Argb.withAlpha(shades[shade], amount);
    if (Argb.alpha(cells.backgrounds()[at]) < 255) {
      cells.drawAt(at, ' ', 0, colour, (byte) 0);
      return;
    }
    int paper = Argb.wash(cells.backgrounds()[at], colour);
    if (amount > 70 && Math.abs(fine) < 0.1f) {
      char wisp = WISPS.charAt((int) ((fine + 0.1f) * 200) % WISPS.length());
      cells.setAt(
          at, wisp, Argb.wash(paper, Argb.withAlpha(shades[SHADES - 1], amount)), paper, (byte) 0);
    } else {
      cells.setAt(
          at,
          cells.glyphs()[at],
          Argb.wash(cells.foregrounds()[at], colour),
          paper,
          amount > 150 ? 0 : cells.flags()[at]);
    }
  }
}
