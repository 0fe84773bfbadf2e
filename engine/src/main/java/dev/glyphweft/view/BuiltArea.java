package dev.glyphweft.view;

import dev.glyphweft.world.WorldMap;
import java.util.stream.Stream;

/** Finds the tiles between which all the walls and ceilings in sight lie, so open land is free. */
final class BuiltArea {
  private static final int WINDOW = 32;
  private static final int CHUNK = WorldMap.CHUNK;

  /** The built part of one chunk, in tiles of the world, edges included. */
  private static final class Part {
    int chunkX;
    int chunkY;
    long version = -1;
    long stamp = -1;
    int left;
    int top;
    int right;
    int bottom;
  }

  // In tiles, edges included. With nothing built, left is past right.
  int left;
  int top;
  int right;
  int bottom;

  private final WorldMap map;
  private final TileLooks looks;
  private final Part[] parts =
      Stream.generate(Part::new).limit(WINDOW * WINDOW).toArray(Part[]::new);

  BuiltArea(WorldMap map, TileLooks looks) {
    this.map = map;
    this.looks = looks;
  }

  /** Looks over an area, given by its sides in pixels, and returns whether anything is built. */
  boolean find(double[] sides) {
    left = top = Integer.MAX_VALUE;
    right = bottom = Integer.MIN_VALUE;
    if (looks.tallest == 0 && !looks.anyRoofed) {
      return false;
    }
    int lastX = Math.floorDiv(map.tileX(sides[2]), CHUNK);
    int lastY = Math.floorDiv(map.tileY(sides[3]), CHUNK);
    for (int y = Math.floorDiv(map.tileY(sides[1]), CHUNK); y <= lastY; y++) {
      for (int x = Math.floorDiv(map.tileX(sides[0]), CHUNK); x <= lastX; x++) {
        Part part = parts[Math.floorMod(y, WINDOW) * WINDOW + Math.floorMod(x, WINDOW)];
        if (part.chunkX != x || part.chunkY != y || hasChanged(part)) {
          survey(part, x, y);
        }
        part.version = map.tileJournal().version();
        left = Math.min(left, part.left);
        top = Math.min(top, part.top);
        right = Math.max(right, part.right);
        bottom = Math.max(bottom, part.bottom);
      }
    }
    return left <= right;
  }

  private boolean hasChanged(Part part) {
    return part.version != map.tileJournal().version()
        && part.stamp != map.chunkStamp(part.chunkX, part.chunkY);
  }

  private void survey(Part part, int chunkX, int chunkY) {
    part.chunkX = chunkX;
    part.chunkY = chunkY;
    part.stamp = map.chunkStamp(chunkX, chunkY);
    part.left = part.top = Integer.MAX_VALUE;
    part.right = part.bottom = Integer.MIN_VALUE;
    for (int y = chunkY * CHUNK; y < (chunkY + 1) * CHUNK; y++) {
      for (int x = chunkX * CHUNK; x < (chunkX + 1) * CHUNK; x++) {
        int id = map.tileId(x, y);
        if (looks.heights[id] > 0 || looks.roofed[id]) {
          part.left = Math.min(part.left, x);
          part.top = Math.min(part.top, y);
          part.right = Math.max(part.right, x);
          part.bottom = Math.max(part.bottom, y);
        }
      }
    }
  }
}
