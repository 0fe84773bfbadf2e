package dev.glyphweft.liquid;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Size;
import dev.glyphweft.view.WorldView;
import dev.glyphweft.world.WorldMap;
import java.util.Arrays;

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

  private final WorldView view;
  private final Glow glow;
  private final double flicker;

  // The lights last found, and what they were found for.
  private int count;
  private double[] places = new double[64];
  private int[] colours = new int[32];
  private long version = -1;
  private int left;
  private int top;
  private int right;
  private int bottom;

  /** Makes one for the tiles of a view's world, whose lights waver by {@code flicker}. */
  public LightPatches(WorldView view, Glow glow, double flicker) {
    this.view = view;
    this.glow = glow;
    this.flicker = flicker;
  }

  /**
   * Offers the lights that reach the ground in sight.
   *
   * @param state a number that changes whenever any tile's glow may have
   */
  public void offer(long state, LightSink sink) {
    WorldMap map = view.ground().map();
    Box area = view.worldArea((SIDE + 1.0) * map.tileSize().width());
    int focusX = map.tileX(view.focus().x());
    int focusY = map.tileY(view.focus().y());
    int fromX = Math.max(map.tileX(area.x()), focusX - FARTHEST) & -SIDE;
    int fromY = Math.max(map.tileY(area.y()), focusY - FARTHEST) & -SIDE;
    int toX = Math.min(map.tileX(area.right()), focusX + FARTHEST) & -SIDE;
    int toY = Math.min(map.tileY(area.bottom()), focusY + FARTHEST) & -SIDE;
    if (state != version || fromX != left || fromY != top || toX != right || toY != bottom) {
      version = state;
      left = fromX;
      top = fromY;
      right = toX;
      bottom = toY;
      count = 0;
      for (int y = top; y <= bottom; y += SIDE) {
        for (int x = left; x <= right; x += SIDE) {
          gather(x, y);
        }
      }
    }
    Size tile = map.tileSize();
    for (int i = 0; i < count; i++) {
      double size = Argb.alpha(colours[i]) / 255.0;
      sink.light(
          places[2 * i] * tile.width(),
          places[2 * i + 1] * tile.height(),
          Argb.withAlpha(colours[i], 255),
          (3 + (SIDE - 2) * size) * tile.width(),
          Math.min(0.9, 2.6 * size),
          flicker);
    }
  }

  private void gather(int patchX, int patchY) {
    int weight = 0;
    int sumX = 0;
    int sumY = 0;
    int colour = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
      int light = glow.at(patchX + i % SIDE, patchY + i / SIDE);
      int strength = Argb.alpha(light);
      weight += strength;
      sumX += i % SIDE * strength;
      sumY += i / SIDE * strength;
      colour = strength > Argb.alpha(colour) ? light : colour;
    }
    if (weight > 0) {
      if (count == colours.length) {
        colours = Arrays.copyOf(colours, 2 * count);
        places = Arrays.copyOf(places, 4 * count);
      }
      places[2 * count] = patchX + 0.5 + (double) sumX / weight;
      places[2 * count + 1] = patchY + 0.5 + (double) sumY / weight;
      colours[count++] = Argb.withAlpha(colour, (int) (Math.sqrt(255.0 * weight) / SIDE));
    }
  }
}
