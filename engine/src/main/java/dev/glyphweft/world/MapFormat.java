package dev.glyphweft.world;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonRows;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.format.WholeFile;
import dev.glyphweft.math.Vector2;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;

/** Hand-made maps on disk, as {@code .gwmap} files. */
public final class MapFormat implements AssetFormat<TileMap> {
  private static final int SCHEMA_VERSION = 1;
  private static final int MAX_SIDE = 8192;

  /** Makes the format, as the asset store does. */
  public MapFormat() {}

  /** Returns the canonical text of a map's file. */
  public static String text(TileMap map) {
    return JsonObject.versioned(SCHEMA_VERSION).putAll(write(map)).toFileText();
  }

  /** Writes the canonical file. */
  public static void save(TileMap map, Path file) throws IOException {
    WholeFile.write(file, text(map));
  }

  @Override
  public String kind() {
    return "map";
  }

  @Override
  public Class<TileMap> type() {
    return TileMap.class;
  }

  @Override
  public List<String> extensions() {
    return List.of("gwmap");
  }

  /** Reads a map by itself. Its names mean something only in a world, and are checked there. */
  @Override
  public TileMap read(AssetFile file) {
    return parse(file.text(), name -> name.text(""), name -> name.text(""));
  }

  @Override
  public JsonObject describe(TileMap map) {
    return new JsonObject().put("size", map.size()).put("legend", legend(map));
  }

  static TileMap parse(
      TextFile file, Function<JsonValue, String> tile, Function<JsonValue, String> object) {
    return JsonValue.read(
        file,
        fields -> {
          fields.schemaVersion(SCHEMA_VERSION);
          return read(fields, tile, object);
        });
  }

  static TileMap read(
      JsonFields fields, Function<JsonValue, String> tile, Function<JsonValue, String> object) {
    SequencedMap<Character, TileMap.Mark> legend = new LinkedHashMap<>();
    fields
        .get("legend")
        .required()
        .entries()
        .forEach((key, value) -> {
          if (key.length() != 1) {
            value.problem("must be named by one character.");
          } else if (value.isText()) {
            legend.put(key.charAt(0), new TileMap.Mark(tile.apply(value), "", "", Vector2.ZERO));
          } else {
            legend.put(
                key.charAt(0),
                value.object(mark ->
                    new TileMap.Mark(
                        tile.apply(mark.get("tile")),
                        object.apply(mark.get("object")),
                        mark.get("spawn").text(""),
                        Fields.vector(mark.get("offset")))));
          }
        });
    JsonValue rows = fields.get("rows").required();
    List<String> lines = rows.list().stream().map(row -> readRow(row, legend.keySet())).toList();
    if (lines.size() > MAX_SIDE) {
      rows.problem("is past the limit of " + MAX_SIDE + " rows.");
    }
    return new TileMap(legend, lines);
  }

  static JsonObject write(TileMap map) {
    return new JsonObject().put("legend", legend(map)).put("rows", new JsonRows(map.rows()));
  }

  private static Map<String, Object> legend(TileMap map) {
    return Fields.byName(
        List.copyOf(map.legend().entrySet()),
        entry -> entry.getKey().toString(),
        entry -> write(entry.getValue()));
  }

  private static Object write(TileMap.Mark mark) {
    JsonObject fields =
        new JsonObject()
            .put("tile", mark.tile(), "")
            .put("object", mark.object(), "")
            .put("spawn", mark.spawn(), "");
    Fields.putOffset(fields, "offset", mark.offset());
    return fields.fields().size() == 1 && !mark.tile().isEmpty() ? mark.tile() : fields;
  }

  private static String readRow(JsonValue value, Set<Character> known) {
    String row = value.text("");
    if (row.length() > MAX_SIDE) {
      value.problem("is past the limit of " + MAX_SIDE + " characters.");
      return "";
    }
    for (int i = 0; i < row.length(); i = row.offsetByCodePoints(i, 1)) {
      char character = row.charAt(i);
      if (character != ' ' && !known.contains(character) && row.indexOf(character) == i) {
        value.problemAt(
            i,
            "has "
                + Spelling.quote(Character.toString(row.codePointAt(i)))
                + ", which is not in the legend.");
      }
    }
    return row;
  }
}
