package dev.glyphweft.artkit.paint;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.util.List;

/** Paints loose ground: dirt, sand, ash, snow and ploughed earth. */
final class Soil {
  static final Tones DIRT =
      Tones.of(0x5c3f30, 0x6f4e39, 0x7e5a3f, 0x8d6746, 0x936d4a, 0xa07a52, 0xb08b60);
  static final Tones TRACK =
      Tones.of(0x80603f, 0x977450, 0xa8855a, 0xb79465, 0xbc9a6a, 0xc7a776, 0xd6ba8a);

  private static final Tones SAND =
      Tones.of(0xb8955f, 0xc9a86f, 0xd5b77c, 0xdcc085, 0xe1c78c, 0xebd49d, 0xf5e5b8);
  private static final Tones ASH =
      Tones.of(0x221e24, 0x2e292e, 0x383236, 0x3e383b, 0x453e40, 0x554d4d, 0x6e6562);
  private static final Tones SNOW =
      Tones.of(0xa9bcd8, 0xc3d2e7, 0xd4e0ef, 0xdfe8f4, 0xe7eef7, 0xf3f7fb, 0xffffff);
  private static final Tones LOAM =
      Tones.of(0x3f2a24, 0x52372b, 0x614230, 0x6d4b35, 0x79553a, 0x896344, 0x9a7450);
  private static final Tones EMBER = Tones.of(0x502a2a, 0x8e301e, 0xd8561e, 0xffa63c);

  private static final List<String> GRIT =
      List.of("... ... ... .-.", "... ---", "... --. .--", "... +++", "... ... ... +++ ---");

  /** The glyphs of a pebble's lit top, and of the shade under it. */
  private static final List<List<String>> PEBBLES =
      List.of(
          List.of("K", "R"),
          List.of("a", "R"),
          List.of("K", "R"),
          List.of("aQ", "nI"),
          List.of("ag", "IR"),
          List.of("aQg", "nIk"));

  private static final Rgb FLINT = Rgb.hex(0xb8b2a8);

  private Soil() {}

  /** Paints trodden earth, with about one pebble in each square of {@code spacing} pixels. */
  static Canvas earth(Canvas canvas, Tones tones, int spacing) {
    Patchwork clods = new Patchwork(canvas, new Size(13, 8), 0.9, 0.9);
    canvas.fill((x, y) -> {
      Patchwork.Spot clod = clods.at(x + 3 * canvas.noise(2, x, y, 5, 4), y);
      double rough = canvas.drifts(1, x, y, 19, 13) + 0.3 * (clod.luck() - 0.5);
      if (rough > 0.53 && clod.inset() < 1.3 && Math.abs(clod.light()) > 0.45) {
        return tones.get(clod.light() < 0 ? 2 : rough > 0.62 ? 5 : 4);
      }
      return tones.get(rough > 0.45 ? 3 : 4);
    });
    grit(canvas, tones);
    pebbles(canvas, spacing * 0.8, tones, new Rgb(tones.get(6)).mix(FLINT, 0.25).argb());
    return canvas;
  }

  static void grit(Canvas canvas, Tones tones) {
    strew(canvas, 7, GRIT, tones);
  }

  static Picture sand(Canvas canvas) {
    canvas.fill((x, y) -> SAND.get(ripple(canvas, x, y, 8, 0.36)));
    strew(canvas, 15, List.of("... ... ... .-.", "... .*.", "... ... ... .="), SAND);
    return canvas.picture;
  }

  static Picture snow(Canvas canvas) {
    canvas.fill((x, y) -> SNOW.get(ripple(canvas, x, y, 18, 0.44)));
    strew(canvas, 13, List.of(".*. *** .*.", "... .*.", "... ---"), SNOW);
    return canvas.picture;
  }

  static Drawing ash(Canvas canvas) {
    earth(canvas, ASH, 30);
    Canvas glow = new Canvas(canvas.width(), canvas.height(), 0);
    Patchwork cinders = new Patchwork(canvas, new Size(15, 11), 0.9, 0.9);
    canvas.fill((x, y) -> {
      double heat = 9 * (canvas.drifts(6, x, y, 19, 15) - 0.61);
      heat = heat < 0 ? -9 : Math.min(heat, 1.5) - 1.2 * Math.max(0, cinders.at(x, y).inset());
      if (heat > 0.2) {
        glow.set(x, y, Rgb.WHITE.argb());
      }
      return heat < -0.6 ? canvas.get(x, y) : EMBER.get((int) (1 + heat * 1.7));
    });
    canvas.scatter(
        31,
        (x, y) -> {
          canvas.glyphs(x, y, canvas.random.pick(List.of(".", "'", "x", ":")), EMBER.get(2));
          glow.glyphs(x, y, "O", Rgb.WHITE.argb());
        });
    return Drawing.of(canvas.picture).withGlow(glow.picture);
  }

  /** Two ridges to a tile, running across. */
  static Picture farmland(Canvas canvas) {
    int[] ridge = {3, 5, 5, 4, 4, 4, 3, 3, 2, 1, 1, 1};
    canvas.fill((x, y) -> {
      int wander = (int) Math.round(3.6 * (canvas.noise(1, x, y, 5, 5) - 0.5));
      return LOAM.get(ridge[Math.floorMod(y + wander, ridge.length)]);
    });
    strew(canvas, 5, GRIT, LOAM);
    canvas.eachCell((x, y) -> {
      if (canvas.random.chance(0.3)) {
        int crumb = LOAM.get(y % 12 == 8 ? 3 : y % 12 == 4 ? 2 : 6);
        canvas.glyphs(x, y, canvas.random.pick(List.of(".", ",", "x", "-", "'", ":")), crumb);
      }
    });
    return canvas.picture;
  }

  /** Wind-blown crests about {@code apart} pixels apart, each lit above and shaded below. */
  private static int ripple(Canvas canvas, int x, int y, int apart, double calm) {
    double bend = apart * 2.6 * canvas.noise(1, x, y, apart * 6.0, apart * 9.0);
    double along = y + bend + 4.5 * canvas.noise(2, x, y, 10, 20);
    double strength = canvas.drifts(3, x, y, apart * 2.6, apart * 1.4) - calm;
    double place = along % apart;
    double shade = Math.min(0.3, strength * 1.4) * apart;
    if (shade > 0.7 && place < shade) {
      return 2;
    }
    if (strength > 0.1 && place > apart - 1.6) {
      return 5;
    }
    return canvas.drifts(4, x, y + bend, 30, 12) < 0.42 ? 3 : 4;
  }

  private static void pebbles(Canvas canvas, double spacing, Tones tones, int stone) {
    canvas.scatter(
        spacing,
        (x, y) -> {
          if (canvas.random.chance(0.55)) {
            List<String> pebble = canvas.random.pick(PEBBLES);
            canvas.glyphs(x, y, pebble.getFirst(), stone);
            canvas.glyphs(x, y + 4, pebble.getLast(), tones.get(1));
          }
        });
  }

  /** Scatters marks in drifts, which leaves calm ground between them. */
  private static void strew(Canvas canvas, double spacing, List<String> marks, Tones tones) {
    canvas.scatter(
        spacing,
        (x, y) -> {
          if (canvas.random.chance(2.2 * canvas.drifts(9, x, y, 28, 22) - 0.7)) {
            canvas.stamp(x, y, canvas.random.pick(marks), tones);
          }
        });
  }
}
