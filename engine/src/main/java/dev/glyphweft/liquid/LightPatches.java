package dev.glyphweft.liquid;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Size;
import dev.glyphweft.view.WorldView;
import dev.glyphweft.world.WorldMap;

/**
 * Gathers glowing tiles into one light for each patch of them. Patches are fixed to the world, so
 * their lights stay still while the view moves.
 */
public final class LightPatches {
  /** Tiles along a patch's side. */
  private static final int SIDE = 4;

  /** Ground this many tiles from the focus is too far away for its light to be missed. */
  private static final int FARTHEST = 64;

  /** Says how a tile glows. */
  @FunctionalInterface
  public interface Glow {
    /** Returns the packed colour of a tile's light, whose alpha is its strength. */
    int at(int tileX, int tileY);
  }

  private LightPatches() {}

  /** Offers the lights that reach the ground that a view shows. */
  public static void offer(WorldView view, Glow glow, double flicker, LightSink sink) {
    WorldMap map = view.ground().map();
    double reach = (SIDE + 1.0) * map.tileSize().width();
    Box area = view.worldArea(reach);
    int focusX = map.tileX(view.focus().x());
    int focusY = map.tileY(view.focus().y());
    int right = Math.min(map.tileX(area.right()), focusX + FARTHEST);
    int bottom = Math.min(map.tileY(area.bottom()), focusY + FARTHEST);
    for (int y = Math.max(map.tileY(area.y()), focusY - FARTHEST) & -SIDE; y <= bottom; y += SIDE) {
      for (int x = Math.max(map.tileX(area.x()), focusX - FARTHEST) & -SIDE;
          x <= right;
          x += SIDE) {
        offerPatch(map.tileSize(), x, y, glow, flicker, sink);
      }
    }
  }

  private static void offerPatch(
      Size tile, int left, int top, Glow glow, double flicker, LightSink sink) {
    int weight = 0;
    int sumX = 0;
    int sumY = 0;
    int colour = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
      int light = glow.at(left + i % SIDE, top + i / SIDE);
      int strength = Argb.alpha(light);
      weight += strength;
      sumX += i % SIDE * strength;
      sumY += i / SIDE * strength;
      colour = strength > Argb.alpha(colour) ? light : colour;
    }
    if (weight > 0) {
      double size = Math.sqrt(weight / (255.0 * SIDE * SIDE));
      sink.light(
          (left + 0.5 + (double) sumX / weight) * tile.width(),
          (top + 0.5 + (double) sumY / weight) * tile.height(),
          Argb.withAlpha(colour, 255),
          (3 + (SIDE - 2) * size) * tile.width(),
          Math.min(0.9, 2.6 * size),
          flicker);
    }
  }
}
