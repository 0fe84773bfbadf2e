package dev.glyphweft.world;

import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a world is before anyone plays it: what a {@code .gwworld} file holds.
 *
 * @param path its file from the top of the assets; for one built in code, a name for messages
 * @param tileCells the size of a tile in cells
 * @param tileTypes the kinds of ground, whose places in this list are their ids
 * @param objectTypes the kinds of object
 * @param generator what makes the land
 * @param maps hand-made maps, later ones on top
 * @param objects the objects placed one by one
 * @param spawns the spawn points besides those in maps
 * @param start the name of the spawn point where the world is first seen; may be empty
 * @param sounds the sounds that belong to no object
 * @param background the layers behind the world, the farthest first
 * @param camera the settings of the views with perspective
 */
public record WorldDefinition(
    String path,
    Size tileCells,
    List<TileType> tileTypes,
    List<ObjectType> objectTypes,
    Generator generator,
    List<PlacedMap> maps,
    List<Placement> objects,
    List<Spawn> spawns,
    String start,
    List<WorldSound> sounds,
    List<BackgroundLayer> background,
    CameraSettings camera) {
  /** The size of a tile unless a world says otherwise: 24 pixels each way in cells of 3x4. */
  public static final Size TILE_CELLS = new Size(8, 6);

  /** The most tile types that a world may have. */
  public static final int MAX_TILE_TYPES = 65_535;

  /** Keeps copies. */
  public WorldDefinition {
    tileTypes = List.copyOf(tileTypes);
    objectTypes = List.copyOf(objectTypes);
    maps = List.copyOf(maps);
    objects = List.copyOf(objects);
    spawns = List.copyOf(spawns);
    sounds = List.copyOf(sounds);
    background = List.copyOf(background);
  }

  /** Starts a world in code. */
  public static Builder builder() {
    return new Builder();
  }

  /** Gathers a world's parts. Its names are checked when a {@link WorldMap} is made of it. */
  public static final class Builder {
    private final List<TileType> tileTypes = new ArrayList<>();
    private final List<ObjectType> objectTypes = new ArrayList<>();
    private final List<PlacedMap> maps = new ArrayList<>();
    private final List<Placement> objects = new ArrayList<>();
    private final List<Spawn> spawns = new ArrayList<>();
    private final List<BackgroundLayer> background = new ArrayList<>();
    private Size tileCells = TILE_CELLS;
    private Generator generator = Generator.NONE;
    private CameraSettings camera = CameraSettings.DEFAULT;

    private Builder() {}

    /** Sets the size of a tile in cells. */
    public Builder tileCells(int columns, int rows) {
      tileCells = new Size(columns, rows);
      return this;
    }

    /** Adds a kind of ground. With no generator, the first lies everywhere. */
    public Builder tile(TileType type) {
      tileTypes.add(type);
      return this;
    }

    /** Adds a kind of object. */
    public Builder objectType(ObjectType type) {
      objectTypes.add(type);
      return this;
    }

    /** Sets what makes the land. */
    public Builder generator(Generator rules) {
      generator = rules;
      return this;
    }

    /** Lays a map on top, with its top left on a tile. */
    public Builder map(TileMap map, int tileX, int tileY) {
      maps.add(new PlacedMap("", map, new Point(tileX, tileY), false, 0));
      return this;
    }

    /** Places an object. */
    public Builder object(Placement placement) {
      objects.add(placement);
      return this;
    }

    /** Adds a spawn point. */
    public Builder spawn(String name, Vector2 position) {
      spawns.add(new Spawn(name, position));
      return this;
    }

    /** Adds a background layer in front of those added so far. */
    public Builder background(BackgroundLayer layer) {
      background.add(layer);
      return this;
    }

    /** Sets how the views with perspective look. */
    public Builder camera(CameraSettings settings) {
      camera = settings;
      return this;
    }

    /** Returns the world. */
    public WorldDefinition build() {
      return new WorldDefinition(
          "world",
          tileCells,
          tileTypes,
          objectTypes,
          generator,
          maps,
          objects,
          spawns,
          "",
          List.of(),
          background,
          camera);
    }
  }
}
