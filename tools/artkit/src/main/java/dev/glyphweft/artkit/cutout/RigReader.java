package dev.glyphweft.artkit.cutout;

import dev.glyphweft.artkit.flat.Affine;
import dev.glyphweft.artkit.flat.Placed;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Reads rig.json, which docs/art-kit-flat.md specifies. */
final class RigReader {
  private static final int SCHEMA_VERSION = 2;
  private static final int MAX_SIDE = 8192;
  private static final int MAX_PARTS = 256;

  private final Function<String, Picture> pictures;
  private final Map<String, Picture> loaded = new HashMap<>();
  private final SortedMap<String, String> parents = new TreeMap<>();
  private final List<JsonValue> mentions = new ArrayList<>();

  private RigReader(Function<String, Picture> pictures) {
    this.pictures = pictures;
  }

  static LayeredRig read(TextFile file, Function<String, Picture> pictures) {
    // The rig is made only once the file is known to be right.
    return JsonValue.read(file, new RigReader(pictures)::rig).get();
  }

  private Supplier<LayeredRig> rig(JsonFields fields) {
    fields.schemaVersion(SCHEMA_VERSION);
    Size canvas = fields.get("canvas").required().size(1, MAX_SIDE, new Size(1, 1));
    Vector2 feet = point(fields.get("feet"));
    JsonValue list = fields.get("parts").required();
    List<JsonValue> entries = list.list();
    if (list.isList() && (entries.isEmpty() || entries.size() > MAX_PARTS)) {
      list.problem("must hold 1 to " + MAX_PARTS + " parts.");
    }
    List<RigPart> parts =
        entries.stream().limit(MAX_PARTS).map(entry -> entry.object(this::part)).toList();
    List<RigSocket> sockets = new ArrayList<>();
    fields
        .get("sockets")
        .entries()
        .forEach((name, value) -> sockets.add(value.object(socket -> socket(name, socket))));
    mentions.forEach(this::checkMention);
    return () -> new LayeredRig(canvas, feet, parts, sockets);
  }

  private RigPart part(JsonFields fields) {
    JsonValue named = fields.get("name").required();
    String name = named.text("");
    JsonValue above = fields.get("parent");
    String parent = mention(above);
    if (parents.put(name, parent) != null) {
      named.problem("is also the name of an earlier part.");
    }
    String ancestor = parent;
    for (int i = 0; i < parents.size() && !ancestor.isEmpty() && !ancestor.equals(name); i++) {
      ancestor = parents.getOrDefault(ancestor, "");
    }
    if (!name.isEmpty() && ancestor.equals(name)) {
      above.problem("makes " + Spelling.quote(name) + " hang from itself.");
    }
    Placed picture = placed(fields, Affine.IDENTITY);
    SortedMap<String, Placed> replacements = new TreeMap<>();
    fields
        .get("replacements")
        .entries()
        .forEach((key, value) ->
            replacements.put(key, value.object(other -> placed(other, picture.place()))));
    double layer = fields.get("layer").number(-1000, 1000, 0);
    Vector2 joint = point(fields.get("bindPivot"));
    return new RigPart(name, parent.isEmpty() ? null : parent, joint, layer, picture, replacements);
  }

  private RigSocket socket(String name, JsonFields fields) {
    return new RigSocket(name, mention(fields.get("part").required()), point(fields.get("at")));
  }

  private String mention(JsonValue part) {
    if (part.isText()) {
      mentions.add(part);
    }
    return part.text("");
  }

  private void checkMention(JsonValue part) {
    String name = part.text("");
    if (!parents.containsKey(name)) {
      part.problem("names no part." + Spelling.suggest(name, parents.keySet()));
    }
  }

  private Placed placed(JsonFields fields, Affine byDefault) {
    JsonValue matrix = fields.get("imageToBind");
    Affine place = byDefault;
    if (matrix.isPresent()) {
      double[] terms = numbers(matrix, "[a, b, c, d, e, f], as in SVG's matrix", 1, 0, 0, 1, 0, 0);
      place = new Affine(terms[0], terms[1], terms[2], terms[3], terms[4], terms[5]);
    }
    Placed placed = new Placed(picture(fields.get("image").required()), place);
    if (Math.abs(place.determinant()) < 1e-9) {
      matrix.problem("flattens the picture to a line.");
    } else if (Math.max(placed.bounds().width(), placed.bounds().height()) > 2 * MAX_SIDE) {
      matrix.problem("enlarges the picture past the limit of " + 2 * MAX_SIDE + " pixels.");
    }
    return placed;
  }

  private Picture picture(JsonValue image) {
    String name = image.text("");
    try {
      return image.isText() ? loaded.computeIfAbsent(name, pictures) : new Picture(0, 0);
    } catch (BadFileException | IllegalArgumentException e) {
      image.problem("cannot be read: " + e.getMessage());
      return new Picture(0, 0);
    }
  }

  private static Vector2 point(JsonValue value) {
    double[] pair = numbers(value.required(), "[x, y]", 0, 0);
    return new Vector2(pair[0], pair[1]);
  }

  private static double[] numbers(JsonValue value, String form, double... fallback) {
    List<JsonValue> items = value.list();
    if (items.size() != fallback.length) {
      if (value.isList()) {
        value.problem("must be " + form + ".");
      }
      return fallback;
    }
    return IntStream.range(0, fallback.length)
        .mapToDouble(i -> items.get(i).number(-MAX_SIDE, MAX_SIDE, fallback[i]))
        .toArray();
  }
}
