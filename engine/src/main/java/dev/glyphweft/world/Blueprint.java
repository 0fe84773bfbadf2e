package dev.glyphweft.world;

import dev.glyphweft.math.Box;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;

/** A definition with its names looked up and its hand-made parts sorted into chunks. */
final class Blueprint {
  private static final int LAST_TILE = Integer.MAX_VALUE - 4096;

  /** A placed object and the id that it will have. */
  record Placed(ObjectId id, Placement placement) {}

  final WorldDefinition definition;
  final Size tileSize;
  final TileType[] tileTypes;
  final Names tileNames;
  final Names objectNames;
  final List<Spawn> spawns;
  final SequencedMap<ObjectId, Placement> placed = new LinkedHashMap<>();
  final double colliderReach;
  private final Map<Long, List<Placed>> placedByChunk = new HashMap<>();

  Blueprint(WorldDefinition definition, Size cell) {
    int count = definition.tileTypes().size();
    Size cells = definition.tileCells();
    if (count == 0
        || count > WorldDefinition.MAX_TILE_TYPES
        || cells.width() < 1
        || cells.height() < 1) {
      throw new IllegalArgumentException(
          "A world has 1 to "
              + WorldDefinition.MAX_TILE_TYPES
              + " tile types, each at least a cell in size.");
    }
    this.definition = definition;
    tileSize = new Size(cells.width() * cell.width(), cells.height() * cell.height());
    tileTypes = definition.tileTypes().toArray(TileType[]::new);
    tileNames =
        new Names("tile type", definition.tileTypes().stream().map(TileType::name).toList());
    objectNames =
        new Names("object type", definition.objectTypes().stream().map(ObjectType::name).toList());
    for (TileType type : tileTypes) {
      type.joins().forEach(tileNames::require);
      Optional.ofNullable(type.under()).ifPresent(tileNames::require);
    }
    List<Spawn> points = new ArrayList<>(definition.spawns());
    List<Placement> objects = new ArrayList<>(definition.objects());
    for (int i = 0; i < definition.maps().size(); i++) {
      gatherMarks(i, points, objects);
    }
    spawns = List.copyOf(points);
    Map<ObjectId, Integer> copies = new HashMap<>();
    for (Placement object : objects) {
      objectNames.require(object.type());
      int serial = copies.merge(new ObjectId(object.type(), object.position(), 0), 1, Integer::sum);
      Placed one = new Placed(new ObjectId(object.type(), object.position(), serial), object);
      placed.put(one.id(), object);
      placedByChunk.computeIfAbsent(keyAt(object.position()), _ -> new ArrayList<>()).add(one);
    }
    colliderReach = definition.objectTypes().stream().mapToDouble(Blueprint::reach).max().orElse(0);
  }

  int tileX(double x) {
    return tileOf(x, tileSize.width());
  }

  int tileY(double y) {
    return tileOf(y, tileSize.height());
  }

  long keyAt(Vector2 position) {
    return Chunk.key(tileX(position.x()) >> Chunk.SHIFT, tileY(position.y()) >> Chunk.SHIFT);
  }

  Vector2 footOf(int tileX, int tileY) {
    return new Vector2((tileX + 0.5) * tileSize.width(), (tileY + 1.0) * tileSize.height());
  }

  ObjectType objectType(String name) {
    return definition.objectTypes().get(objectNames.require(name));
  }

  List<Placed> placedIn(int chunkX, int chunkY) {
    return placedByChunk.getOrDefault(Chunk.key(chunkX, chunkY), List.of());
  }

  /** Throws if a map has a name or a character that means nothing. */
  void check(TileMap map) {
    for (TileMap.Mark mark : map.legend().values()) {
      if (!mark.tile().isEmpty()) {
        tileNames.require(mark.tile());
      }
      if (!mark.object().isEmpty()) {
        objectNames.require(mark.object());
      }
    }
    for (int y = 0; y < map.rows().size(); y++) {
      String row = map.rows().get(y);
      for (int x = 0; x < row.length(); x++) {
        if (row.charAt(x) != ' ' && map.markAt(x, y) == null) {
          throw new IllegalArgumentException(
              "Row "
                  + (y + 1)
                  + " of a map has '"
                  + row.charAt(x)
                  + "', which is not in its legend.");
        }
      }
    }
  }

  private void gatherMarks(int index, List<Spawn> points, List<Placement> objects) {
    PlacedMap laid = definition.maps().get(index);
    check(laid.map());
    List<String> rows = laid.map().rows();
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).length(); x++) {
        TileMap.Mark mark = laid.map().markAt(x, y);
        if (mark == null) {
          continue;
        }
        int tileX = laid.at().x() + x;
        int tileY = laid.at().y() + y;
        if (!mark.spawn().isEmpty()) {
          points.add(new Spawn(mark.spawn(), footOf(tileX, tileY).plus(mark.offset())));
        }
        if (!mark.object().isEmpty() && !coveredAfter(index, tileX, tileY)) {
          objects.add(Placement.of(mark.object(), footOf(tileX, tileY).plus(mark.offset())));
        }
      }
    }
  }

  private boolean coveredAfter(int index, int tileX, int tileY) {
    for (PlacedMap later : definition.maps().subList(index + 1, definition.maps().size())) {
      TileMap.Mark mark = later.map().markAt(tileX - later.at().x(), tileY - later.at().y());
      if (mark != null && !mark.tile().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Stops short of the ends of int, where a loop over tiles would never finish. */
  private static int tileOf(double pixel, int size) {
    return Math.max(-LAST_TILE, Math.min(LAST_TILE, (int) Math.floor(pixel / size)));
  }

  private static double reach(ObjectType type) {
    Box box = type.collider();
    return box == null
        ? 0
        : Math.max(Math.max(-box.x(), box.right()), Math.max(-box.y(), box.bottom()));
  }
}
