package dev.glyphweft.ground;

import dev.glyphweft.math.Size;

/**
 * The border nearest to one cell. The nine tiles round a point vote for their types with the
 * weights of a quadratic B-spline, which turns a staircase of tiles into a curve. The border lies
 * where the two leading types tie, so its distance is their difference over that difference's
 * slope.
 */
final class Border {
  /** The type that the cell's middle shows, and the one across the border. */
  int here;

  int beyond;

  /** Pixels from the cell's middle to the border. */
  float distance;

  /** The unit vector that leads away from the border, into {@link #here}. */
  float awayX;

  float awayY;

  /** Whether the border follows the tile grid. */
  boolean straight;

  private final TileWindow window;
  private final Size tileSize;
  private final float[] totals;
  private final float[] across = new float[3];
  private final float[] down = new float[3];

  Border(TileWindow window, Size tileSize, int types) {
    this.window = window;
    this.tileSize = tileSize;
    totals = new float[types];
  }

  /** Finds it for a point in the window, measured in tiles, in a tile of type {@code own}. */
  void findCurved(float x, float y, int own) {
    int corner = ((int) y - 1) * window.width + (int) x - 1;
    float partX = x - (int) x;
    float partY = y - (int) y;
    weights(partX, across);
    weights(partY, down);
    straight = false;
    here = window.votes[corner + window.width + 1];
    beyond = window.rivals[corner + window.width + 1];
    if (beyond == TileWindow.MANY) {
      elect(corner, own);
    }
    distance = GroundBlock.FAR;
    if (here == beyond) {
      return;
    }
    float lead = 0;
    float slopeX = 0;
    float slopeY = 0;
    for (int row = 0; row < 3; row++) {
      int i = corner + row * window.width;
      float first = pull(i);
      float middle = pull(i + 1);
      float last = pull(i + 2);
      float sum = first * across[0] + middle * across[1] + last * across[2];
      lead += sum * down[row];
      slopeX += ((middle - first) * (1 - partX) + (last - middle) * partX) * down[row];
      slopeY += sum * (row == 0 ? partY - 1 : row == 1 ? 1 - 2 * partY : partY);
    }
    float side = lead < 0 ? -1 : 1;
    if (lead < 0) {
      int winner = beyond;
      beyond = here;
      here = winner;
    }
    lead *= side;
    slopeX *= side / tileSize.width();
    slopeY *= side / tileSize.height();
    float slope = (float) Math.sqrt(slopeX * slopeX + slopeY * slopeY);
    if (lead < slope * GroundBlock.FAR) {
      distance = lead / slope;
      awayX = slopeX / slope;
      awayY = slopeY / slope;
    }
  }

  /** Finds it for a point of a square tile, in pixels from the tile's top left. */
  void findStraight(int tile, float x, float y) {
    straight = true;
    here = window.ids[tile];
    beyond = here;
    distance = GroundBlock.FAR;
    side(tile - 1, x, 1, 0);
    side(tile + 1, tileSize.width() - x, -1, 0);
    side(tile - window.width, y, 0, 1);
    side(tile + window.width, tileSize.height() - y, 0, -1);
  }

  private void side(int neighbour, float gap, float inX, float inY) {
    if (window.ids[neighbour] != here && gap < distance) {
      beyond = window.ids[neighbour];
      distance = gap;
      awayX = inX;
      awayY = inY;
    }
  }

  private void elect(int corner, int own) {
    int[] votes = window.votes;
    for (int row = 0; row < 3; row++) {
      for (int column = 0, i = corner + row * window.width; column < 3; column++, i++) {
        if (votes[i] != TileWindow.NO_VOTE) {
          totals[votes[i]] += across[column] * down[row] * window.masses[i];
        }
      }
    }
    float most = 0;
    float next = 0;
    here = own;
    beyond = own;
    for (int row = 0; row < 3; row++) {
      for (int column = 0, i = corner + row * window.width; column < 3; column++, i++) {
        int type = votes[i];
        if (type == TileWindow.NO_VOTE || totals[type] == 0) {
          continue;
        }
        float total = totals[type];
        totals[type] = 0;
        if (total > most) {
          beyond = most == 0 ? type : here;
          here = type;
          next = most;
          most = total;
        } else if (total > next) {
          beyond = type;
          next = total;
        }
      }
    }
  }

  private float pull(int tile) {
    int vote = window.votes[tile];
    return vote == here ? window.masses[tile] : vote == beyond ? -window.masses[tile] : 0;
  }

  private static void weights(float part, float[] into) {
    into[0] = (1 - part) * (1 - part) / 2;
    into[2] = part * part / 2;
    into[1] = 1 - into[0] - into[2];
  }
}
