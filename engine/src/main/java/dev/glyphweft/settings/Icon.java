package dev.glyphweft.settings;

import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;

/**
 * The {@code icon} setting.
 *
 * @param emblem what it shows
 * @param corner how round its background is, from 0 to 0.5
 */
public record Icon(Emblem emblem, double corner) {
  static final Icon DEFAULT = new Icon(Emblem.NONE, 0.2);

  static Icon read(JsonValue value, Icon base) {
    return value.object(
        fields -> new Icon(Emblem.read(fields), fields.get("corner").number(0, 0.5, base.corner)));
  }

  JsonObject write(Icon base) {
    return emblem.write().put("corner", corner, base.corner);
  }
}
