package dev.glyphweft.artkit.paint;

import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.util.List;

/** Paints stone: cobbles, bare rock, and the courses that floors and walls are laid in. */
final class Paving {
  private static final Tones COBBLE =
      Tones.of(0x5f574f, 0x6e665d, 0x847b6f, 0x90877a, 0x9a9182, 0xa59c8b, 0xb5ac98);
  private static final Tones ROCK =
      Tones.of(0x453f48, 0x575158, 0x686266, 0x726c6e, 0x7b7574, 0x88827e, 0x9c958c);

  private Paving() {}

  static Picture cobbles(Canvas canvas) {
    Patchwork stones = new Patchwork(canvas, new Size(12, 9), 0.42, 0.9);
    canvas.fill((x, y) -> {
      Patchwork.Spot spot = stones.at(x, y);
      if (spot.inset() < 0.5) {
        return canvas.drifts(1, x, y, 11, 11) > 0.68 ? 0xff5d6a45 : COBBLE.get(1);
      }
      return COBBLE.get(3 + (int) (spot.luck() * 2.4) + bevel(spot, 2.1));
    });
    return canvas.picture;
  }

  /** Lays rough stones in courses. */
  static void rubble(Canvas canvas, Tones tones) {
    courses(canvas, tones, 0, 16, 8, 8, 12, 8, 12);
    // Knocking lumps off the stones' edges takes the ruler out of them.
    canvas.fill((x, y) -> {
      boolean onEdge = canvas.get(x, y + 1) == tones.get(1);
      return onEdge && canvas.noise(5, x, y, 5, 4) > 0.55 ? tones.get(1) : canvas.get(x, y);
    });
  }

  static Picture rock(Canvas canvas) {
    Patchwork slabs = new Patchwork(canvas, new Size(32, 19), 0.85, 1);
    canvas.fill((x, y) -> {
      Patchwork.Spot spot = slabs.at(x + 5 * canvas.noise(1, x, y, 9, 5), y);
      double crack = 4.2 * (canvas.noise(2, x, y, 22, 18) - 0.25);
      if (spot.inset() < Math.min(crack, 0.7 - 0.5 * spot.light())) {
        return ROCK.get(1);
      }
      int flake = canvas.drifts(3, x + spot.luck() * 90, y, 16, 7) > 0.64 ? 1 : 0;
      int edge = bevel(spot, 0.5 + crack * (spot.light() < 0 ? 1.7 : 1));
      return ROCK.get(3 + (spot.luck() > 0.55 ? 1 : 0) + (edge == 0 ? flake : edge));
    });
    return canvas.picture;
  }

  /**
   * Lays courses of blocks over the whole width from row {@code top}. Joints lie on cells' borders,
   * where they stay sharp.
   */
  static void courses(Canvas canvas, Tones tones, int top, int length, int... heights) {
    int y = top;
    for (int height : heights) {
      int start = 3 * canvas.random.nextInt(length);
      int x = 0;
      while (x < canvas.width()) {
        int width = 3 * canvas.random.nextInt(length * 2 / 9, length * 4 / 9 + 1);
        width = canvas.width() - x - width < length / 2 ? canvas.width() - x : width;
        block(canvas, tones, new Rect(start + x, y, width, height));
        x += width;
      }
      y += height;
    }
  }

  /** Paints a worn block, with mortar along its right and bottom sides. */
  static void block(Canvas canvas, Tones tones, Rect area) {
    int tone = canvas.random.pick(List.of(2, 3, 3, 4, 4, 4));
    int grain = canvas.random.nextInt(1000);
    canvas.fill(
        area,
        (x, y) -> {
          int left = x - area.x();
          int top = y - area.y();
          int right = area.right() - 1 - x;
          int bottom = area.bottom() - 1 - y;
          if (right == 0 || bottom == 0 || Math.min(left + 1, right) + bottom < 3) {
            return tones.get(1);
          }
          if (top == 0 || (left == 0 && bottom > 3)) {
            return tones.get(tone + 2);
          }
          double wear = canvas.drifts(4, x + grain, y + grain, 13, 8) + 0.3 * top / area.height();
          return tones.get(wear > 0.76 ? Math.max(2, tone - 1) : wear < 0.42 ? tone + 1 : tone);
        });
  }

  private static int bevel(Patchwork.Spot spot, double width) {
    return spot.inset() > width ? 0 : spot.light() > 0.35 ? 1 : spot.light() < -0.35 ? -1 : 0;
  }
}
