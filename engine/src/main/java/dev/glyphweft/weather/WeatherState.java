package dev.glyphweft.weather;

import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.random.Pcg64;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/**
 * All that a saved game needs of the weather, to go on exactly as it would have.
 *
 * @param name the state that it is in, or turning to
 * @param from what it was like when the change began
 * @param blendSeconds how long the change takes
 * @param elapsed the seconds since the change began
 * @param lasts the seconds after which it changes by itself
 * @param auto whether it does so
 * @param wetness how wet the ground is
 * @param cover how much snow lies
 * @param seconds how long it has run, which times the gusts
 * @param random the state of its random numbers
 */
public record WeatherState(
    String name,
    Conditions from,
    double blendSeconds,
    double elapsed,
    double lasts,
    boolean auto,
    double wetness,
    double cover,
    double seconds,
    List<Long> random) {
  /** Keeps a copy. */
  public WeatherState {
    random = List.copyOf(random);
  }

  /** Reads what {@link #toJson} wrote. */
  public static WeatherState read(JsonFields fields) {
    fields.schemaVersion(1);
    JsonValue words = fields.get("random").required();
    List<Long> random = new ArrayList<>();
    String text = words.text("");
    if (text.matches("[0-9a-f]{" + 16 * new Pcg64(0).state().length + "}")) {
      for (int at = 0; at < text.length(); at += 16) {
        random.add(HexFormat.fromHexDigitsToLong(text, at, at + 16));
      }
    } else if (words.isText()) {
      words.problem("is not the state of a random generator.");
    }
    return new WeatherState(
        fields.get("name").required().text(""),
        fields.get("from").object(Conditions::read),
        time(fields.get("blendSeconds")),
        time(fields.get("elapsed")),
        time(fields.get("lasts")),
        fields.get("auto").bool(false),
        fields.get("wetness").number(0, 1, 0),
        fields.get("cover").number(0, 1, 0),
        time(fields.get("seconds")),
        random);
  }

  /** Returns the state as JSON. */
  public JsonObject toJson() {
    return JsonObject.versioned(1)
        .put("name", name)
        .put("from", from.toJson())
        .put("blendSeconds", blendSeconds)
        .put("elapsed", elapsed)
        .put("lasts", lasts)
        .put("auto", auto)
        .put("wetness", wetness)
        .put("cover", cover)
        .put("seconds", seconds)
        .put(
            "random",
            random.stream()
                .map(word -> HexFormat.of().toHexDigits((long) word))
                .collect(Collectors.joining()));
  }

  private static double time(JsonValue value) {
    return value.number(0, 1e15, 0);
  }
}
