package dev.glyphweft.art;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Magnifies cells with one look-up each. For every part of every ASCII glyph, it knows the glyph
 * that best shows that part stretched over a whole cell, in the same two colours.
 */
public final class GlyphZoom {
  /** A position inside a cell is given in eighths, which take this many bits. */
  public static final int PHASE_BITS = 3;

  /** Set in a {@link #part} whose ink and paper change places. */
  public static final int SWAPPED = 1 << 16;

  private static final int PHASES = 1 << PHASE_BITS;
  private static final int GLYPHS = 128;
  private static final int TABLE = GLYPHS * PHASES * PHASES;

  /** How much of a cell shows at each level of magnification. */
  private static final double[] WINDOWS = {1, 0.62, 0.4, 0.22};

  private static final Map<CellFont, GlyphZoom> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** The glyph, and in the top bit whether it is swapped. */
  private final byte[] parts = new byte[WINDOWS.length * WINDOWS.length * TABLE];

  private final byte[] inkShares = new byte[GLYPHS];

  private GlyphZoom(CellFont font) {
    int area = font.cell().width() * font.cell().height();
    long[] shapes = new long[GLYPHS];
    for (char glyph = ' '; glyph <= '~'; glyph++) {
      byte[] shape = font.shape(glyph);
      int ink = 0;
      for (int i = 0; i < area; i++) {
        shapes[glyph] |= shape[i] < 0 ? 1L << i : 0;
        ink += shape[i] & 0xFF;
      }
      inkShares[glyph] = (byte) (ink / area);
    }
    Map<Long, Byte> nearest = new HashMap<>();
    int[] sources = new int[area];
    for (int window = 0; window < parts.length / GLYPHS; window++) {
      // Larger cells are read as letters, and a letter is better repeated than cut up.
      boolean whole = window < PHASES * PHASES || area > Long.SIZE;
      findSources(font.cell(), window, sources);
      for (int glyph = 0; glyph < GLYPHS; glyph++) {
        parts[window * GLYPHS + glyph] =
            whole
                ? (byte) glyph
                : nearest.computeIfAbsent(
                    stretch(shapes[glyph], sources), wanted -> match(wanted, shapes, area));
      }
    }
  }

  /** Returns the one for a font. */
  public static GlyphZoom of(CellFont font) {
    return KNOWN.computeIfAbsent(font, GlyphZoom::new);
  }

  /**
   * Returns the level for cells that are {@code across} and {@code down} source cells apart. It is
   * 0 if they are best shown whole.
   */
  public static int level(double across, double down) {
    return (level(down) * WINDOWS.length + level(across)) * TABLE;
  }

  /**
   * Returns the glyph that shows a part of another, plus {@link #SWAPPED} if need be.
   *
   * @param level from {@link #level(double, double)}
   * @param x the middle of the part, in eighths of a cell; only its place inside its cell counts
   * @param y likewise, downward
   */
  public int part(int level, int x, int y, char glyph) {
    if (glyph >= GLYPHS) {
      return glyph;
    }
    int phase = (y & PHASES - 1) << PHASE_BITS | (x & PHASES - 1);
    return parts[level + phase * GLYPHS + glyph] & (SWAPPED | GLYPHS - 1);
  }

  /** Returns how much of its cell a glyph inks, 0 to 255. */
  public int inkShare(char glyph) {
    return glyph < GLYPHS ? inkShares[glyph] & 0xFF : 128;
  }

  private static int level(double step) {
    return step > 0.8 ? 0 : step > 0.5 ? 1 : step > 0.3 ? 2 : 3;
  }

  private static void findSources(Size cell, int window, int[] sources) {
    int level = window / (PHASES * PHASES);
    for (int i = 0; i < sources.length; i++) {
      int x = source(i % cell.width(), cell.width(), window % PHASES, level % WINDOWS.length);
      int y =
          source(i / cell.width(), cell.height(), window / PHASES % PHASES, level / WINDOWS.length);
      sources[i] = y * cell.width() + x;
    }
  }

  private static int source(int pixel, int side, int phase, int level) {
    if (level == 0) {
      return pixel;
    }
    double at = (phase + 0.5) / PHASES + ((pixel + 0.5) / side - 0.5) * WINDOWS[level];
    return Math.clamp((int) (at * side), 0, side - 1);
  }

  private static long stretch(long shape, int[] sources) {
    long stretched = 0;
    for (int i = 0; i < sources.length; i++) {
      stretched |= (shape >>> sources[i] & 1) << i;
    }
    return stretched;
  }

  private static byte match(long wanted, long[] shapes, int area) {
    int best = ' ';
    int least = Integer.MAX_VALUE;
    for (int glyph = ' '; glyph <= '~'; glyph++) {
      int wrong = Long.bitCount(wanted ^ shapes[glyph]);
      if (Math.min(wrong, area - wrong) < least) {
        least = Math.min(wrong, area - wrong);
        best = least == wrong ? glyph : glyph | GLYPHS;
      }
    }
    return (byte) best;
  }
}
