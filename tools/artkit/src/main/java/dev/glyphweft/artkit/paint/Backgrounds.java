package dev.glyphweft.artkit.paint;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Layers for the side and 3D views. Each repeats sideways, and ends below in its fill colour. */
public final class Backgrounds {
  /** The width of every layer in pixels. */
  public static final int WIDTH = 960;

  /** The colour to fill with below the {@link #sky}. */
  public static final Rgb SKY_FILL = Rgb.hex(0xd6ebe6);

  /** The colour to fill with below the {@link #mountains}. */
  public static final Rgb MOUNTAINS_FILL = Rgb.hex(0xa5c2d0);

  /** The colour to fill with below the {@link #hills}. */
  public static final Rgb HILLS_FILL = Rgb.hex(0x4f8c5c);

  private static final Rgb ZENITH = Rgb.hex(0x569ade);
  private static final Tones CLOUD = Tones.of(0xc9dcf0, 0xe6eff8, 0xfdfcf6);
  private static final Tones CRAG = Tones.of(0x62719f, 0x8493b8, 0xb7c7e6, 0xf4f5f8);

  private Backgrounds() {}

  /** Paints a day sky with heaped clouds, 360 pixels high. */
  public static Picture sky(long seed) {
    Canvas canvas = new Canvas(WIDTH, 360, seed);
    canvas.fill((_, y) -> ZENITH.mix(SKY_FILL, Math.min(1, Math.floorDiv(y, 12) / 28.0)).argb());
    for (int i = 0; i < 8; i++) {
      int base = 62 + i * 3 % 8 * 26;
      int length = canvas.random.nextInt(100, 180) - base / 4;
      cloud(canvas, i * WIDTH / 8 + canvas.random.nextInt(50), base, length);
    }
    return canvas.picture;
  }

  /** Paints snow-capped mountains that fade into haze, 220 pixels high and clear above. */
  public static Picture mountains(long seed) {
    Canvas canvas = new Canvas(WIDTH, 220, seed);
    canvas.fill(new Rect(0, 180, WIDTH, 40), (_, _) -> MOUNTAINS_FILL.argb());
    for (int i = 0; i < 7; i++) {
      int x = i * WIDTH / 7 + canvas.random.nextInt(70);
      peak(canvas, x, canvas.random.nextInt(45, 85), 0.55);
    }
    for (int i = 0; i < 5; i++) {
      int x = i * 2 % 5 * WIDTH / 5 + canvas.random.nextInt(80);
      peak(canvas, x, 4 + i * 15 + canvas.random.nextInt(10), 0);
    }
    return canvas.picture;
  }

  /** Paints rolling hills with woods, 160 pixels high and clear above. */
  public static Picture hills(long seed) {
    Canvas canvas = new Canvas(WIDTH, 160, seed);
    ridge(canvas, 1, 14, Tones.of(0x699f8e, 0x7bb096, 0x88bb98, 0x97c69e));
    ridge(canvas, 2, 48, Tones.of(0x4c8a6c, 0x62a072, 0x70ad74, 0x86bd7a));
    ridge(canvas, 3, 88, Tones.of(0x376f54, HILLS_FILL.argb(), 0x5c9a5c, 0x74ad62));
    return canvas.picture;
  }

  /** Heaps round puffs on a flat base: all in shade, then smaller and higher in lighter tones. */
  private static void cloud(Canvas canvas, int left, int base, int length) {
    record Puff(Vector2 middle, double radius) {}
    List<Puff> puffs = new ArrayList<>();
    for (int tier = 0; tier < 3; tier++) {
      for (double along = 0.04 + 0.16 * tier; along < 1 - 0.22 * tier; along += 0.13) {
        double swell = 0.35 + 0.65 * StrictMath.sin(Math.PI * along);
        double radius = length * swell * canvas.random.nextDouble(0.07, 0.125);
        double height = radius * (0.35 + 0.8 * tier);
        puffs.add(new Puff(new Vector2(left + along * length, base - height), radius));
      }
    }
    for (int tone = 0; tone < 3; tone++) {
      int colour = CLOUD.get(tone);
      for (Puff puff : puffs) {
        double radius = puff.radius() * (1 - 0.17 * tone);
        Vector2 middle = puff.middle().minus(new Vector2(0.1, 0.17).times(puff.radius() * tone));
        if (tone < 2 || base - puff.middle().y() > puff.radius() * 0.6) {
          canvas.disc(middle, radius * 1.3, radius, (x, y) -> y < base ? colour : canvas.get(x, y));
        }
      }
    }
  }

  private static void peak(Canvas canvas, int summit, int top, double distance) {
    double spread = canvas.random.nextDouble(0.95, 1.25);
    canvas.fill(
        new Rect(summit - 400, top, 800, canvas.height() - top),
        (x, y) -> {
          int down = y - top;
          double crags = Math.min(down, 30) * (canvas.drifts(1, x, top, 26, 26) - 0.5) * 0.8;
          if (Math.abs(x - summit) > down * spread * (1 + down / 520.0) + crags + 1) {
            return canvas.get(x, y);
          }
          // Gullies fan out from the summit, so they are noise over the bearing from it.
          double zigzag = Math.min(down, 40) * (canvas.noise(2, summit, y, 30, 13) - 0.5) * 0.45;
          double bearing = (x - summit + zigzag) / (down + 5);
          double gully = canvas.drifts(3, summit + bearing * 70, y, 15, 70) - 0.5;
          boolean lit = bearing + 3.4 * gully * Math.min(1, down / 45.0) < 0.05;
          double tongues = canvas.noise(4, summit + bearing * 70, y, 8, 40);
          boolean snow = down < 10 + (90 - top) * 0.3 + 30 * tongues;
          double haze = Math.clamp(Math.floor((y - 100 + 30 * gully) / 12) / 8, 0, 1);
          Rgb colour = new Rgb(CRAG.get((snow ? 2 : 0) + (lit ? 1 : 0)));
          return colour.mix(MOUNTAINS_FILL, distance).mix(MOUNTAINS_FILL, haze).argb();
        });
  }

  private static void ridge(Canvas canvas, int layer, int top, Tones tones) {
    IntUnaryOperator crest = x -> top + (int) (48 * canvas.noise(layer, x, 0, 80 + 20 * layer, 9));
    for (int x = 0; x < WIDTH; x += canvas.random.nextInt(3, 6) + layer) {
      double wooded = canvas.noise(layer + 10, x, 0, 45, 9) - 0.52;
      if (wooded > 0) {
        double radius = (2.5 + layer * 1.3) * canvas.random.nextDouble(0.8, 1.15 + wooded);
        Vector2 crown = new Vector2(x, crest.applyAsInt(x) - radius * 0.35);
        canvas.disc(
            crown,
            radius,
            radius * 1.15,
            (atX, atY) -> tones.get(atX - crown.x() + atY - crown.y() < -radius * 0.7 ? 1 : 0));
      }
    }
    canvas.fill((x, y) -> {
      int down = y - crest.applyAsInt(x);
      if (down < 0) {
        return canvas.get(x, y);
      }
      int rise = crest.applyAsInt(x - 14) - crest.applyAsInt(x + 14);
      double lit = 9 + rise * 0.7 + 9 * canvas.noise(5, x, y, 22, 3);
      lit = Math.min(lit, canvas.height() - 6 - (y - down));
      return tones.get(down < 2 + Math.max(0, rise) / 3 ? 3 : down < lit ? 2 : 1);
    });
  }
}
