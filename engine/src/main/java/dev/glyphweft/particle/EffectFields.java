package dev.glyphweft.particle;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import java.util.List;
import java.util.Map;

/** Reads and writes one effect of a file. */
final class EffectFields {
  private static final double FASTEST = 10_000;

  private EffectFields() {}

  static Effect read(JsonFields fields, Effect base) {
    return new Effect(
        fields.get("count").integer(0, Effect.MOST_AT_ONCE, base.count()),
        fields.get("rate").number(0, Effect.MOST_AT_ONCE, base.rate()),
        Range.read(fields.get("life"), 0.01, Effect.LONGEST_LIFE, base.life()),
        motion(fields, base.motion()),
        look(fields, base.look()));
  }

  static JsonObject write(Effect effect) {
    JsonObject all = allFields(effect);
    Map<String, Object> defaults = allFields(Effect.DEFAULT).fields();
    JsonObject written = new JsonObject();
    all.fields()
        .forEach((name, value) -> written.put(name, value, requireNonNull(defaults.get(name))));
    return written;
  }

  private static JsonObject allFields(Effect effect) {
    Effect.Motion motion = effect.motion();
    Effect.Look look = effect.look();
    return new JsonObject()
        .put("count", effect.count())
        .put("rate", effect.rate())
        .put("life", effect.life().write())
        .put("area", motion.area())
        .put("speed", motion.speed().write())
        .put("direction", motion.direction().write())
        .put("gravity", motion.gravity())
        .put("drag", motion.drag())
        .put("wind", motion.wind())
        .put("sway", motion.sway())
        .put("glyphs", look.glyphs())
        .put("colours", look.colours())
        .put("size", look.size().write())
        .put("blend", look.blend())
        .put("glow", look.glow())
        .put("layer", look.layer())
        .put("light", look.light())
        .put("brightness", look.brightness());
  }

  private static Effect.Motion motion(JsonFields fields, Effect.Motion base) {
    return new Effect.Motion(
        fields.get("area").size(0, 4096, base.area()),
        Range.read(fields.get("speed"), 0, FASTEST, base.speed()),
        Range.read(fields.get("direction"), -360, 720, base.direction()),
        fields.get("gravity").number(-FASTEST, FASTEST, base.gravity()),
        fields.get("drag").number(0, 100, base.drag()),
        fields.get("wind").number(0, 10, base.wind()),
        fields.get("sway").number(0, 256, base.sway()));
  }

  private static Effect.Look look(JsonFields fields, Effect.Look base) {
    return new Effect.Look(
        glyphs(fields.get("glyphs"), base.glyphs()),
        colours(fields.get("colours"), base.colours()),
        Range.read(fields.get("size"), 0, 256, base.size()),
        fields.get("blend").choice(base.blend()),
        fields.get("glow").bool(base.glow()),
        fields.get("layer").choice(base.layer()),
        fields.get("light").number(0, 1024, base.light()),
        fields.get("brightness").number(0, 10, base.brightness()));
  }

  private static String glyphs(JsonValue value, String base) {
    String glyphs = value.text(base);
    if (glyphs.isEmpty()
        || glyphs
            .chars()
            .anyMatch(code -> Character.isSurrogate((char) code) || Character.isISOControl(code))) {
      value.problem("must be one or more characters that a font can draw, such as \"#*+.\".");
      return base;
    }
    return glyphs;
  }

  private static List<Rgb> colours(JsonValue value, List<Rgb> base) {
    List<Rgb> colours = value.oneOrMore().stream().map(colour -> colour.colour(Rgb.WHITE)).toList();
    if (colours.isEmpty() && value.isList()) {
      value.problem("needs at least one colour.");
    }
    return colours.isEmpty() ? base : colours;
  }
}
