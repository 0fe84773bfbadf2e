package dev.glyphweft.weather;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.raster.Kernel;
import dev.glyphweft.raster.VectorWarmUp;
import dev.glyphweft.view.CellRecord;
import java.util.Arrays;

/**
 * Wets one row of ground and lays snow on it. This is the plain loop; {@link VectorGround} does the
 * same, and leaves it a row's last cells.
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

  /** The {@link Hollows} level of each cell. */
  byte[] levels = new byte[0];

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
    snowLevel = (int) (cover * 370) - 45;
  }

  static int waterLevel(double wetness) {
    return (int) Math.max(-16, (wetness - 0.3) * 28);
  }

  void paint(int[] colours) {
    for (int i = vector ? VectorGround.paint(this, colours) : 0; i < columns; i++) {
      int surface = surfaces[first + i];
      boolean ground = surface == CellRecord.GROUND;
      if ((flags[first + i] & CellBuffer.GLOW) != 0
          || !(ground || surface == CellRecord.TOP || surface == CellRecord.WALL)) {
        continue;
      }
      int colour = colours[first + i];
      int level = ground ? levels[i] & 255 : TOP_LEVEL;
      int green = Argb.green(colour);
      // The texture's own light and dark fray the snow's edge, and show faintly through it.
      int snow =
          surface == CellRecord.WALL
              ? 0
              : within((snowLevel - level + 32 - (green >> 2)) * SNOW_EDGE, SNOW_MOST);
      int shade = Math.max(0, ((255 - level) >> 5) + ((150 - green) >> 2));
      int water = within((waterLevel - level) * PUDDLE_EDGE, PUDDLE_MOST);
      int rim = within((waterLevel + 8 - level) * 4, 32);
      int kept = (256 - damp - rim) * (256 - water) >> 8;
      int redBlue = ((colour & 0xFF00FF) * kept + (PUDDLE & 0xFF00FF) * water) >>> 8 & 0xFF00FF;
      green = (green * kept + Argb.green(PUDDLE) * water) >> 8;

      redBlue = (redBlue * (256 - snow) + ((SNOW & 0xFF00FF) - shade * 0x30001) * snow) >>> 8;
      green = green * (256 - snow) + (Argb.green(SNOW) - 2 * shade) * snow;
      colours[first + i] = (colour & 0xFF000000) | (redBlue & 0xFF00FF) | (green & 0xFF00);
    }
  }

  private static int within(int value, int most) {
    return Math.min(Math.max(value, 0), most);
  }

  private static Runnable trial(Kernel kernel) {
    GroundRow row = new GroundRow();
    row.vector = kernel == Kernel.VECTOR;
    row.columns = 333;
    row.levels = new byte[row.columns];
    row.flags = new byte[row.columns];
    row.surfaces = new byte[row.columns];
    Arrays.fill(row.surfaces, CellRecord.GROUND);
    int[] colours = new int[row.columns];
    return () -> {
      for (int i = 0; i < 40; i++) {
        row.paint(colours);
      }
    };
  }
}
