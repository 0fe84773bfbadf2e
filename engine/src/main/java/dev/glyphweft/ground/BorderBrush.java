package dev.glyphweft.ground;

import dev.glyphweft.art.CellPixels;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.BlockFitter;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import dev.glyphweft.random.Noise;
import dev.glyphweft.world.TileType;

/**
 * Paints the cells along a border pixel by pixel, and fits glyphs to them, so that the border runs
 * through cells and not round them. One of the two types lies higher: it has a ragged, outlined
 * rim, and casts a little shadow on the other.
 */
final class BorderBrush {
  private static final int GRAIN_SIDE = 64;
  private static final float[] TUFTS = tufts();
  private static final float[] SPECKS = grain(12, 32, 32);

  // In pixels.
  private static final float RAGGEDNESS = 2.6f;
  private static final float RIM = 1.3f;
  private static final float SHADOW = 2.6f;

  /** How far beyond a band its colour still shows through, in widths of the band. */
  private static final float SHALLOWS = 1.3f;

  private static final int FOAM = 0xFFE8F4F4;

  /** What shallow water lets through of its bed. Plain mixing would turn sand and blue to grey. */
  private static final int WATER_FILTER = 0xFF70F8FF;

  private final Palette palette;
  private final TileWindow window;
  private final Size cell;
  private final BlockFitter fitter;
  private final CellPixels painter;
  private final float cellReach;
  private final int[] near;
  private final int[] pixels;

  BorderBrush(Palette palette, TileWindow window, CellFont font) {
    this.window = window;
    this.palette = palette;
    cell = font.cell();
    fitter = GlyphFitter.of(font).blocks();
    painter = new CellPixels(font);
    cellReach = Math.max(cell.width(), cell.height()) / 2f;
    near = new int[cell.width() * cell.height()];
    pixels = new int[near.length];
  }

  /** Paints a world cell if the border shows in it, and returns whether it does. */
  boolean paint(Border border, float swell, int cellX, int cellY, CellBuffer target, int index) {
    int here = border.here;
    int beyond = border.beyond;
    float bandHere = palette.band(here, beyond) * swell;
    float reach =
        border.straight ? bandHere : RAGGEDNESS + Math.max(SHADOW, bandHere * (1 + SHALLOWS));
    if (border.distance > reach + cellReach || reach == 0) {
      return false;
    }
    float bandBeyond = palette.band(beyond, here) * swell;
    boolean hereHigher = palette.isHigher(here, beyond);
    boolean stepped = !border.straight && !palette.isLevel(here, beyond);
    if (!stepped
        && bandHere == 0
        && (border.distance > RAGGEDNESS + cellReach
            || palette.textures[here] == palette.textures[beyond])) {
      return false;
    }
    // How much the higher type's rim faces down the screen, away from the light.
    float shade = hereHigher ? -border.awayY : border.awayY;
    System.arraycopy(pixelsOf(here, cellX, cellY), 0, near, 0, near.length);
    int[] far = border.distance < RAGGEDNESS + cellReach ? pixelsOf(beyond, cellX, cellY) : near;
    for (int y = 0, i = 0; y < cell.height(); y++) {
      for (int x = 0; x < cell.width(); x++, i++) {
        int grain =
            ((cellY * cell.height() + y) & (GRAIN_SIDE - 1)) * GRAIN_SIDE
                + ((cellX * cell.width() + x) & (GRAIN_SIDE - 1));
        float smooth =
            border.distance
                + border.awayX * (x - (cell.width() - 1) / 2f)
                + border.awayY * (y - (cell.height() - 1) / 2f);
        float ragged =
            border.straight
                ? Math.max(0, smooth)
                : smooth + TUFTS[grain] * (hereHigher ? RAGGEDNESS : -RAGGEDNESS);
        boolean inside = ragged >= 0;
        int colour = inside ? near[i] : far[i];
        float band = inside ? bandHere : bandBeyond;
        if (band > 0) {
          colour =
              banded(
                  colour,
                  palette.types[inside ? here : beyond],
                  (inside ? smooth : -smooth) + TUFTS[grain] * 0.4f,
                  band,
                  SPECKS[grain],
                  border.straight);
        }
        pixels[i] =
            stepped ? stepped(colour, Math.abs(ragged), inside == hereHigher, shade) : colour;
      }
    }
    fitter.submit(pixels, target, index);
    if (border.distance < bandHere) {
      target.flags()[index] = 0;
    }
    return true;
  }

  /** Puts the fitted glyphs in place. */
  void finish() {
    fitter.finish();
  }

  private int[] pixelsOf(int type, int cellX, int cellY) {
    CellBuffer texture = palette.textures[type];
    return painter.paint(texture, window.textureCell(type, texture, cellX, cellY));
  }

  private static int banded(
      int ground, TileType type, float depth, float band, float speck, boolean straight) {
    int edge = Argb.withAlpha(type.edge().argb(), 255);
    int opacity = type.edge().alpha();
    if (depth < band) {
      int tone = depth > band - 1.4f ? 205 : speck > 0.6f ? 228 : 255;
      return Argb.mix(ground, darker(edge, tone), opacity);
    }
    float past = depth - band;
    if (straight || past > band * SHALLOWS) {
      return ground;
    }
    boolean water = type.surface().equals("water");
    if (past < 1.4f && water) {
      return Argb.mix(ground, FOAM, opacity * (speck > -0.45f ? 205 : 110) / 255);
    }
    int bed = water ? Argb.multiply(edge, WATER_FILTER) : edge;
    return Argb.mix(ground, bed, opacity * (past < band * SHALLOWS * 0.55f ? 120 : 58) / 255);
  }

  private static int stepped(int colour, float depth, boolean higher, float shade) {
    if (higher) {
      return depth < RIM + 0.5f * shade ? darker(colour, (int) (192 - 36 * shade)) : colour;
    }
    return depth < SHADOW * (0.35f + 0.65f * shade) ? darker(colour, 200) : colour;
  }

  private static int darker(int colour, int light) {
    return Argb.withAlpha(Argb.scale(colour, light), Argb.alpha(colour));
  }

  /** Returns repeating mounds with sharp notches between them, from -1 to 1. */
  private static float[] tufts() {
    float[] values = grain(11, 9, 7);
    float[] blades = grain(13, 24, 8);
    for (int i = 0; i < values.length; i++) {
      values[i] = Math.clamp(2.4f * Math.abs(values[i]) - 0.85f + 0.45f * blades[i], -1, 1);
    }
    return values;
  }

  /** Returns repeating noise from -1 to 1, with a number of features each way. */
  private static float[] grain(long seed, int across, int down) {
    float[] values = new float[GRAIN_SIDE * GRAIN_SIDE];
    for (int i = 0; i < values.length; i++) {
      double x = i % GRAIN_SIDE * across / (double) GRAIN_SIDE;
      double y = Math.floorDiv(i, GRAIN_SIDE) * down / (double) GRAIN_SIDE;
      values[i] = (float) (2 * Noise.seamless(seed, x, y, across, down) - 1);
    }
    return values;
  }
}
