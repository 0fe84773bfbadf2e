package dev.glyphweft.settings;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import java.util.List;

/**
 * The {@code splash} setting.
 *
 * @param cards what is shown before the first scene
 * @param madeWith whether the engine's own card follows them
 */
public record Splash(List<Card> cards, boolean madeWith) {
  static final Splash DEFAULT = new Splash(List.of(), false);

  /** One card: a picture, a big title and a line of text, in a colour, for a time. */
  public record Card(Emblem emblem, String title, String text, Rgb color, double seconds) {
    private static final double SECONDS = 2.5;

    private static Card read(JsonFields fields) {
      return new Card(
          Emblem.read(fields),
          fields.get("title").text(""),
          fields.get("text").text(""),
          fields.get("color").colour(Rgb.WHITE),
          fields.get("seconds").number(0.1, 60, SECONDS));
    }

    private JsonObject write() {
      return emblem
          .write()
          .put("title", title, "")
          .put("text", text, "")
          .put("color", color, Rgb.WHITE)
          .put("seconds", seconds, SECONDS);
    }
  }

  static Splash read(JsonValue value, Splash base) {
    return value.object(fields ->
        new Splash(
            fields.get("cards").list().stream().map(card -> card.object(Card::read)).toList(),
            fields.get("madeWith").bool(base.madeWith)));
  }

  JsonObject write(Splash base) {
    return new JsonObject()
        .put("cards", cards.stream().map(Card::write).toList(), List.of())
        .put("madeWith", madeWith, base.madeWith);
  }
}
