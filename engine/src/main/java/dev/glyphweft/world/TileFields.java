package dev.glyphweft.world;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A tile type as a world's file has it. */
final class TileFields {
  private static final double FPS = 3;
  private static final double WAVES = 3;

  private TileFields() {}

  static TileType read(String name, JsonValue value, FileLinks links, Names tiles) {
    return value.isText()
        ? TileType.of(name, links.required(value))
        : value.object(fields -> read(name, fields, links, tiles));
  }

  static Object write(TileType type, UnaryOperator<String> link) {
    JsonObject fields = new JsonObject();
    putPath(fields, "texture", type.texture(), link);
    putPath(fields, "face", Objects.equals(type.face(), type.texture()) ? null : type.face(), link);
    putPath(fields, "ceiling", type.ceiling(), link);
    List<String> joins = type.joins();
    fields
        .put("solid", type.solid(), false)
        .put("open", type.open(), false)
        .put("platform", type.platform(), false)
        .put("height", type.height(), 0.0)
        .put("edge", type.edge(), Rgb.TRANSPARENT)
        .put("edgeWidth", type.edgeWidth(), TileType.EDGE_WIDTH)
        .put("square", type.square(), type.withSquare(false).square())
        .put("joins", joins.size() > 1 ? joins.subList(1, joins.size()) : !joins.isEmpty(), false)
        .put("under", Objects.requireNonNullElse(type.under(), ""), "")
        .put("surface", type.surface(), "");
    TileAnimation moving = type.animation();
    if (moving != null) {
      JsonObject animate =
          new JsonObject()
              .put("frames", moving.frames().stream().map(link).toList(), List.of())
              .put("fps", moving.fps(), FPS);
      fields.put(
          "animate",
          Fields.putOffset(animate, "flow", moving.flow())
              .put("shore", moving.shore(), Rgb.TRANSPARENT)
              .put("waves", moving.waves(), WAVES)
              .put("reflect", moving.reflect(), false)
              .put("light", moving.light(), Rgb.TRANSPARENT));
    }
    String texture = type.texture();
    return texture != null && fields.fields().size() == 1 ? link.apply(texture) : fields;
  }

  private static TileType read(String name, JsonFields fields, FileLinks links, Names tiles) {
    JsonValue under = fields.get("under");
    JsonValue animate = fields.get("animate");
    TileType type =
        TileType.named(name)
            .withOpen(fields.get("open").bool(false))
            .withSolid(fields.get("solid").bool(false))
            .withPlatform(fields.get("platform").bool(false))
            .withSquare(fields.get("square").bool(false))
            .withHeight(fields.get("height").number(0, 4096, 0))
            .withEdge(fields.get("edge").colour(Rgb.TRANSPARENT))
            .withEdgeWidth(fields.get("edgeWidth").number(1, 64, TileType.EDGE_WIDTH))
            .withFace(links.existing(fields.get("face")))
            .withCeiling(links.existing(fields.get("ceiling")))
            .withUnder(under.isPresent() ? tiles.read(under) : null)
            .withSurface(fields.get("surface").text(""))
            .withAnimation(
                animate.isPresent() ? animate.object(own -> animation(own, links)) : null);
    if (type.solid() && type.platform()) {
      fields
          .get("platform")
          .problem("cannot go with \"solid\", which blocks from every side. Keep one of them.");
    }
    JsonValue texture = fields.get("texture");
    if (type.open() == texture.isPresent()) {
      texture.problem(
          type.open()
              ? "cannot go with \"open\", which draws nothing. Keep one of them."
              : "is missing. Give one, or \"open\": true to draw nothing.");
    }
    JsonValue joins = fields.get("joins");
    if (!joins.isList() && !joins.bool(false)) {
      return type.withTexture(links.existing(texture));
    }
    String path = links.resolve(texture);
    if (path != null) {
      links.checkSeries(texture, path, "_j", 16);
    }
    List<JsonValue> others = joins.isList() ? joins.list() : List.of();
    return type.withTexture(path).joining(others.stream().map(tiles::read).toArray(String[]::new));
  }

  private static TileAnimation animation(JsonFields fields, FileLinks links) {
    return new TileAnimation(
        fields.get("frames").list().stream().map(links::required).toList(),
        fields.get("fps").number(0, 240, FPS),
        Fields.vector(fields.get("flow")),
        fields.get("shore").colour(Rgb.TRANSPARENT),
        fields.get("waves").number(0.1, 600, WAVES),
        fields.get("reflect").bool(false),
        fields.get("light").colour(Rgb.TRANSPARENT));
  }

  private static void putPath(
      JsonObject fields, String name, @Nullable String path, UnaryOperator<String> link) {
    if (path != null) {
      fields.put(name, link.apply(path));
    }
  }
}
