package dev.glyphweft.settings;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;

/**
 * What an icon, splash card or loading screen shows. At most one of the paths is not empty.
 *
 * @param art glyph art, among the assets
 * @param image a picture, shown as real pixels
 * @param background the colour behind it
 */
public record Emblem(String art, String image, Rgb background) {
  static final Emblem NONE = new Emblem("", "", Rgb.TRANSPARENT);

  static Emblem read(JsonFields fields) {
    JsonValue image = fields.get("image");
    if (image.isPresent() && fields.get("art").isPresent()) {
      image.problem("cannot be given as well as \"art\". Keep one of them.");
    }
    return new Emblem(
        fields.get("art").text(""),
        image.text(""),
        fields.get("background").colour(NONE.background));
  }

  JsonObject write() {
    return new JsonObject()
        .put("art", art, "")
        .put("image", image, "")
        .put("background", background, NONE.background);
  }
}
