package dev.glyphweft.world;

import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A generator as a world's file has it. */
final class GeneratorFields {
  private static final double SIZE = 24;
  private static final int OCTAVES = 4;

  private GeneratorFields() {}

  static Generator read(JsonFields fields, Names tiles, Names objects) {
    List<Generator.Layer> layers = new ArrayList<>();
    fields
        .get("noise")
        .entries()
        .forEach((name, value) -> {
          if (NoiseLayers.BUILT_IN.contains(name)) {
            value.problem(
                "is taken: \"x\" and \"y\" are a tile's own position. Choose another name.");
          } else {
            layers.add(
                value.object(own ->
                    new Generator.Layer(
                        name,
                        own.get("size").number(1, 1_000_000, SIZE),
                        own.get("octaves").integer(1, 8, OCTAVES))));
          }
        });
    Names known = NoiseLayers.names(layers.stream().map(Generator.Layer::name).toList());
    return new Generator(
        seed(fields.get("seed")),
        tiles.read(fields.get("fill")),
        layers,
        Fields.each(
            fields.get("terrain"),
            rule ->
                new Generator.Terrain(
                    tiles.read(rule.get("tile").required()),
                    ranges(rule.get("where").required(), known))),
        Fields.each(fields.get("scatter"), rule -> scatter(rule, tiles, objects, known)));
  }

  static JsonObject write(Generator generator) {
    return new JsonObject()
        .put("seed", seed(generator.seed()), 0L)
        .put("fill", generator.fill(), "")
        .put(
            "noise",
            Fields.byName(
                generator.layers(),
                Generator.Layer::name,
                layer ->
                    new JsonObject()
                        .put("size", layer.size())
                        .put("octaves", layer.octaves(), OCTAVES)),
            Map.of())
        .put(
            "terrain",
            generator.terrain().stream()
                .map(rule ->
                    new JsonObject().put("tile", rule.tile()).put("where", write(rule.where())))
                .toList(),
            List.of())
        .put(
            "scatter",
            generator.scatter().stream().map(GeneratorFields::write).toList(),
            List.of());
  }

  /** JSON numbers lose the low bits of a long, so a large seed is written as text. */
  static Object seed(long seed) {
    return seed == (int) seed ? seed : Long.toString(seed);
  }

  static long seed(JsonValue value) {
    if (!value.isText()) {
      return value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE, 0);
    }
    try {
      return Long.parseLong(value.text("").strip());
    } catch (NumberFormatException _) {
      value.problem("must be a whole number of at most 64 bits.");
      return 0;
    }
  }

  private static JsonObject write(Generator.Scatter rule) {
    return new JsonObject()
        .put("object", oneOrMore(rule.objects()))
        .put("on", oneOrMore(rule.on()), List.of())
        .put("chance", rule.chance())
        .put("spacing", rule.spacing(), 1)
        .put("flip", rule.flip(), true)
        .put("where", write(rule.where()), Map.of());
  }

  private static Map<String, Object> write(List<Generator.Range> ranges) {
    return Fields.byName(
        ranges, Generator.Range::layer, range -> List.of(range.from(), range.to()));
  }

  private static Object oneOrMore(List<String> names) {
    return names.size() == 1 ? names.getFirst() : names;
  }

  private static Generator.Scatter scatter(
      JsonFields fields, Names tiles, Names objects, Names layers) {
    JsonValue given = fields.get("object").required();
    List<String> types = given.oneOrMore().stream().map(objects::read).toList();
    if (types.isEmpty() && given.isList()) {
      given.problem("is empty. Name at least one object type.");
    }
    return new Generator.Scatter(
        types.isEmpty() ? List.of("") : types,
        fields.get("on").oneOrMore().stream().map(tiles::read).toList(),
        fields.get("chance").required().number(0, 1, 0),
        fields.get("spacing").integer(1, 1024, 1),
        fields.get("flip").bool(true),
        ranges(fields.get("where"), layers));
  }

  private static List<Generator.Range> ranges(JsonValue where, Names layers) {
    List<Generator.Range> ranges = new ArrayList<>();
    where
        .entries()
        .forEach((layer, value) -> {
          layers.check(layer, value);
          boolean noise = !NoiseLayers.BUILT_IN.contains(layer);
          double[] ends =
              Fields.numbers(
                  value,
                  "[from, to]",
                  2,
                  noise ? 0 : -Fields.FARTHEST,
                  noise ? 1 : Fields.FARTHEST);
          if (ends[0] > ends[1]) {
            value.problem("must be [from, to] with the lesser first.");
          }
          ranges.add(new Generator.Range(layer, ends[0], ends[1]));
        });
    return ranges;
  }
}
