package dev.glyphweft.world;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.math.Box;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An object type as a world's file has it. */
final class ObjectFields {
  private static final double RADIUS = 90;

  private ObjectFields() {}

  static ObjectType read(String name, JsonValue value, FileLinks links) {
    return value.isText()
        ? ObjectType.of(name, links.required(value))
        : value.object(fields -> read(name, fields, links));
  }

  static Object write(ObjectType type, UnaryOperator<String> link) {
    JsonObject fields = new JsonObject().put("art", link.apply(type.art()));
    Box box = type.collider();
    if (box != null) {
      fields.put("collider", List.of(box.x(), box.y(), box.width(), box.height()));
    }
    fields
        .put("headings", type.headings(), false)
        .put("flat", type.flat(), false)
        .putAll(Fields.of(type.traits()))
        .put("sway", type.sway(), 0.0)
        .put("snowTop", type.snowTop(), 0.0)
        .put("bob", type.bob(), 0.0)
        .put("lights", type.lights().stream().map(ObjectFields::write).toList(), List.of())
        .put("effects", type.effects().stream().map(ObjectFields::write).toList(), List.of())
        .put(
            "sounds",
            type.sounds().stream().map(sound -> Fields.of(sound, "offset")).toList(),
            List.of());
    return fields.fields().size() == 1 ? link.apply(type.art()) : fields;
  }

  private static JsonObject write(ObjectLight light) {
    return Fields.putOffset(new JsonObject(), "offset", light.offset())
        .put("colour", light.colour(), Rgb.WHITE)
        .put("radius", light.radius(), RADIUS)
        .put("intensity", light.intensity(), 1.0)
        .put("flicker", light.flicker(), 0.0)
        .put("night", light.night(), false);
  }

  private static JsonObject write(ObjectEffect effect) {
    return Fields.putOffset(
            new JsonObject().put("effect", effect.effect()), "offset", effect.offset())
        .put("night", effect.night(), false);
  }

  private static ObjectType read(String name, JsonFields fields, FileLinks links) {
    String art = links.required(fields.get("art"));
    boolean turns = fields.get("headings").bool(false);
    if (turns && !art.isEmpty()) {
      links.checkSeries(fields.get("headings"), art, "_h", Headings.COUNT);
    }
    return ObjectType.of(name, art)
        .withHeadings(turns)
        .withCollider(collider(fields.get("collider")))
        .withTraits(Fields.traits(fields))
        .withFlat(fields.get("flat").bool(false))
        .withSway(fields.get("sway").number(0, 10, 0))
        .withSnowTop(fields.get("snowTop").number(0, 1, 0))
        .withBob(fields.get("bob").number(0, 32, 0))
        .withLights(Fields.each(fields.get("lights"), ObjectFields::light))
        .withEffects(Fields.each(fields.get("effects"), ObjectFields::effect))
        .withSounds(
            Fields.each(fields.get("sounds"), sound -> Fields.sound(sound, sound.get("offset"))));
  }

  private static @Nullable Box collider(JsonValue value) {
    double[] box = Fields.numbers(value, "[x, y, width, height]", 4, -4096, 4096);
    if (box[2] > 0 && box[3] > 0) {
      return new Box(box[0], box[1], box[2], box[3]);
    }
    if (value.isList() && value.list().size() == 4) {
      value.problem("must have a width and a height above 0.");
    }
    return null;
  }

  private static ObjectLight light(JsonFields fields) {
    return new ObjectLight(
        Fields.vector(fields.get("offset")),
        fields.get("colour").colour(Rgb.WHITE),
        fields.get("radius").number(1, 4096, RADIUS),
        fields.get("intensity").number(0, 16, 1),
        fields.get("flicker").number(0, 1, 0),
        fields.get("night").bool(false));
  }

  private static ObjectEffect effect(JsonFields fields) {
    return new ObjectEffect(
        fields.get("effect").required().text(""),
        Fields.vector(fields.get("offset")),
        fields.get("night").bool(false));
  }
}
