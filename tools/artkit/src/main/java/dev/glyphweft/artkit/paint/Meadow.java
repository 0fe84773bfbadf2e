package dev.glyphweft.artkit.paint;

import dev.glyphweft.picture.Picture;
import java.util.List;

/** Paints grass, alone and as the verge of other ground. */
final class Meadow {
  static final Tones GRASS =
      Tones.of(0x3a6a3c, 0x477b3f, 0x548a42, 0x5d9345, 0x669b47, 0x74a74c, 0x8cb958);

  private static final List<String> BLADES =
      List.of(
          "... -.- -.- .-.", "+.+ +.+ .+. .+.", ".+.... .+...+ ....+. ....+. .....+", "-.- -.-");
  private static final List<Tones> PETALS =
      List.of(Tones.of(0xe6ecc4), Tones.of(0xe8d668), Tones.of(0xd8e4b0));

  private Meadow() {}

  static Canvas grass(int width, int height, long seed) {
    Canvas canvas = new Canvas(width, height, seed);
    canvas.fill((x, y) -> GRASS.get(sward(canvas, x, y)));
    canvas.scatter(5, (x, y) -> fan(canvas, x + 1, y + 3, 5, sward(canvas, x, y), 0));
    canvas.scatter(
        7.5,
        (x, y) -> {
          if (canvas.random.chance(0.25 + canvas.drifts(3, x, y, 24, 18) * 0.5)) {
            canvas.stamp(x, y, canvas.random.pick(BLADES), GRASS);
          }
        });
    canvas.scatter(
        10,
        (x, y) -> {
          if (canvas.random.chance(2.6 * canvas.drifts(3, x, y, 24, 18) - 0.95)) {
            tuft(canvas, x + 1, y + 3);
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
            canvas.stamp(x, y + 4, ".=. .=.", GRASS);
            canvas.stamp(x, y, ".0. 000 .0.", canvas.random.pick(PETALS));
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
    double light = canvas.drifts(1, x, y, 30, 19);
    return light < 0.34 ? 2 : light < 0.58 ? 3 : 4;
  }

  /** A fan of blades that catches the sun, standing in its own shadow. */
  private static void tuft(Canvas canvas, int x, int y) {
    int tone = sward(canvas, x, y);
    int height = canvas.random.nextInt(5, 8);
    fan(canvas, x, y + 2, height - 1, Math.max(1, tone - 2), 0);
    fan(canvas, x, y, height, tone + 1, 1);
  }

  /** Three pointed blades from one root, with tips that are lighter by {@code shine} tones. */
  private static void fan(Canvas canvas, int x, int y, int height, int tone, int shine) {
    for (int side = -1; side <= 1; side++) {
      int length = height - Math.abs(side) * canvas.random.nextInt(1, 3);
      for (int up = 0; up < length; up++) {
        int at = x + side * (2 + up * 3 / 4);
        int colour = GRASS.get(up >= length - 2 ? tone + shine : tone);
        canvas.set(at, y - up, colour);
        if (up < length - 2) {
          canvas.set(side == 0 ? at + 1 : at - side, y - up, colour);
        }
      }
    }
  }

  private static int blade(Canvas canvas, int x, int row) {
    return (int) (canvas.white(2, x, row) * 1.6) + x % 2;
  }
}
