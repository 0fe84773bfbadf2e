package dev.glyphweft.artkit.paint;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.math.Vector2;

/** Paints things that float, seen from above with the pivot in the middle. */
final class Afloat {
  private static final Tones LEAF = Tones.of(0x2f6644, 0x4a9248, 0x6cb254, 0x8fca66);
  private static final Tones BLOOM = Tones.of(0xe08aac, 0xfbd6e2, 0xffdf6e);

  private Afloat() {}

  static Drawing lilyPads(long seed) {
    Canvas canvas = new Canvas(42, 32, seed);
    pad(canvas, 30, 8, 8);
    pad(canvas, 12, 15, 11);
    pad(canvas, 30, 25, 6.5);
    canvas.stamp(
        6, 8, "....1.... .1.111.1. .1111111. 111111111 001222100 .0001000. ..00000..", BLOOM);
    return Drawing.of(canvas.picture).withPivot(21, 16);
  }

  private static void pad(Canvas canvas, int middleX, int middleY, double radius) {
    double notch = canvas.random.nextDouble(0.3, 1.1) + (radius > 10 ? 0 : 1.4);
    canvas.fill((x, y) -> {
      Vector2 out = new Vector2(x - middleX, (y - middleY) * 1.4);
      double turn = Math.abs(StrictMath.atan2(out.y(), out.x()) - notch);
      if (out.length() > radius || (turn < 0.3 && out.length() > 1.5)) {
        return canvas.get(x, y);
      }
      if (out.length() > radius - 1.8) {
        return LEAF.get(out.y() > 0 ? 1 : 3);
      }
      return LEAF.get(turn % 1.05 < 0.16 ? 1 : 2);
    });
  }

  static Drawing rowboat(long seed) {
    Canvas canvas = new Canvas(66, 36, seed);
    canvas.fill((x, y) -> hull(canvas, x, y));
    for (int x = 10; x < 47; x++) {
      int y = 19 - (x - 10) * 2 / 9;
      canvas.stamp(x, y - (x < 20 ? 1 : 0), x < 20 ? "0 0 0 0" : "0 0", Tones.of(0xe0bf84));
    }
    return Drawing.of(canvas.picture).withPivot(33, 20).withSocket("seat", 29, 16);
  }

  private static int hull(Canvas canvas, int x, int y) {
    double inside = inside(x, y);
    if (inside < 0) {
      // The near side shows below the rim, and the stem rakes back.
      for (int drop = 1; drop <= 8; drop++) {
        if (inside(x + drop * (x > 33 ? 0.6 : -0.2), y - drop) >= 0) {
          return drop == 8 ? Liquids.WATER.get(5) : Walls.OAK.get(drop == 4 ? 1 : drop < 4 ? 4 : 3);
        }
      }
      return 0;
    }
    if (inside < 2.3) {
      return 0xffc39760;
    }
    if (isThwart(x) && inside(x, y - 2) > 2.3) {
      return Walls.OAK.get(6);
    }
    if (inside(x, y - 5) < 2.3 || isThwart(x - 2)) {
      return Walls.OAK.get(1);
    }
    return Walls.OAK.get(y % 4 == 3 || canvas.noise(1, x, y, 9, 1) < 0.2 ? 2 : 3);
  }

  private static boolean isThwart(int x) {
    return x < 9 || (x >= 27 && x < 33) || (x >= 48 && x < 51);
  }

  /** Returns how far a point is inside the rim, which is square at the stern and pointed ahead. */
  private static double inside(double x, double y) {
    double along = x < 26 ? (26 - x) / 40 : (x - 26) / 39;
    return Math.min(x - 1, 12.5 * (1 - along * along) - Math.abs(y - 14));
  }
}
