package dev.glyphweft.world;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Problem;
import dev.glyphweft.math.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a world's file and its maps, gathering the problems of them all. */
final class WorldReader {
  private final AssetFile file;
  private final FileLinks links;
  private final List<Problem> mapProblems = new ArrayList<>();

  WorldReader(AssetFile file) {
    this.file = file;
    links = new FileLinks(file);
  }

  WorldDefinition read() {
    WorldDefinition world;
    try {
      world = JsonValue.read(file.text(), this::world);
    } catch (BadFileException e) {
      throw new BadFileException(
          Stream.concat(e.problems().stream(), mapProblems.stream().distinct()).toList());
    }
    if (!mapProblems.isEmpty()) {
      throw new BadFileException(mapProblems.stream().distinct().toList());
    }
    return world;
  }

  private WorldDefinition world(JsonFields fields) {
    fields.schemaVersion(WorldFormat.SCHEMA_VERSION);
    JsonValue tileList = fields.get("tiles").required();
    SequencedMap<String, JsonValue> tileValues = tileList.entries();
    SequencedMap<String, JsonValue> objectValues = fields.get("objectTypes").entries();
    if (tileList.isObject()
        && (tileValues.isEmpty() || tileValues.size() > WorldDefinition.MAX_TILE_TYPES)) {
      tileList.problem("must have 1 to " + WorldDefinition.MAX_TILE_TYPES + " tile types.");
    }
    Names tiles = new Names("tile type", tileValues.keySet());
    Names objects = new Names("object type", objectValues.keySet());
    List<PlacedMap> maps =
        fields.get("maps").oneOrMore().stream().map(map -> map(map, tiles, objects)).toList();
    List<Spawn> spawns = spawns(fields.get("spawns"));
    return new WorldDefinition(
        file.path(),
        fields.get("tileCells").size(1, 256, WorldDefinition.TILE_CELLS),
        tileValues.entrySet().stream()
            .map(entry -> TileFields.read(entry.getKey(), entry.getValue(), links, tiles))
            .toList(),
        objectValues.entrySet().stream()
            .map(entry -> ObjectFields.read(entry.getKey(), entry.getValue(), links))
            .toList(),
        fields
            .get("generator")
            .object(generator -> GeneratorFields.read(generator, tiles, objects)),
        maps,
        objects(fields.get("objects"), objects),
        spawns,
        start(fields.get("start"), spawns, maps),
        Fields.each(fields.get("sounds"), sound -> Fields.sound(sound, sound.get("at").required())),
        Fields.each(fields.get("background"), this::layer),
        fields.get("camera").object(WorldReader::camera));
  }

  private PlacedMap map(JsonValue value, Names tiles, Names objects) {
    if (value.isText()) {
      String path = links.required(value);
      return new PlacedMap(path, mapFile(path, tiles, objects), Point.ZERO, false, 0);
    }
    return value.object(fields -> {
      boolean inline = !fields.get("file").isPresent() && fields.get("rows").isPresent();
      if (!inline && fields.get("rows").isPresent()) {
        fields.get("rows").problem("cannot go with \"file\". Keep one of them.");
      }
      String path = inline ? "" : links.required(fields.get("file"));
      return new PlacedMap(
          path,
          inline
              ? MapFormat.read(fields, tiles::read, objects::read)
              : mapFile(path, tiles, objects),
          fields.get("at").point(-100_000_000, 100_000_000, Point.ZERO),
          fields.get("scatter").bool(false),
          fields.get("margin").integer(0, 16, 0));
    });
  }

  private TileMap mapFile(String path, Names tiles, Names objects) {
    try {
      if (!path.isEmpty()) {
        return MapFormat.parse(file.at(path).text(), tiles::read, objects::read);
      }
    } catch (BadFileException e) {
      mapProblems.addAll(e.problems());
    }
    return TileMap.of("");
  }

  private static List<Placement> objects(JsonValue list, Names types) {
    Map<String, Integer> lines = new HashMap<>();
    return Fields.each(
        list,
        fields -> {
          Placement object = Fields.placement(fields, types.read(fields.get("type").required()));
          Integer earlier = lines.putIfAbsent(object.name(), fields.get("name").line());
          if (earlier != null && !object.name().isEmpty()) {
            fields
                .get("name")
                .problem(
                    "is already the name of the object on line "
                        + earlier
                        + ". Use a tag for several.");
          }
          return object;
        });
  }

  private static List<Spawn> spawns(JsonValue named) {
    List<Spawn> spawns = new ArrayList<>();
    named
        .entries()
        .forEach((name, value) -> {
          boolean several = value.isList() && value.list().stream().anyMatch(JsonValue::isList);
          (several ? value.list() : List.of(value))
              .forEach(at -> spawns.add(new Spawn(name, Fields.vector(at))));
        });
    return spawns;
  }

  private String start(JsonValue value, List<Spawn> spawns, List<PlacedMap> maps) {
    if (!mapProblems.isEmpty()) {
      // The spawn point may well be in the map that could not be read.
      return value.text("");
    }
    Set<String> names = new LinkedHashSet<>(spawns.stream().map(Spawn::name).toList());
    for (PlacedMap laid : maps) {
      laid.map()
          .legend()
          .forEach((character, mark) -> {
            if (!mark.spawn().isEmpty()
                && laid.map().rows().stream().anyMatch(row -> row.indexOf(character) >= 0)) {
              names.add(mark.spawn());
            }
          });
    }
    return new Names("spawn point", names).read(value);
  }

  private BackgroundLayer layer(JsonFields fields) {
    return new BackgroundLayer(
        links.required(fields.get("art")),
        fields.get("distance").number(1, 1_000_000, WorldFormat.LAYER_DISTANCE),
        fields.get("y").number(-100_000, 100_000, 0),
        fields.get("fill").colour(Rgb.TRANSPARENT));
  }

  private static CameraSettings camera(JsonFields fields) {
    CameraSettings usual = CameraSettings.DEFAULT;
    return new CameraSettings(
        fields.get("lean").number(10, 80, usual.lean()),
        fields.get("distance").number(100, 5000, usual.distance()),
        fields.get("fov").number(40, 120, usual.fov()),
        fields.get("eye").number(1, 4096, usual.eye()),
        fields.get("behind").number(16, 3000, usual.behind()),
        fields.get("above").number(1, 4096, usual.above()),
        fields.get("ceiling").number(1, 4096, usual.ceiling()));
  }
}
