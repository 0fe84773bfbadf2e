package dev.glyphweft.view;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.random.Noise;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Paints the sky of a world that has no background: blue, clouds, and ranges lost in haze. */
final class DefaultSky {
  /** The colour at its foot, which the distance fades into. */
  static final Rgb HORIZON = Rgb.hex(0xC4DDE6);

  private static final int ZENITH = 0xFF3F7FD0;
  private static final int WIDTH = 1728;
  private static final int HEIGHT = 432;

  /** It is painted in squares of this many pixels, as the art near it is enlarged too. */
  private static final int GRAIN = 2;

  private static final Map<Size, Picture> PAINTED = new ConcurrentHashMap<>();

  private DefaultSky() {}

  static GlyphArt paint(CellFont font) {
    Size cell = font.cell();
    Size size = new Size(WIDTH - WIDTH % cell.width(), HEIGHT - HEIGHT % cell.height());
    return GlyphArt.fit(PAINTED.computeIfAbsent(size, DefaultSky::paint), font);
  }

  private static Picture paint(Size size) {
    Picture small = new Picture(WIDTH / GRAIN, HEIGHT / GRAIN);
    for (int x = 0; x < small.width(); x++) {
      double round = (double) x / small.width();
      double peaks = 14 + 92 * ridge(3, round, 7);
      double hills = 4 + 40 * ridge(9, round, 11);
      double cloudAbove = 0;
      for (int y = 0; y < small.height(); y++) {
        double up = HEIGHT - y * GRAIN;
        double cloud = cloud(round, up);
        int colour = sky(up, cloud, cloud - cloudAbove);
        cloudAbove = cloud;
        if (up < hills) {
          colour = Argb.mix(HORIZON.argb(), 0xFF7FAEB4, level(up / 44));
        } else if (up < peaks) {
          colour = Argb.mix(HORIZON.argb(), 0xFF84A6D2, level(0.15 + up / 95));
        }
        small.set(x, y, colour);
      }
    }
    return small.resized(size.width(), size.height(), false);
  }

  private static int sky(double up, double cloud, double thickening) {
    double height = up / HEIGHT;
    int blue = Argb.mix(HORIZON.argb(), ZENITH, level(height * (1.7 - 0.7 * height)));
    if (cloud < 0.57) {
      return blue;
    }
    int tone = thickening < -0.012 ? 0xFFCFDDF0 : thickening < -0.002 ? 0xFFEAF1FA : 0xFFFFFFFF;
    return Argb.mix(blue, tone, level((cloud < 0.59 ? 0.45 : 0.95) * Math.min(1, up / 150)));
  }

  /** Clouds lie flatter toward the horizon, and thin out before the picture's top. */
  private static double cloud(double round, double up) {
    double y = Math.sqrt(up) * 0.62;
    double sum = 0;
    for (int octave = 0; octave < 4; octave++) {
      int waves = 8 << octave;
      double rise = y * (1 << octave) / (1 + octave * 0.25);
      sum += Noise.seamless(20 + octave, round * waves, rise, waves, 256) / (2 << octave);
    }
    return sum / 0.9375 - Math.max(0, up / HEIGHT - 0.72) * 1.6;
  }

  private static double ridge(long seed, double round, int waves) {
    double sum = 0;
    for (int octave = 0; octave < 4; octave++) {
      int count = waves << octave;
      double noise = Noise.seamless(seed + octave, round * count, 0.4, count, 2);
      sum += (1 - Math.abs(2 * noise - 1)) / (2 << octave);
    }
    return sum * sum;
  }

  private static int level(double share) {
    return Math.clamp(Math.round(share * 255), 0, 255);
  }
}
