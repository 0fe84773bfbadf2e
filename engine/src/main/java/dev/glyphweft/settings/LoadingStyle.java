package dev.glyphweft.settings;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import java.util.List;

/**
 * The {@code loading} setting.
 *
 * @param emblem what stands above the title
 * @param accent the colour of the title and bar
 * @param tips lines that take turns at the bottom
 */
public record LoadingStyle(Emblem emblem, Rgb accent, List<String> tips) {
  static final LoadingStyle DEFAULT = new LoadingStyle(Emblem.NONE, Rgb.hex(0xFFC45C), List.of());

  static LoadingStyle read(JsonValue value, LoadingStyle base) {
    return value.object(fields ->
        new LoadingStyle(
            Emblem.read(fields),
            fields.get("accent").colour(base.accent),
            fields.get("tips").oneOrMore().stream().map(tip -> tip.text("")).toList()));
  }

  JsonObject write(LoadingStyle base) {
    return emblem.write().put("accent", accent, base.accent).put("tips", tips, List.of());
  }
}
