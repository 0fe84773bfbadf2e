package dev.glyphweft.world;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.math.Vector2;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads and writes the values that the world's formats share. */
final class Fields {
  /** The farthest pixel that a file may name. */
  static final double FARTHEST = 1e12;

  private Fields() {}

  static double[] numbers(JsonValue value, String shape, int count, double least, double most) {
    double[] numbers = new double[count];
    if (value.isList() && value.list().size() == count) {
      Arrays.setAll(numbers, i -> value.list().get(i).number(least, most, 0));
    } else if (value.isPresent()) {
      value.problem("must be " + shape + ".");
    }
    return numbers;
  }

  static Vector2 vector(JsonValue value) {
    double[] pair = numbers(value, "[x, y]", 2, -FARTHEST, FARTHEST);
    return new Vector2(pair[0], pair[1]);
  }

  static List<Double> of(Vector2 vector) {
    return List.of(vector.x(), vector.y());
  }

  static JsonObject putOffset(JsonObject into, String name, Vector2 offset) {
    return offset.isZero() ? into : into.put(name, of(offset));
  }

  static List<String> words(JsonValue value) {
    return value.oneOrMore().stream().map(word -> word.text("")).toList();
  }

  static <T> List<T> each(JsonValue list, Function<JsonFields, T> reader) {
    return list.list().stream().map(item -> item.object(reader)).toList();
  }

  static <T> SequencedMap<String, Object> byName(
      List<T> all, Function<T, String> name, Function<T, Object> writer) {
    SequencedMap<String, Object> named = new LinkedHashMap<>();
    all.forEach(one -> named.put(name.apply(one), writer.apply(one)));
    return named;
  }

  static Traits traits(JsonFields fields) {
    SortedMap<String, String> properties = new TreeMap<>();
    fields
        .get("properties")
        .entries()
        .forEach((name, value) -> properties.put(name, value.text("")));
    return new Traits(words(fields.get("tags")), words(fields.get("behaviours")), properties);
  }

  static JsonObject of(Traits traits) {
    return new JsonObject()
        .put("tags", traits.tags(), List.of())
        .put("behaviours", traits.behaviours(), List.of())
        .put("properties", traits.properties(), Map.of());
  }

  static Placement placement(JsonFields fields, String type) {
    return new Placement(
        type,
        vector(fields.get("at").required()),
        fields.get("flipX").bool(false),
        fields.get("heading").number(-360, 360, 0),
        fields.get("name").text(""),
        traits(fields));
  }

  static JsonObject of(Placement object) {
    return new JsonObject()
        .put("type", object.type())
        .put("at", of(object.position()))
        .put("flipX", object.flipX(), false)
        .put("heading", Headings.normalize(object.heading()), 0.0)
        .put("name", object.name(), "")
        .putAll(of(object.traits()));
  }

  static WorldSound sound(JsonFields fields, JsonValue place) {
    return new WorldSound(
        fields.get("sound").required().text(""),
        vector(place),
        fields.get("range").number(1, 100_000, 300),
        fields.get("volume").number(0, 1, 1),
        fields.get("night").bool(false));
  }

  static JsonObject of(WorldSound sound, String place) {
    return new JsonObject()
        .put("sound", sound.sound())
        .put(place, of(sound.at()))
        .put("range", sound.range(), 300.0)
        .put("volume", sound.volume(), 1.0)
        .put("night", sound.night(), false);
  }
}
