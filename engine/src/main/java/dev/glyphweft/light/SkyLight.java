package dev.glyphweft.light;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.random.Noise;
import dev.glyphweft.view.BackdropLook;
import dev.glyphweft.view.PerspectiveCamera;
import dev.glyphweft.view.WorldView;
import java.util.Arrays;

/**
 * Lights the layers behind a world. At its foot a layer is lit as the ground is, so that the two
 * meet; higher up, the sky takes the glow of dawn and dusk, the grey of cloud, and stars.
 */
final class SkyLight implements BackdropLook {
  /** The pixels over which the sky's colours run from the horizon's to the zenith's. */
  private static final float ZENITH = 400;

  private static final int GLOW_LOW = 0xFFFFB25E;
  private static final int GLOW_MIDDLE = 0xFFFF8E86;
  private static final int GLOW_HIGH = 0xFF8E74DC;
  private static final int STORM_CLOUD = 0xFF7C8492;

  /** One cell in so many has a star. */
  private static final int STAR_SPACING = 60;

  private final Lighting lighting;
  private final Atmosphere air;
  private LightRow buffers = new LightRow(0);
  private int[] stars = new int[0];
  private int ambient;
  private int grey;
  private int rowHeight;
  private float night;
  private float twilight;
  private float overcast;
  private float fog;

  SkyLight(Lighting lighting, Atmosphere air) {
    this.lighting = lighting;
    this.air = air;
  }

  @Override
  public long version(WorldView view) {
    PerspectiveCamera lens = view.perspective();
    rowHeight = view.ground().map().cellSize().height();
    ambient = lighting.outdoors();
    grey = air.grey();
    // In steps too small to see, so that a slow change does not redraw the sky in every frame.
    night = stepped(air.darkness);
    overcast = stepped(air.overcast);
    fog = stepped(lens == null ? 2 * air.fog : air.fogPerPixel() * (float) lens.far());
    twilight = Math.clamp(Math.min(night / 0.22f, (1 - night) / 0.4f), 0, 1) * (1 - overcast);
    long colours = (long) ambient << 32 | (air.fogColour & 0xFFFFFFL) << 8 | grey;
    return Noise.hash(colours, (long) (night * 128), (long) (overcast * 128), (long) (fog * 128));
  }

  @Override
  public void paint(
      CellBuffer cells, int row, int artColumn, int artWidth, int rowsUp, boolean sky) {
    if (ambient == -1 && grey == 0 && night + overcast + fog == 0) {
      return;
    }
    if (buffers.columns != cells.width()) {
      buffers = new LightRow(cells.width());
      stars = new int[cells.width()];
    }
    float up = sky ? Math.max(0, rowsUp * rowHeight / ZENITH) : 0;
    float through = Atmosphere.through(fog / (1 + 2.5f * up));
    float starlight =
        Math.clamp((night - 0.7f) / 0.3f, 0, 1)
            * (1 - overcast)
            * through
            * Math.clamp(7 * up - 1.2f, 0, 1);
    int count = starlight > 0 ? findStars(cells, row, artColumn, artWidth, rowsUp) : 0;
    grade(Math.min(1, up), through);
    buffers.vector = lighting.isVector(cells.width());
    buffers.first = row * cells.width();
    buffers.tint(cells.foregrounds());
    buffers.tint(cells.backgrounds());
    for (int i = 0; i < count; i++) {
      drawStar(cells, buffers.first + (stars[i] >>> 8), stars[i] & 255, starlight);
    }
  }

  private void grade(float up, float through) {
    float clear = Math.min(1, up * 9);
    float glow = twilight * clear;
    float cloud = overcast * Math.min(1, up * 4);
    int tone =
        up < 0.45f
            ? Argb.mix(GLOW_LOW, GLOW_MIDDLE, (int) (255 * Math.max(0, up - 0.15f) / 0.3f))
            : Argb.mix(GLOW_MIDDLE, GLOW_HIGH, (int) (255 * Math.min(1, (up - 0.45f) / 0.45f)));
    int veil = (int) (grey + (255 - grey) * Math.max(0.8f * glow, 0.85f * cloud));
    for (int shift = 16; shift >= 0; shift -= 8) {
      float light = (ambient >> shift & 255) / 255f;
      float glowing = (tone >> shift & 255) / 255f * (1.75f - 1.15f * night);
      float gain = light * (1 - 0.55f * night * up) * (1 - glow) + glowing * glow;
      float clouded = (STORM_CLOUD >> shift & 255) * light * 0.62f * cloud * (1 - 0.35f * up);
      float fogged = (air.fogColour >> shift & 255) * light;
      int[] gains =
          shift == 16 ? buffers.redGains : shift == 8 ? buffers.greenGains : buffers.blueGains;
      Arrays.fill(gains, Math.round(256 * gain * (1 - 0.62f * cloud) * through));
      veil = veil << 8 | Math.min(255, Math.round(clouded * through + fogged * (1 - through)));
    }
    Arrays.fill(buffers.veils, veil);
  }

  /** Stars keep to the art's own cells, so that they turn with it, and to open blue or dark sky. */
  private int findStars(CellBuffer cells, int row, int artColumn, int artWidth, int rowsUp) {
    int count = 0;
    int period = artWidth * Math.ceilDiv(STAR_SPACING, artWidth);
    for (int star = 0; star < period / STAR_SPACING; star++) {
      long hash = Noise.hash(17, rowsUp, star);
      int column = Math.floorMod((int) (hash >>> 40) - artColumn, period);
      for (; column < cells.width() && count < stars.length; column += period) {
        int paper = cells.backgrounds()[row * cells.width() + column];
        if (Argb.alpha(paper) == 255
            && (Argb.blue(paper) - Argb.red(paper) > 60 || Argb.red(paper) < 50)) {
          stars[count++] = column << 8 | ((int) hash & 255);
        }
      }
    }
    return count;
  }

  private static void drawStar(CellBuffer cells, int at, int rank, float starlight) {
    int colour = rank % 5 == 0 ? 0xFFE2B0 : 0xE4EEFF;
    int strength = (int) (starlight * (50 + rank * rank / 320));
    cells.glyphs()[at] = rank > 244 ? '+' : '.';
    cells.foregrounds()[at] = Argb.wash(cells.backgrounds()[at], strength << 24 | colour);
  }

  private static float stepped(float value) {
    return Math.round(value * 128) / 128f;
  }
}
