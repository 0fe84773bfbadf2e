package dev.glyphweft.world;

import java.util.List;

/**
 * All that sets a played world apart from its definition, in an order that does not depend on how
 * it came about. This is what a save holds.
 *
 * @param seed the generator's seed
 * @param tiles the tiles that differ
 * @param removed the objects that came with the world and are gone
 * @param objects the objects that were added, moved or turned
 * @param added how many objects have ever been added, so that no id is used twice
 */
public record WorldChanges(
    long seed, List<Tile> tiles, List<ObjectId> removed, List<Kept> objects, long added) {
  /**
   * A tile that was set.
   *
   * @param x its column
   * @param y its row
   * @param type the name of its type
   */
  public record Tile(int x, int y, String type) {}

  /**
   * An object as it now stands.
   *
   * @param id which it is
   * @param placement how it stands
   */
  public record Kept(ObjectId id, Placement placement) {}

  /** Keeps copies. */
  public WorldChanges {
    tiles = List.copyOf(tiles);
    removed = List.copyOf(removed);
    objects = List.copyOf(objects);
  }

  /** Returns whether nothing differs from what the seed makes. */
  public boolean isEmpty() {
    return tiles.isEmpty() && removed.isEmpty() && objects.isEmpty();
  }
}
