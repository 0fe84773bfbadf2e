package dev.glyphweft.artkit.paint;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;

/** Textures for standing tiles. Faces repeat sideways, and roofs both ways. */
public final class Walls {
  /** The height of a wall in pixels, which is 12 rows of cells. */
  public static final int HEIGHT = 48;

  static final Tones OAK =
      Tones.of(0x2f1e1c, 0x472c22, 0x5c3a27, 0x6d462c, 0x7d5333, 0x92653d, 0xab7d4e);

  private static final int TILE = Painters.TILE;
  private static final Tones IRON = Tones.of(0x2b2a36, 0x464858, 0x9a9eac);
  private static final Rgb FOOTING = Rgb.hex(0x8d867e);

  private Walls() {}

  /** Paints four tiles of plaster framed by a beam, posts and braces, on a stone footing. */
  public static Picture timber(Rgb plaster, long seed) {
    Canvas canvas = new Canvas(4 * TILE, HEIGHT, seed);
    Tones tones = Tones.around(plaster);
    canvas.fill((x, y) -> {
      if (isFrame(x, y)) {
        boolean lit = !isFrame(x, y - 1) && y > 0;
        boolean upright = y >= 6 && y < 32;
        double grain = canvas.noise(1, x, y, upright ? 1.5 : 12, upright ? 12 : 1.5);
        return OAK.get(lit ? 5 : grain < 0.35 ? 2 : 3);
      }
      if (isFrame(x, y - 2) || isFrame(x - 1, y)) {
        return tones.get(2);
      }
      return tones.get(canvas.drifts(2, x, y, 10, 7) + y * 0.008 > 0.76 ? 3 : 4);
    });
    Paving.courses(canvas, Tones.around(FOOTING), 36, 14, 6, 6);
    return canvas.picture;
  }

  /** Paints six tiles of rough stones laid in courses. */
  public static Picture stone(Rgb colour, long seed) {
    return masonry(6 * TILE, colour, seed).picture;
  }

  /** Paints the same seed's {@link #stone} as a ruin, with moss hanging down and creeping up. */
  public static Picture mossyStone(Rgb colour, long seed) {
    Canvas canvas = masonry(6 * TILE, colour, seed);
    canvas.fill((x, y) -> {
      int tone = mossAt(canvas, x, y + 2) ? (mossAt(canvas, x, y - 2) ? 1 : 3) : 0;
      return mossAt(canvas, x, y) ? Meadow.GRASS.get(tone) : canvas.get(x, y);
    });
    return canvas.picture;
  }

  /** Paints clay tiles seen from above, four tiles square. */
  public static Picture roof(Rgb colour, long seed) {
    Canvas canvas = new Canvas(4 * TILE, 4 * TILE, seed);
    Tones tones = Tones.around(colour);
    canvas.fill((x, y) -> {
      int along = x + y / 8 % 2 * 6;
      int across = along % 12;
      int down = y % 8;
      int fromSide = Math.min(across, 10 - across);
      int lip = fromSide > 2 ? 7 : fromSide > 0 ? 6 : 5;
      if (down >= lip || across == 11) {
        return tones.get(down < 4 ? 2 : 1);
      }
      int tone = 3 + (int) (canvas.white(1, along - across, y - down) * 2.3);
      return tones.get(down == 0 ? 2 : down == lip - 1 ? tone + 1 : tone);
    });
    return canvas.picture;
  }

  /** Paints one tile of wall holding an oak door under a round arch, with iron bands and a ring. */
  public static Picture door(Rgb stone, long seed) {
    Canvas canvas = masonry(TILE, stone, seed);
    Tones tones = Tones.around(stone);
    canvas.fill((x, y) -> {
      Vector2 fromMiddle = new Vector2(x - 11.5, Math.min(0, y - 17.5));
      double radius = fromMiddle.length();
      if (radius < 9) {
        return doorLeaf(canvas, x, y, radius);
      }
      if (radius > (y < 18 ? 13.2 : 12)) {
        return radius < 14.3 ? tones.get(1) : canvas.get(x, y);
      }
      double wedge = StrictMath.atan2(-fromMiddle.y(), fromMiddle.x()) * 5 / Math.PI;
      boolean joint = y < 18 ? (wedge + 0.08) % 1 < 0.16 : y % 8 == 7;
      return tones.get(joint ? 2 : y < 18 ? 6 : 5);
    });
    canvas.stamp(15, 28, "222 2.2 2.2 222", IRON);
    return canvas.picture;
  }

  /** Paints a platform of planks seen from the side, two tiles long and clear underneath. */
  public static Picture planks(long seed) {
    Canvas canvas = new Canvas(2 * TILE, TILE, seed);
    canvas.fill(
        new Rect(0, 0, canvas.width(), 8),
        (x, y) -> {
          int grain = canvas.noise(1, x, y, 10, 1) < 0.35 ? 4 : 5;
          return OAK.get(y == 7 || x % TILE == TILE - 1 ? 1 : y < 2 ? 6 : grain);
        });
    for (int x = 0; x < canvas.width(); x += TILE) {
      canvas.stamp(x + 9, 8, "111111 222222 222222 222222 .2222. ..22..", OAK);
      canvas.stamp(x + 3, 4, ".1................1", OAK);
    }
    return canvas.picture;
  }

  private static Canvas masonry(int width, Rgb colour, long seed) {
    Canvas canvas = new Canvas(width, HEIGHT, seed);
    Paving.rubble(canvas, Tones.around(colour));
    return canvas;
  }

  private static boolean isFrame(int x, int y) {
    int along = Math.floorMod(x, 4 * TILE);
    int inBay = along % TILE;
    int bay = along / TILE;
    double brace = bay == 0 ? inBay - 3 + (y - 32) * 0.7 : TILE - 4 - inBay + (y - 32) * 0.7;
    return y < 6
        || y >= 32
        || inBay < 3
        || (inBay >= TILE - 3 && bay % 2 == 1)
        || (bay % 3 == 0 && Math.abs(brace) < 2);
  }

  private static boolean mossAt(Canvas canvas, int x, int y) {
    double nearEdge = Math.abs(y - 25) / 25.0;
    return canvas.drifts(6, x, y, 11, 8) + 0.42 * nearEdge * nearEdge > 0.76;
  }

  private static int doorLeaf(Canvas canvas, int x, int y, double radius) {
    if (radius > 7.3 && y < 17) {
      return OAK.get(0);
    }
    if (y % 16 >= 4 && y % 16 < 7 && y > 16) {
      return IRON.get(x % 6 == 4 && y % 16 == 5 ? 2 : 1);
    }
    return OAK.get(x % 6 == 2 || x == 3 ? 1 : canvas.noise(1, x, y, 1.5, 14) < 0.4 ? 4 : 5);
  }
}
