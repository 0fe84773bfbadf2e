package dev.glyphweft.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What play has changed, by chunk. It uses names, so it outlasts edits to the world's file. */
final class Edits {
  /** One chunk's share. */
  static final class InChunk {
    final int x;
    final int y;
    final SortedMap<Integer, String> tiles = new TreeMap<>();
    final List<WorldObject> objects = new ArrayList<>();
    long stamp;

    InChunk(int x, int y) {
      this.x = x;
      this.y = y;
    }
  }

  final Map<Long, InChunk> byChunk = new LinkedHashMap<>();

  /** The objects that no longer come from the definition: removed, or else in {@link #kept}. */
  final Set<ObjectId> displaced = new LinkedHashSet<>();

  /** The objects that were added, moved or turned. */
  final Map<ObjectId, WorldObject> kept = new LinkedHashMap<>();

  long added;

  InChunk in(Chunk chunk) {
    return in(chunk.x, chunk.y);
  }

  InChunk in(int chunkX, int chunkY) {
    return byChunk.computeIfAbsent(Chunk.key(chunkX, chunkY), _ -> new InChunk(chunkX, chunkY));
  }

  /** Changes a freshly made chunk. What the world no longer has a type for waits unseen. */
  void applyTo(Chunk chunk, Blueprint plan) {
    if (!displaced.isEmpty()) {
      chunk.objects.removeIf(object -> displaced.contains(object.id()));
    }
    InChunk own = byChunk.get(Chunk.key(chunk.x, chunk.y));
    if (own == null) {
      return;
    }
    own.tiles.forEach((index, name) -> {
      int id = plan.tileNames.find(name);
      chunk.tiles[index] = id < 0 ? chunk.tiles[index] : (char) id;
    });
    for (WorldObject object : own.objects) {
      if (plan.objectNames.find(object.id().type()) >= 0) {
        object.become(plan.objectType(object.id().type()), object.placement());
        chunk.objects.add(object);
      }
    }
  }

  WorldChanges snapshot(long seed) {
    List<WorldChanges.Tile> tiles = new ArrayList<>();
    for (InChunk own : byChunk.values()) {
      own.tiles.forEach((index, name) ->
          tiles.add(
              new WorldChanges.Tile(
                  own.x * Chunk.SIDE + index % Chunk.SIDE,
                  own.y * Chunk.SIDE + index / Chunk.SIDE,
                  name)));
    }

    return new WorldChanges(
        seed,
        tiles,
        displaced.stream().filter(id -> !kept.containsKey(id)).sorted().toList(),
        kept.values().stream()
            .sorted(Comparator.comparing(WorldObject::id))
            .map(object -> new WorldChanges.Kept(object.id(), object.placement()))
            .toList(),
        added);
  }
}
