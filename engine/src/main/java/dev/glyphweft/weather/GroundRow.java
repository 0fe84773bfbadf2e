package dev.glyphweft.weather;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.raster.Kernel;
import dev.glyphweft.raster.VectorWarmUp;
import dev.glyphweft.view.CellRecord;
import java.util.Arrays;

/**
 * Wets one row of ground and lays snow on it. These are the plain loops; {@link VectorGround} does
 * the same, and leaves them a row's last cells.
 */
final class GroundRow {
  /** It starts after about five 1080p frames of wet or snowy ground. */
  static final VectorWarmUp WARM_UP = new VectorWarmUp("weather", 800_000, GroundRow::trial);

  static final int PUDDLE = 0x90AECC;
  static final int SNOW = 0xF8FBFF;

  /** How much of a puddle each level of depth adds, and the most that it hides, in 256ths. */
  static final int PUDDLE_EDGE = 40;

  static final int PUDDLE_MOST = 176;
  static final int SNOW_EDGE = 9;
  static final int SNOW_MOST = 242;

  /** The tops of walls have no hollows, and all count as this level. */
  static final int TOP_LEVEL = 100;

  /** The level of what no snow settles on. */
  static final int BARE = 1000;

  /** What each step of shade takes from the snow's colour. */
  static final int SNOW_SHADE = 0x030201;

  private static final int NO_SNOW = -45;

  /** The {@link Hollows} level of each cell. */
  byte[] levels = new byte[0];

  // In 256ths, what is kept of each cell and the puddle on it; then its level for snow.
  int[] kept = new int[0];
  int[] water = new int[0];
  int[] lie = new int[0];

  byte[] surfaces = new byte[0];
  byte[] flags = new byte[0];
  int first;
  int columns;
  boolean vector;

  /** How much darker wet ground is, in 256ths. */
  int damp;

  // The levels below which there is water, and snow.
  int waterLevel;
  int snowLevel;

  void set(double wetness, double cover) {
    damp = (int) (52 * wetness);
    waterLevel = waterLevel(wetness);
    snowLevel = (int) (cover * 370) + NO_SNOW;
  }

  static int waterLevel(double wetness) {
    return (int) Math.max(-16, (wetness - 0.3) * 28);
  }

  void resize(int width) {
    if (columns != width) {
      columns = width;
      levels = new byte[width];
      kept = new int[width];
      water = new int[width];
      lie = new int[width];
    }
  }

  void paint(CellBuffer cells) {
    flags = cells.flags();
    survey();
    if (damp > 0) {
      wet(cells.foregrounds());
      wet(cells.backgrounds());
    }
    if (snowLevel > NO_SNOW) {
      cover(cells.foregrounds());
      cover(cells.backgrounds());
    }
  }

  private void survey() {
    for (int i = vector ? VectorGround.survey(this) : 0; i < columns; i++) {
      int surface = surfaces[first + i];
      boolean ground = surface == CellRecord.GROUND;
      boolean open =
          (flags[first + i] & CellBuffer.GLOW) == 0
              && (ground || surface == CellRecord.TOP || surface == CellRecord.WALL);
      int level = ground ? levels[i] & 255 : TOP_LEVEL;
      int rim = within((waterLevel + 8 - level) * 4, 32);
      water[i] = open ? within((waterLevel - level) * PUDDLE_EDGE, PUDDLE_MOST) : 0;
      kept[i] = open ? (256 - damp - rim) * (256 - water[i]) >> 8 : 256;
      lie[i] = open && surface != CellRecord.WALL ? level : BARE;
    }
  }

  private void wet(int[] colours) {
    for (int i = vector ? VectorGround.wet(this, colours) : 0; i < columns; i++) {
      colours[first + i] = weigh(colours[first + i], kept[i], PUDDLE, water[i]);
    }
  }

  /** The texture's own light and dark fray the snow's edge, and show through it as blue shade. */
  private void cover(int[] colours) {
    for (int i = vector ? VectorGround.cover(this, colours) : 0; i < columns; i++) {
      int tone = Argb.green(colours[first + i]);
      int snow = within((snowLevel + 32 - lie[i] - (tone >> 2)) * SNOW_EDGE, SNOW_MOST);
      int shade = Math.max(0, ((255 - lie[i]) >> 5) + ((150 - tone) >> 2));
      colours[first + i] = weigh(colours[first + i], 256 - snow, SNOW - shade * SNOW_SHADE, snow);
    }
  }

  private static int weigh(int colour, int share, int other, int otherShare) {
    int redBlue = (colour & 0xFF00FF) * share + (other & 0xFF00FF) * otherShare;
    int green = (colour & 0xFF00) * share + (other & 0xFF00) * otherShare;
    return ((redBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8 | (colour & 0xFF000000);
  }

  private static int within(int value, int most) {
    return Math.min(Math.max(value, 0), most);
  }

  private static Runnable trial(Kernel kernel) {
    GroundRow row = new GroundRow();
    row.vector = kernel == Kernel.VECTOR;
    row.resize(333);
    row.set(1, 0.5);
    row.surfaces = new byte[row.columns];
    Arrays.fill(row.surfaces, CellRecord.GROUND);
    CellBuffer cells = new CellBuffer(row.columns, 1);
    return () -> {
      for (int i = 0; i < 40; i++) {
        row.paint(cells);
      }
    };
  }
}
