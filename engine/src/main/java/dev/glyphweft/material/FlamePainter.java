package dev.glyphweft.material;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.random.Noise;
import dev.glyphweft.view.Upright;
import dev.glyphweft.view.WorldView;
import java.util.Arrays;

/** Paints each burning tile as tongues of flame that stand on it. */
final class FlamePainter {
  /** From the tip to the root. */
  private static final int[] COLOURS = {
    0xFFA82410, 0xFFD83C10, 0xFFF46414, 0xFFFC8C1C, 0xFFFFB430, 0xFFFFD858, 0xFFFFF0A0, 0xFFFFFCE4
  };

  private static final String TIPS = "'^,!";
  private static final String TONGUES = "A()^/\\AM";

  // In pixels.
  private static final double GRASS_HEIGHT = 48;
  private static final double TALLEST = 185;

  private final MaterialWorld world;
  private final WorldView view;
  private final Planes planes;
  private final Upright upright;
  private int[] burning = new int[256];
  private int count;

  FlamePainter(MaterialWorld world, WorldView view) {
    this.world = world;
    this.view = view;
    planes = world.grid().planes;
    upright = new Upright(view);
  }

  /** Lists the fires in a part of the grid, the farthest first. */
  void survey(int left, int top, int right, int bottom) {
    count = 0;
    boolean southward = view.depth(0, 100) >= view.depth(0, 0);
    boolean eastward = view.depth(100, 0) >= view.depth(0, 0);
    for (int y = top; y < bottom && world.grid().burning() > 0; y++) {
      for (int x = left; x < right; x++) {
        int at =
            planes.index(eastward ? x : left + right - 1 - x, southward ? y : top + bottom - 1 - y);
        if (planes.fire[at] > 0) {
          burning = count == burning.length ? Arrays.copyOf(burning, 2 * count) : burning;
          burning[count++] = at;
        }
      }
    }
  }

  void draw(CellBuffer cells, double seconds) {
    Size tile = world.map().tileSize();
    Rect area = world.grid().area();
    for (int i = 0; i < count; i++) {
      int at = burning[i];
      int luck = (int) Noise.hash(0, at, 0);
      boolean tall = planes.standing[at] > 0;
      // What stands is at its tile's lower edge at most, and its flames go in front of it.
      double x = area.x() + planes.x(at) + 0.5 + (tall ? 0 : ((luck & 255) - 128) / 400.0);
      double y = area.y() + planes.y(at) + (tall ? 1.1 : 0.4 + (luck >> 8 & 255) / 425.0);
      if (upright.place(x * tile.width(), y * tile.height())) {
        int left = planes.fire[at];
        double vigour =
            Math.clamp(
                Math.min(left / 1100.0, (world.grid().fires.fuel(at) - left + 200) / 600.0),
                0.25,
                1);
        double height =
            Math.min(
                TALLEST, GRASS_HEIGHT + planes.standing[at] * (planes.standing[at] / 650_000.0));
        drawFlame(
            cells,
            tile.width() * (0.62 + height / 145) * (0.5 + vigour / 2),
            height * vigour,
            luck >> 16,
            (int) (seconds * 80));
      }
    }
  }

  private void drawFlame(CellBuffer cells, double halfWidth, double height, int luck, int rise) {
    Size cell = world.map().cellSize();
    float[] depths = view.record().depths();
    float across = (float) (cell.width() / upright.scale());
    float down = (float) (cell.height() / upright.scale());
    double lean = view.turns() ? 0 : Math.clamp(world.grid().tuning.windX * 0.08, -0.6, 0.6);
    double foot = upright.row();
    int lastRow = (int) Math.min(cells.height() - 1, foot);
    for (int row = (int) Math.max(0, foot - height / down); row <= lastRow; row++) {
      float up = (float) Math.max(0, foot - row - 0.5) * down;
      float way = up / (float) height;
      float half = (float) halfWidth * Math.min(1 - 0.35f * way, 0.35f + 3 * way);
      float middle =
          (float)
              (upright.column()
                  + (lean * up * way + 5 * way * Grain.at(luck, (int) up - rise)) / across);
      float depth = upright.depth(row);
      int grainY = ((int) up - rise) * 2 / 5;
      // The root dies away into the ground, and leaves no straight edge.
      float body = Math.min(0.86f, 0.42f + 3.5f * way) - 0.1f * way;
      int to = (int) Math.min(cells.width(), middle + half / across + 0.5f);
      for (int column = (int) Math.max(0, middle - half / across + 0.5f); column < to; column++) {
        int at = row * cells.width() + column;
        if (depths[at] >= depth) {
          float aside = (column + 0.5f - middle) * across;
          float out = aside / half;
          float grain = Grain.at((int) (1.9f * aside) + luck, grainY);
          float heat =
              (1 - out * out) * (body + grain * (0.42f + 0.55f * way))
                  - way * (0.7f + way * way * way)
                  - 0.06f;
          if (heat > 0) {
            paint(cells, at, heat, (int) (grain * 128) & 7);
          }
        }
      }
    }
  }

  private static void paint(CellBuffer cells, int at, float heat, int choice) {
    int shade = Math.min(COLOURS.length - 1, (int) (heat * 9));
    // Flames that overlap join into one blaze, with no dark edge across a bright heart.
    if (cells.flags()[at] != 0
        && Argb.green(cells.foregrounds()[at]) > Argb.green(COLOURS[shade]) + 50) {
      return;
    }
    if (shade > 0) {
      cells.setAt(at, TONGUES.charAt(choice), COLOURS[shade], COLOURS[shade - 1], CellBuffer.GLOW);
    } else {
      int behind = cells.backgrounds()[at];
      // What glows is not darkened at night, so the ground behind a tip is smoked.
      cells.setAt(
          at, TIPS.charAt(choice & 3), COLOURS[2], Argb.over(0x90701808, behind), CellBuffer.GLOW);
    }
  }
}
