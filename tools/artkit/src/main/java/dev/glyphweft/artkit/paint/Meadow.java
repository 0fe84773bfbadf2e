package dev.glyphweft.artkit.paint;

import dev.glyphweft.picture.Picture;
import java.util.List;

/** Paints grass, alone and as the verge of other ground. */
final class Meadow {
  static final Tones GRASS =
      Tones.of(0x3a6a3c, 0x477b3f, 0x548a42, 0x5d9345, 0x669b47, 0x74a74c, 0x8cb958);

  /** Glyphs that are blades standing on the bottom of their cell. */
  private static final List<String> BLADES = List.of("w", "w", "u", "g", "i", "X", "b", "U", "L");

  private static final List<String> SPRIGS = List.of("v", "\"", "Y", "p", "t", "tp", "|", "v");
  private static final List<String> TUFTS = List.of("\\|/", "\\/", "\\Y/", "\\|", "|/", "\\U/");
  private static final List<Tones> PETALS =
      List.of(Tones.of(0xf4f2dc), Tones.of(0xf0d858), Tones.of(0xf0b8cc));

  private Meadow() {}

  static Canvas grass(int width, int height, long seed) {
    Canvas canvas = new Canvas(width, height, seed);
    canvas.fill((x, y) -> GRASS.get(sward(canvas, x - x % 3, y - y % 4)));
    canvas.eachCell((x, y) -> {
      int tone = sward(canvas, x, y);
      int below = sward(canvas, x, y + 4);
      // Each patch grows up over the one behind it.
      if (below != tone) {
        canvas.glyphs(x, y, canvas.random.pick(BLADES), GRASS.get(below));
      } else if (canvas.random.chance(0.16)) {
        int shade = canvas.random.chance(0.5) ? -1 : 1;
        canvas.glyphs(x, y, canvas.random.pick(SPRIGS), GRASS.get(tone + shade));
      }
    });
    canvas.scatter(
        12,
        (x, y) -> {
          if (canvas.random.chance(1.7 * canvas.drifts(3, x, y, 24, 18) - 0.4)) {
            tuft(canvas, x, y);
          }
        });
    return canvas;
  }

  static Picture flowers(int side, long seed) {
    Canvas canvas = grass(side, side, seed);
    canvas.scatter(
        13,
        (x, y) -> {
          if (canvas.drifts(5, x, y, 32, 26) > 0.54) {
            canvas.glyphs(x, y + 4, "Y", GRASS.get(1));
            canvas.glyphs(x, y, "+", canvas.random.pick(PETALS).get(0));
          }
        });
    return canvas.picture;
  }

  /** Lets grass grow in from the top and bottom of bare ground, with a shadow under its edge. */
  static Picture verges(Canvas bare, Tones soil, long seed) {
    Canvas grass = grass(bare.width(), bare.height(), seed);
    for (int x = 0; x < bare.width(); x++) {
      int top = 3 + (int) (9 * grass.drifts(7, x, 0, 20, 20)) + blade(grass, x, 0);
      int bottom = bare.height() - 3 - (int) (9 * grass.drifts(8, x, 0, 20, 20));
      for (int y = top; y < bottom - blade(grass, x, 1); y++) {
        grass.set(x, y, soil.shift(bare.get(x, y), y < top + 2 ? -2 : 0));
      }
    }
    return grass.picture;
  }

  /** Returns earth seen from the side, under turf that hangs over it. */
  static Picture turf(Canvas earth, Tones soil) {
    for (int x = 0; x < earth.width(); x++) {
      int depth = 7 + (int) (5 * earth.noise(7, x, 0, 9, 9)) + blade(earth, x, 0);
      for (int y = 0; y < depth + 3; y++) {
        int tone = y < 2 + blade(earth, x, 1) ? 6 : y < depth - 3 ? 4 : 2;
        earth.set(x, y, y < depth ? GRASS.get(tone) : soil.get(0));
      }
    }
    return earth.picture;
  }

  /** Patches of light and shade. */
  private static int sward(Canvas canvas, int x, int y) {
    double light = canvas.drifts(1, x, y, 26, 16) + 0.1 * (canvas.white(1, x, y) - 0.5);
    return light < 0.34 ? 2 : light < 0.58 ? 3 : 4;
  }

  /** A fan of blades, in shade or catching the sun. */
  private static void tuft(Canvas canvas, int x, int y) {
    int tone = sward(canvas, x, y);
    String blades = canvas.random.pick(TUFTS);
    if (canvas.random.chance(0.4)) {
      canvas.glyphs(x, y, blades, GRASS.get(Math.max(1, tone - 2)));
      return;
    }
    canvas.glyphs(x, y, blades, GRASS.get(Math.max(5, tone + 2)));
    canvas.glyphs(x, y + 4, blades.length() > 2 ? "'R`" : "'`", GRASS.get(tone - 1));
  }

  private static int blade(Canvas canvas, int x, int row) {
    return (int) (canvas.white(2, x, row) * 1.6) + x % 2;
  }
}
