package dev.glyphweft.artkit.paint;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.util.List;

/**
 * Paints water and lava. Frames are a third of a cycle apart, so that the last leads to the first.
 */
final class Liquids {
  private static final Tones CRUST = Tones.of(0x2e1c22, 0x3c2326, 0x4c2a28, 0x7a2c20);
  private static final Tones MELT = Tones.of(0xb8341a, 0xe4581c, 0xf98a26, 0xffbe48, 0xffe88c);

  static final Tones WATER =
      Tones.of(0x285c94, 0x2d68a0, 0x3171a9, 0x3679b0, 0x448bbd, 0x62a8cf, 0xa4d6e8, 0xe2f5f8);

  private Liquids() {}

  static Picture water(Canvas canvas, Tones tones, int frame) {
    Patchwork swell = new Patchwork(canvas, new Size(26, 13), 0.85, 1.1);
    canvas.fill((x, y) -> {
      double turn = phase(frame) + 9 * canvas.noise(1, x, y, 34, 22);
      double swayX = x + 1.6 * StrictMath.cos(turn) + 8 * canvas.noise(2, x, y, 16, 9);
      double swayY = y + 0.8 * StrictMath.sin(turn) + 4 * canvas.noise(3, x, y, 11, 12);
      Patchwork.Spot spot = swell.at(swayX, swayY);
      double lively = canvas.drifts(4, x, y, 26, 15);
      if (spot.inset() < Math.min(0.6, 5 * (lively - 0.52))) {
        return tones.get(4);
      }
      if (spot.inset() < 0.2 + 2 * lively) {
        return tones.get(3);
      }
      return tones.get(spot.inset() > 2.2 + 4 * lively ? 1 : 2);
    });
    List<String> glint = List.of("......... 555666555", "......... ...555...", "");
    canvas.scatter(
        27, (x, y) -> canvas.stamp(x, y, glint.get((canvas.random.nextInt(3) + frame) % 3), tones));
    return canvas.picture;
  }

  static Picture river(Canvas canvas) {
    canvas.fill((x, y) -> {
      double bent = y + 7 * canvas.noise(1, x, y, 36, 24);
      double current = canvas.drifts(2, x, bent, 44, 6);
      return WATER.get(current < 0.33 ? 1 : current < 0.5 ? 2 : current < 0.66 ? 3 : 4);
    });
    List<String> foam = List.of("... 555555555", "... 555666555555", "... 55. .55555555");
    canvas.scatter(26, (x, y) -> canvas.stamp(x, y, canvas.random.pick(foam), WATER));
    return canvas.picture;
  }

  static Picture waterfall(Canvas canvas) {
    canvas.fill((x, y) -> {
      double sheet = 0.45 * canvas.noise(1, x, 0, 9, 9);
      double fall = y + 30 * canvas.white(3, x - x % 3, 0);
      double rush = sheet + 0.55 * canvas.noise(2, x, fall, 3, 22);
      return WATER.get(Math.max(3, (int) (1.7 + rush * 7)));
    });
    return canvas.picture;
  }

  static Drawing lava(Canvas canvas, int frame) {
    Patchwork plates = new Patchwork(canvas, new Size(27, 19), 0.85, 1.6);
    Picture glow = new Picture(canvas.width(), canvas.height());
    canvas.fill((x, y) -> {
      Patchwork.Spot spot =
          plates.at(x + 6 * canvas.noise(1, x, y, 12, 9), y + 5 * canvas.noise(2, x, y, 11, 11));
      double pulse = StrictMath.sin(phase(frame) + 8 * canvas.noise(3, x, y, 48, 48));
      double heat = 5.2 * canvas.drifts(4, x, y, 40, 32) - 0.9 - spot.inset();
      if (heat > 0) {
        glow.set(x, y, Rgb.WHITE.argb());
        return MELT.get((int) (heat * (1.05 + 0.3 * pulse) + 0.3 * pulse + 0.3));
      }
      if (heat > -1.3) {
        return CRUST.get(3);
      }
      return CRUST.get(heat > -3 && spot.light() > 0 ? 2 : spot.luck() > 0.5 ? 1 : 0);
    });
    return Drawing.of(canvas.picture).withGlow(glow);
  }

  private static double phase(int frame) {
    return 2 * Math.PI * frame / Painters.FRAMES;
  }
}
