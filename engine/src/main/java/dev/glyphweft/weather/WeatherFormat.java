package dev.glyphweft.weather;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;

/** Weather on disk, as {@code .gwweather} files. */
public final class WeatherFormat implements AssetFormat<WeatherDefinition> {
  private static final double LONGEST = 1e6;
  private static final double SHORTEST = 0.1;

  /** Makes the format, as the asset store does. */
  public WeatherFormat() {}

  /**
   * Reads a file.
   *
   * @throws BadFileException with everything that is wrong
   */
  public static WeatherDefinition parse(TextFile file) {
    return JsonValue.read(file, WeatherFormat::readFile).get();
  }

  @Override
  public String kind() {
    return "weather";
  }

  @Override
  public Class<WeatherDefinition> type() {
    return WeatherDefinition.class;
  }

  @Override
  public List<String> extensions() {
    return List.of("gwweather");
  }

  @Override
  public WeatherDefinition read(AssetFile file) {
    return parse(file.text());
  }

  @Override
  public JsonObject describe(WeatherDefinition weather) {
    return new JsonObject().put("states", weather.names()).put("start", weather.start());
  }

  /** The definition is made only once the file is known to have no problems. */
  private static Supplier<WeatherDefinition> readFile(JsonFields fields) {
    fields.schemaVersion(1);
    JsonValue all = fields.get("states").required();
    SequencedMap<String, JsonValue> entries = all.entries();
    List<String> names = List.copyOf(entries.keySet());
    if (all.isObject() && names.isEmpty()) {
      all.problem("needs at least one state, such as \"clear\": {}.");
    }
    List<WeatherKind> states = new ArrayList<>();
    entries.forEach(
        (name, value) -> states.add(value.object(state -> readState(name, state, names))));
    JsonValue first = fields.get("start");
    String start = first.text(names.isEmpty() ? "" : names.getFirst());
    check(first, start, names);
    WeatherDefinition usual = WeatherDefinition.CALM;
    double blend = fields.get("blendSeconds").number(0, LONGEST, usual.blendSeconds());
    double soak = seconds(fields.get("soakSeconds"), usual.soakSeconds());
    double dry = seconds(fields.get("drySeconds"), usual.drySeconds());
    double settle = seconds(fields.get("settleSeconds"), usual.settleSeconds());
    double melt = seconds(fields.get("meltSeconds"), usual.meltSeconds());
    return () -> new WeatherDefinition(states, start, blend, soak, dry, settle, melt);
  }

  private static WeatherKind readState(String name, JsonFields fields, List<String> names) {
    Conditions conditions = Conditions.read(fields);
    WeatherKind usual = WeatherDefinition.CALM.states().getFirst();
    JsonValue lasts = fields.get("seconds");
    List<Double> range =
        lasts.isPresent()
            ? (lasts.isList() ? lasts.list() : List.of(lasts))
                .stream().map(value -> seconds(value, SHORTEST)).toList()
            : List.of(usual.leastSeconds(), usual.mostSeconds());
    if (range.isEmpty() || range.size() > 2 || range.getFirst() > range.getLast()) {
      lasts.problem("must be a number of seconds, or [shortest, longest].");
      range = List.of(SHORTEST);
    }
    return new WeatherKind(
        name, conditions, range.getFirst(), range.getLast(), readNext(fields.get("next"), names));
  }

  private static List<WeatherKind.Next> readNext(JsonValue value, List<String> names) {
    List<WeatherKind.Next> next = new ArrayList<>();
    if (value.isObject()) {
      value
          .entries()
          .forEach((name, weight) -> {
            check(weight, name, names);
            next.add(new WeatherKind.Next(name, weight.number(0, LONGEST, 1)));
          });
    } else {
      for (JsonValue one : value.oneOrMore()) {
        next.add(new WeatherKind.Next(one.text(names.getFirst()), 1));
        check(one, next.getLast().name(), names);
      }
    }
    return next;
  }

  private static double seconds(JsonValue value, double fallback) {
    return value.number(SHORTEST, LONGEST, fallback);
  }

  private static void check(JsonValue value, String name, List<String> names) {
    if (!names.isEmpty() && !names.contains(name)) {
      value.problem("names " + WeatherDefinition.unknown(name, names));
    }
  }
}
