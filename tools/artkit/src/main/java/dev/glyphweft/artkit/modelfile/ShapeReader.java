package dev.glyphweft.artkit.modelfile;

import dev.glyphweft.artkit.catalogue.BuiltInModels;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Part;
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Shapes;
import dev.glyphweft.artkit.model.Vector3;
import dev.glyphweft.format.EnumNames;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a file's {@code shapes}. */
final class ShapeReader {
  private static final int MAX_SHAPES = 256;
  private static final int MAX_MODELS = 16;
  private static final int FURTHEST = 1024;
  private static final double THINNEST = 0.1;

  private enum Kind {
    SPHERE,
    ELLIPSOID,
    LIMB,
    BOX,
    CYLINDER,
    CONE,
    ROOF,
    RING,
    DISC
  }

  private final MaterialReader materials;
  private final boolean character;
  private int shapes;
  private int models;

  ShapeReader(MaterialReader materials, boolean character) {
    this.materials = materials;
    this.character = character;
  }

  List<Piece> pieces(JsonValue list) {
    return each(list, this::piece);
  }

  static Vector3 vector(JsonValue value, Vector3 fallback) {
    return vector(value, -FURTHEST, fallback);
  }

  /** Finds the built-in still model that a value names, or notes a problem and returns null. */
  static BuiltInModels.@Nullable Still findStill(JsonValue value, boolean charactersToo) {
    String name = value.text("").strip();
    BuiltInModels.Still found = BuiltInModels.stills().get(name);
    if (found == null && value.isText()) {
      List<String> known = new ArrayList<>(BuiltInModels.stills().keySet());
      known.addAll(charactersToo ? BuiltInModels.figures().keySet() : List.of());
      value.problem(
          BuiltInModels.figures().containsKey(name)
              ? "is a character, who can only be the whole file's \"model\"."
              : "names no built-in model."
                  + Spelling.suggest(name, known)
                  + " 'gw art models' lists them.");
    }
    return found;
  }

  /** Reads a list of objects, or one alone, and stops at the limit on a file's shapes. */
  private <T> List<T> each(JsonValue list, Function<JsonFields, T> reader) {
    List<T> all = new ArrayList<>();
    for (JsonValue item : list.isObject() ? List.of(list) : list.list()) {
      if (++shapes <= MAX_SHAPES) {
        all.add(item.object(reader));
      } else if (shapes == MAX_SHAPES + 1) {
        item.problem("is past the limit of " + MAX_SHAPES + " shapes in a file.");
      }
    }
    return all;
  }

  private Piece piece(JsonFields fields) {
    JsonValue named = fields.get("joint");
    if (named.isPresent() && !character) {
      named.problem("is only for characters.");
    }
    Piece.Joint joint = named.choice(character ? Piece.Joint.CHEST : Piece.Joint.GROUND);
    if (fields.get("model").isPresent()) {
      return new Piece(joint, builtIn(fields));
    }
    Shape shape = shape(fields);
    Material material = materials.find(fields.get("material").required());
    List<Consumer<Part>> paints = each(fields.get("paint"), this::paint);
    return new Piece(
        joint,
        model -> {
          Part part = model.add(shape, material);
          paints.forEach(paint -> paint.accept(part));
        });
  }

  private Consumer<Part> paint(JsonFields fields) {
    Shape region = shape(fields);
    Material material = materials.find(fields.get("material").required());
    return part -> part.paint(region, material);
  }

  private Consumer<Model> builtIn(JsonFields fields) {
    BuiltInModels.Still still = findStill(fields.get("model"), false);
    int seed = fields.get("seed").integer(0, Integer.MAX_VALUE, 1);
    Vector3 at = vector(fields.get("at"), Vector3.ZERO);
    Vector3 angles = vector(fields.get("rotate"), Vector3.ZERO);
    double scale = fields.get("scale").number(0.1, 8, 1);
    if (++models == MAX_MODELS + 1) {
      fields
          .get("model")
          .problem("is past the limit of " + MAX_MODELS + " built-in models in a file.");
    }
    Model part = still == null || models > MAX_MODELS ? new Model() : still.maker().apply(seed);
    return joint ->
        joint
            .moved(at.x(), at.y(), at.z())
            .turned(angles.y())
            .pitched(angles.x())
            .rolled(angles.z())
            .scaled(scale)
            .add(part.withCastShadow());
  }

  private Shape shape(JsonFields fields) {
    Vector3 at = vector(fields.get("at"), Vector3.ZERO);
    Shape shape = solid(fields, at);
    JsonValue lumpy = fields.get("lumpy");
    if (lumpy.isPresent()) {
      shape =
          shape.lumpy(
              lumpy.number(0, 32, 1),
              fields.get("lumpSize").number(1, 256, 5),
              fields.get("seed").integer(0, Integer.MAX_VALUE, 1));
    }
    JsonValue rotate = fields.get("rotate");
    if (rotate.isPresent()) {
      Vector3 angles = vector(rotate, Vector3.ZERO);
      shape = shape.rotated(angles.x(), angles.y(), angles.z());
    }
    shape = shape.moved(at.x(), at.y(), at.z());
    double blend = fields.get("blend").number(0, 64, 2);
    for (Shape other : each(fields.get("join"), this::shape)) {
      shape = shape.joined(other, blend);
    }
    for (Shape hole : each(fields.get("carve"), this::shape)) {
      shape = shape.carved(hole);
    }
    for (Shape other : each(fields.get("inside"), this::shape)) {
      shape = shape.inside(other);
    }
    return fields.get("mirror").bool(false) ? shape.paired() : shape;
  }

  /** Reads the solid itself, about the origin. */
  private static Shape solid(JsonFields fields, Vector3 at) {
    JsonValue named = fields.get("shape").required();
    Kind kind = named.choice(Kind.SPHERE);
    Vector3 origin = Vector3.ZERO;
    if (!named.isText() || EnumNames.find(Kind.class, named.text("")).isEmpty()) {
      // Which measures belong is not known, so none is blamed.
      List.of(
              "radius",
              "radii",
              "to",
              "toRadius",
              "size",
              "round",
              "height",
              "topRadius",
              "thickness",
              "depth")
          .forEach(fields::get);
      return Shapes.sphere(origin, 1);
    }
    return switch (kind) {
      case SPHERE -> Shapes.sphere(origin, length(fields, "radius"));
      case ELLIPSOID -> {
        Vector3 radii = lengths(fields, "radii");
        yield Shapes.ellipsoid(origin, radii.x(), radii.y(), radii.z());
      }
      case LIMB -> {
        double radius = length(fields, "radius");
        Vector3 to = vector(fields.get("to").required(), at).minus(at);
        yield Shapes.limb(origin, to, radius, fields.get("toRadius").number(0, FURTHEST, radius));
      }
      case BOX -> {
        Vector3 size = lengths(fields, "size");
        yield Shapes.box(
            origin, size.x(), size.y(), size.z(), fields.get("round").number(0, FURTHEST, 0));
      }
      case CYLINDER -> Shapes.cylinder(origin, length(fields, "radius"), length(fields, "height"));
      case CONE ->
          Shapes.cone(
              origin,
              length(fields, "radius"),
              fields.get("topRadius").number(0, FURTHEST, 0),
              length(fields, "height"));
      case ROOF -> {
        Vector3 size = lengths(fields, "size");
        yield Shapes.roof(origin, size.x(), size.y(), size.z());
      }
      case RING -> Shapes.ring(origin, length(fields, "radius"), length(fields, "thickness"));
      case DISC -> Shapes.disc(origin, length(fields, "radius"), length(fields, "depth"));
    };
  }

  private static double length(JsonFields fields, String name) {
    return fields.get(name).required().number(THINNEST, FURTHEST, 1);
  }

  private static Vector3 lengths(JsonFields fields, String name) {
    return vector(fields.get(name).required(), THINNEST, new Vector3(1, 1, 1));
  }

  private static Vector3 vector(JsonValue value, double least, Vector3 fallback) {
    if (!value.isList() || value.list().size() != 3) {
      if (value.isPresent()) {
        value.problem("must be three numbers: [x, y, z].");
      }
      return fallback;
    }
    List<Double> parts =
        value.list().stream().map(part -> part.number(least, FURTHEST, 1)).toList();
    return new Vector3(parts.get(0), parts.get(1), parts.get(2));
  }
}
