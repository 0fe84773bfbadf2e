package dev.glyphweft.weather;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.math.Vector2;
import java.util.List;

/**
 * What the weather is like.
 *
 * @param cloud how much of the sky is cloud, from 0 to 1
 * @param rain how hard it rains, from 0 to 1
 * @param snow how hard it snows, from 0 to 1
 * @param fog how thick the fog is, from 0 to 1
 * @param wind the steady wind, in pixels a second
 * @param gusts by what share of itself the wind rises and falls, from 0 to 1
 * @param lightning strikes a minute
 * @param fogColour the colour of the fog by day
 */
public record Conditions(
    double cloud,
    double rain,
    double snow,
    double fog,
    Vector2 wind,
    double gusts,
    double lightning,
    Rgb fogColour) {
  /** A clear sky and no wind. */
  public static final Conditions CALM =
      new Conditions(0, 0, 0, 0, Vector2.ZERO, 0.3, 0, Rgb.hex(0xD2DAE2));

  private static final double STRONGEST_WIND = 1000;

  /** Reads the fields that it has from a state of a weather file. */
  static Conditions read(JsonFields fields) {
    return new Conditions(
        fields.get("cloud").number(0, 1, 0),
        fields.get("rain").number(0, 1, 0),
        fields.get("snow").number(0, 1, 0),
        fields.get("fog").number(0, 1, 0),
        readWind(fields.get("wind")),
        fields.get("gusts").number(0, 1, CALM.gusts),
        fields.get("lightning").number(0, 60, 0),
        fields.get("fogColour").colour(CALM.fogColour));
  }

  JsonObject toJson() {
    return new JsonObject()
        .put("cloud", cloud)
        .put("rain", rain)
        .put("snow", snow)
        .put("fog", fog)
        .put("wind", List.of(wind.x(), wind.y()))
        .put("gusts", gusts)
        .put("lightning", lightning)
        .put("fogColour", fogColour.toString());
  }

  private static Vector2 readWind(JsonValue value) {
    if (!value.isList()) {
      return new Vector2(value.number(-STRONGEST_WIND, STRONGEST_WIND, 0), 0);
    }
    List<JsonValue> parts = value.list();
    if (parts.size() != 2) {
      value.problem("must be a speed to the east, or [east, south].");
      return Vector2.ZERO;
    }
    return new Vector2(
        parts.get(0).number(-STRONGEST_WIND, STRONGEST_WIND, 0),
        parts.get(1).number(-STRONGEST_WIND, STRONGEST_WIND, 0));
  }
}
