package dev.glyphweft.world;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.random.Noise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes chunks from a blueprint and a seed alone, so the order of making does not matter. */
final class Land {
  // Scattering looks at a tile's neighbours, so a ring of the next chunks' tiles is made too.
  private static final int SIDE = Chunk.SIDE + 2;
  private static final double SPAWN_CLEARING = 2.5;

  private final Blueprint plan;
  private final Generator rules;
  private final long seed;
  private final NoiseLayers noise;
  private final char fill;
  private final int[] terrainTiles;
  private final NoiseLayers.Condition[] terrainWhere;
  private final NoiseLayers.Condition[] scatterWhere;
  private final boolean[][] scatterOn;
  private final List<Rect> mapAreas = new ArrayList<>();
  private final char[] tiles = new char[SIDE * SIDE];
  private final boolean[] taken = new boolean[SIDE * SIDE];

  Land(Blueprint plan, long seed) {
    this.plan = plan;
    this.seed = seed;
    rules = plan.definition.generator();
    noise = new NoiseLayers(rules.layers(), seed);
    fill = (char) (rules.fill().isEmpty() ? 0 : plan.tileNames.require(rules.fill()));
    terrainTiles =
        rules.terrain().stream().mapToInt(rule -> plan.tileNames.require(rule.tile())).toArray();
    terrainWhere =
        rules.terrain().stream()
            .map(rule -> noise.condition(rule.where()))
            .toArray(NoiseLayers.Condition[]::new);
    scatterWhere =
        rules.scatter().stream()
            .map(rule -> noise.condition(rule.where()))
            .toArray(NoiseLayers.Condition[]::new);
    scatterOn = rules.scatter().stream().map(this::groundFor).toArray(boolean[][]::new);
    for (PlacedMap laid : plan.definition.maps()) {
      Size size = laid.map().size();
      mapAreas.add(new Rect(laid.at().x(), laid.at().y(), size.width(), size.height()));
    }
  }

  Chunk make(WorldMap map, int chunkX, int chunkY) {
    Chunk chunk = new Chunk(chunkX, chunkY);
    Rect area = new Rect((chunkX << Chunk.SHIFT) - 1, (chunkY << Chunk.SHIFT) - 1, SIDE, SIDE);
    layTerrain(area);
    for (int i = 0; i < mapAreas.size(); i++) {
      layMargin(plan.definition.maps().get(i), mapAreas.get(i), area);
    }
    Arrays.fill(taken, false);
    for (int i = 0; i < mapAreas.size(); i++) {
      layMap(plan.definition.maps().get(i), mapAreas.get(i).intersect(area), area);
    }
    for (int row = 0; row < Chunk.SIDE; row++) {
      System.arraycopy(tiles, (row + 1) * SIDE + 1, chunk.generated, row * Chunk.SIDE, Chunk.SIDE);
    }
    System.arraycopy(chunk.generated, 0, chunk.tiles, 0, Chunk.TILES);
    for (Blueprint.Placed one : plan.placedIn(chunkX, chunkY)) {
      chunk.objects.add(
          new WorldObject(map, one.id(), plan.objectType(one.id().type()), one.placement()));
      clear(area, one.placement().position(), 0);
    }
    plan.spawns.forEach(spawn -> clear(area, spawn.position(), SPAWN_CLEARING));
    for (int rule = 0; rule < scatterOn.length; rule++) {
      scatter(map, rule, area, chunk.objects);
    }
    return chunk;
  }

  private boolean[] groundFor(Generator.Scatter rule) {
    rule.objects().forEach(plan.objectNames::require);
    rule.on().forEach(plan.tileNames::require);
    boolean[] suits = new boolean[plan.tileTypes.length];
    for (int id = 0; id < suits.length; id++) {
      TileType type = plan.tileTypes[id];
      suits[id] =
          rule.on().isEmpty() ? !type.solid() && !type.open() : rule.on().contains(type.name());
    }
    return suits;
  }

  private void layTerrain(Rect area) {
    noise.cover(area);
    for (int i = 0; i < tiles.length; i++) {
      char tile = fill;
      for (int rule = 0; rule < terrainTiles.length; rule++) {
        if (noise.holds(terrainWhere[rule], i)) {
          tile = (char) terrainTiles[rule];
          break;
        }
      }
      tiles[i] = tile;
    }
  }

  /** Draws the terrain back from a map by a wandering amount, so that no lake is cut off square. */
  private void layMargin(PlacedMap laid, Rect bounds, Rect area) {
    int margin = laid.margin();
    Rect part =
        new Rect(
                bounds.x() - margin,
                bounds.y() - margin,
                bounds.width() + 2 * margin,
                bounds.height() + 2 * margin)
            .intersect(area);
    for (int y = part.y(); y < part.bottom() && margin > 0; y++) {
      for (int x = part.x(); x < part.right(); x++) {
        int i = (y - area.y()) * SIDE + x - area.x();
        if (tiles[i] != fill
            && isNear(
                laid.map(),
                x - bounds.x(),
                y - bounds.y(),
                margin * Noise.smooth(seed, x / (double) margin, y / (double) margin))) {
          tiles[i] = fill;
        }
      }
    }
  }

  private static boolean isNear(TileMap map, int x, int y, double reach) {
    for (int distance = 1; distance <= reach + 0.5; distance++) {
      for (int way = 0; way < 9; way++) {
        int steps = way % 2 == 0 ? (int) Math.round(distance * 0.7) : distance;
        if (map.markAt(x + (way % 3 - 1) * steps, y + (way / 3 - 1) * steps) != null) {
          return true;
        }
      }
    }
    return false;
  }

  private void layMap(PlacedMap laid, Rect part, Rect area) {
    for (int y = part.y(); y < part.bottom(); y++) {
      for (int x = part.x(); x < part.right(); x++) {
        TileMap.Mark mark = laid.map().markAt(x - laid.at().x(), y - laid.at().y());
        if (mark != null) {
          int i = (y - area.y()) * SIDE + x - area.x();
          taken[i] = !laid.scatter() || !mark.object().isEmpty();
          tiles[i] = mark.tile().isEmpty() ? tiles[i] : (char) plan.tileNames.find(mark.tile());
        }
      }
    }
  }

  private void clear(Rect area, Vector2 centre, double tilesAround) {
    double x = centre.x() / plan.tileSize.width() - area.x();
    double y = centre.y() / plan.tileSize.height() - area.y();
    for (int row = (int) Math.max(0, y - tilesAround);
        row <= Math.min(SIDE - 1, y + tilesAround);
        row++) {
      for (int column = (int) Math.max(0, x - tilesAround);
          column <= Math.min(SIDE - 1, x + tilesAround);
          column++) {
        taken[row * SIDE + column] = true;
      }
    }
  }

  private void scatter(WorldMap map, int index, Rect area, List<WorldObject> into) {
    Generator.Scatter rule = rules.scatter().get(index);
    int spacing = rule.spacing();
    long ruleSeed = Noise.hash(seed, index, 0, 1);
    for (int row = Math.floorDiv(area.y() + 1, spacing);
        (long) row * spacing < area.bottom() - 1;
        row++) {
      for (int column = Math.floorDiv(area.x() + 1, spacing);
          (long) column * spacing < area.right() - 1;
          column++) {
        if (Noise.white(ruleSeed, column, row) >= rule.chance()) {
          continue;
        }
        long bits = Noise.hash(ruleSeed, column, row, 1);
        // The rim of each square is left free, so that neighbours do not stand on each other.
        double x = (column + 0.15 + 0.7 * (double) (bits & 0xFFF) / 0x1000) * spacing;
        double y = (row + 0.15 + 0.7 * (double) (bits >>> 12 & 0xFFF) / 0x1000) * spacing;
        Vector2 at =
            new Vector2(
                Math.floor(x * plan.tileSize.width()), Math.floor(y * plan.tileSize.height()));
        if (claim(index, plan.tileX(at.x()) - area.x(), plan.tileY(at.y()) - area.y())) {
          ObjectType type =
              plan.objectType(
                  rule.objects().get((int) (bits >>> 24 & 0xFFFF) % rule.objects().size()));
          double heading = type.headings() ? (double) (bits >>> 40 & 31) * Headings.STEP : 0;
          boolean flipX = rule.flip() && !type.headings() && bits < 0;
          Placement placement = new Placement(type.name(), at, flipX, heading, "", Traits.NONE);
          into.add(new WorldObject(map, new ObjectId(type.name(), at, 0), type, placement));
        }
      }
    }
  }

  private boolean claim(int rule, int x, int y) {
    int i = y * SIDE + x;
    if (x < 1 || y < 1 || x > Chunk.SIDE || y > Chunk.SIDE || taken[i]) {
      return false;
    }
    // Borders wander, so only a tile whose neighbours suit too is sure to look like its type.
    for (int around = 0; around < 9; around++) {
      if (!scatterOn[rule][tiles[i + (around / 3 - 1) * SIDE + around % 3 - 1]]) {
        return false;
      }
    }
    taken[i] = noise.holds(scatterWhere[rule], i);
    return taken[i];
  }
}
