package dev.glyphweft.material;

import dev.glyphweft.math.Box;
import dev.glyphweft.math.Rect;
import dev.glyphweft.world.TileJournal;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldMap;
import dev.glyphweft.world.WorldObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A grid bound to a world. It is made from the world's tiles and objects, follows changes to the
 * tiles, and puts back what lasts: ash, rock, sand, and the loss of what burnt.
 */
public final class MaterialWorld {
  // In pixels: how far below the land a lake's bed lies, and how deep the lake is.
  private static final int HOLLOW = 12;
  private static final int LAKE = 10;

  /** For each tile, the material that the world's own tile shows. */
  final int[] shown;

  /** For each tile, whether its type has no texture, so that its material has to be drawn. */
  final boolean[] bare;

  private final WorldMap map;
  private final MaterialGrid grid;
  private final Planes planes;
  private final WorldMaterials mapping;
  private final int plain;

  /** The name of each tile's type when it was last looked at. */
  private final String[] types;

  private final boolean[] walled;
  private final boolean[] builtOn;
  private final List<WorldObject> objects = new ArrayList<>();
  private final TileJournal.Reader follower = this::follow;
  private List<TileType> known = List.of();
  private int[] materialOfType = new int[0];
  private boolean[] hasTile = new boolean[0];
  private boolean[] waiting = new boolean[0];
  private int maxChunks = 2;
  private int nextChunk;
  private long seen;

  private MaterialWorld(WorldMap map, MaterialGrid grid, WorldMaterials mapping) {
    this.map = map;
    this.grid = grid;
    this.mapping = mapping;
    planes = grid.planes;
    plain = planes.surface[0];
    shown = planes.surface.clone();
    types = new String[shown.length];
    walled = new boolean[shown.length];
    bare = new boolean[shown.length];
    builtOn = new boolean[shown.length];
    learnTypes();
    eachTile(follower);
    surveyObjects();
    Arrays.fill(planes.altered, false);
    seen = map.tileJournal().version();
  }

  /** Makes a grid, with the world's seed, from an area of its tiles. */
  public static MaterialWorld create(
      WorldMap map, Rect area, MaterialSet materials, WorldMaterials mapping) {
    return new MaterialWorld(map, new MaterialGrid(area, materials, map.seed()), mapping);
  }

  /** Does the same with the default materials and mapping. */
  public static MaterialWorld create(WorldMap map, Rect area) {
    return create(map, area, MaterialSet.createDefault(), WorldMaterials.createDefault());
  }

  /** Returns the world. */
  public WorldMap map() {
    return map;
  }

  /** Returns the grid, to pour on, dig, ignite and read. */
  public MaterialGrid grid() {
    return grid;
  }

  /** Sets how many of the world's chunks one update may change. It is 2 at first. */
  public void setMaxChunksPerUpdate(int most) {
    maxChunks = (int) Amounts.check("The chunks in an update", most, 0, Integer.MAX_VALUE);
  }

  /**
   * Says what the weather brings, as a stage that shows this does in each update. The wind, in
   * pixels a second, is added to the grid's own, and the harder of the two rains counts.
   */
  public void setWeather(double windEast, double windSouth, double rain) {
    grid.tuning.setWeather(
        Amounts.check("The wind", windEast, -Float.MAX_VALUE, Float.MAX_VALUE)
            / map.tileSize().width(),
        Amounts.check("The wind", windSouth, -Float.MAX_VALUE, Float.MAX_VALUE)
            / map.tileSize().height(),
        Amounts.check("The rain", rain, 0, 1));
  }

  /** Runs the grid for so many seconds, and puts some of what lasts into the world. */
  public void update(double dt) {
    TileJournal journal = map.tileJournal();
    if (seen != journal.version()) {
      learnTypes();
      if (!journal.replay(seen, follower)) {
        eachTile(follower);
        surveyObjects();
      }
    }
    grid.advance(dt);
    keepChanges();
    seen = journal.version();
  }

  /**
   * Looks again at what blocks and what burns. Call it after adding, moving or removing objects.
   */
  public void surveyObjects() {
    Arrays.fill(builtOn, false);
    Arrays.fill(planes.standing, 0);
    Rect area = grid.area();
    for (WorldObject object :
        map.objectsIn(
            pixels(area.x(), area.y(), area.width(), area.height())
                .grown(map.colliderReach() + 1))) {
      double fuel = mapping.fuelOf(object);
      Box collider = object.collider();
      int at = footOf(object);
      if (fuel > 0 && at != 0 && planes.felled[at] == 0) {
        planes.standing[at] = Math.max(planes.standing[at], Amounts.millis(fuel));
      } else if (fuel == 0 && collider != null) {
        build(collider);
      }
    }
    eachTile(this::block);
  }

  /** Goes back to a saved state of the grid. Restore the world's own changes first. */
  public void restore(MaterialGrid.Saved saved) {
    learnTypes();
    eachTile(follower);
    surveyObjects();
    grid.restore(saved);
    seen = map.tileJournal().version();
  }

  /** Returns the height, in the grid's units, that the world's own tile seems to lie at. */
  int restingHeight(int at) {
    return isLake(at) ? -HOLLOW * Amounts.PIXEL : 0;
  }

  /** Returns what fire would leave of a tile's surface, or -1. */
  int ashOf(int at) {
    return planes.set.find(planes.materials[planes.surface[at]].burnsInto());
  }

  boolean isLake(int at) {
    return !planes.materials[shown[at]].isSurface();
  }

  private void learnTypes() {
    if (!known.equals(map.tileTypes())) {
      known = List.copyOf(map.tileTypes());
      materialOfType =
          known.stream().mapToInt(type -> mapping.materialOf(type, planes.set)).toArray();
      hasTile = new boolean[planes.materials.length];
      for (int id = 0; id < hasTile.length; id++) {
        String wanted = mapping.tileFor(planes.materials[id].name());
        hasTile[id] = known.stream().anyMatch(type -> type.name().equals(wanted));
      }
    }
  }

  private void eachTile(TileJournal.Reader reader) {
    for (int y = grid.area().y(); y < grid.area().bottom(); y++) {
      for (int x = grid.area().x(); x < grid.area().right(); x++) {
        reader.changed(x, y);
      }
    }
  }

  private void follow(int x, int y) {
    int at = grid.index(x, y);
    if (at == 0 || map.tile(x, y).name().equals(types[at])) {
      return;
    }
    TileType type = map.tile(x, y);
    if (isLake(at)) {
      grid.setBlocked(x, y, true);
      grid.setHeight(x, y, 0);
    }
    int material = materialOfType[map.tileId(x, y)];
    types[at] = type.name();
    bare[at] = type.texture() == null;
    planes.roofed[at] = type.ceiling() != null;
    shown[at] = material == Planes.NONE ? plain : material;
    // A lake is solid only to those who walk.
    walled[at] = type.open() || type.height() > 0 || (type.solid() && !isLake(at));
    block(x, y);
    grid.setSurface(x, y, planes.materials[isLake(at) ? plain : shown[at]].name());
    if (isLake(at)) {
      grid.setHeight(x, y, -HOLLOW);
      grid.addSpring(x, y, planes.materials[shown[at]].name(), LAKE);
    }
  }

  private void block(int x, int y) {
    int at = grid.index(x, y);
    boolean blocked = walled[at] || (builtOn[at] && !isLake(at));
    if (blocked != grid.isBlocked(x, y)) {
      grid.setBlocked(x, y, blocked);
    }
  }

  /** Blocks the tile at a collider's middle, and those whose middles it covers. */
  private void build(Box collider) {
    builtOn[grid.index(map.tileX(collider.centre().x()), map.tileY(collider.centre().y()))] = true;
    for (int y = map.tileY(collider.y()); y <= map.tileY(collider.bottom()); y++) {
      for (int x = map.tileX(collider.x()); x <= map.tileX(collider.right()); x++) {
        builtOn[grid.index(x, y)] |= collider.contains(map.tileCentre(x, y));
      }
    }
  }

  /** A map stands an object on its tile's lower edge, which belongs to the tile below. */
  private int footOf(WorldObject object) {
    return grid.index(map.tileX(object.position().x()), map.tileY(object.position().y() - 0.5));
  }

  private Box pixels(int x, int y, int across, int down) {
    double width = map.tileSize().width();
    double height = map.tileSize().height();
    return new Box(x * width, y * height, across * width, down * height);
  }

  /** Takes the world's chunks in turn, so that a long fire in one starves no other. */
  private void keepChanges() {
    Rect area = grid.area();
    int firstX = Math.floorDiv(area.x(), WorldMap.CHUNK);
    int firstY = Math.floorDiv(area.y(), WorldMap.CHUNK);
    int across = Math.floorDiv(area.right() - 1, WorldMap.CHUNK) - firstX + 1;
    int count = across * (Math.floorDiv(area.bottom() - 1, WorldMap.CHUNK) - firstY + 1);
    if (waiting.length != count) {
      waiting = new boolean[count];
    }
    for (int block = 0; block < planes.altered.length; block++) {
      for (int corner = 0; planes.altered[block] && corner < 4; corner++) {
        int x =
            Math.min(
                area.width() - 1,
                block % planes.flowing.across * Blocks.SIDE + (corner & 1) * (Blocks.SIDE - 1));
        int y =
            Math.min(
                area.height() - 1,
                block / planes.flowing.across * Blocks.SIDE + (corner >> 1) * (Blocks.SIDE - 1));
        waiting[
                (Math.floorDiv(area.y() + y, WorldMap.CHUNK) - firstY) * across
                    + Math.floorDiv(area.x() + x, WorldMap.CHUNK)
                    - firstX] =
            true;
      }
      planes.altered[block] = false;
    }
    for (int tried = 0, changed = 0; tried < count && changed < maxChunks; tried++) {
      int chunk = nextChunk;
      nextChunk = (nextChunk + 1) % count;
      if (waiting[chunk]) {
        waiting[chunk] = false;
        changed += keepChunk(firstX + chunk % across, firstY + chunk / across) ? 1 : 0;
      }
    }
  }

  private boolean keepChunk(int chunkX, int chunkY) {
    long before = map.version();
    for (int y = chunkY * WorldMap.CHUNK; y < (chunkY + 1) * WorldMap.CHUNK; y++) {
      for (int x = chunkX * WorldMap.CHUNK; x < (chunkX + 1) * WorldMap.CHUNK; x++) {
        int at = grid.index(x, y);
        if (at != 0) {
          keepTile(x, y, at);
        }
      }
    }
    return map.version() != before;
  }

  private void keepTile(int x, int y, int at) {
    int surface = planes.surface[at];
    boolean lake = isLake(at) && planes.spring[at] != Planes.NONE;
    // Another type would take the ceiling away, so there the material is drawn over the tile.
    if (surface != shown[at] && hasTile[surface] && !lake && !walled[at] && !planes.roofed[at]) {
      types[at] = mapping.tileFor(planes.materials[surface].name());
      map.setTile(x, y, types[at]);
      bare[at] = map.tile(x, y).texture() == null;
      shown[at] = surface;
      grid.version++;
    }
    if (planes.felled[at] != 0) {
      planes.felled[at] = 0;
      map.objectsIn(pixels(x, y, 1, 1).grown(1), objects);
      for (WorldObject object : objects) {
        if (footOf(object) == at && mapping.fuelOf(object) > 0) {
          object.remove();
        }
      }
    }
  }
}
