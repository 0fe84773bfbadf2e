package dev.glyphweft.artkit.modelfile;

import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.artkit.KitSized;
import dev.glyphweft.artkit.catalogue.BuiltInModels;
import dev.glyphweft.artkit.figure.Cycle;
import dev.glyphweft.artkit.figure.Figure;
import dev.glyphweft.artkit.figure.Pose;
import dev.glyphweft.artkit.figure.Viewpoint;
import dev.glyphweft.artkit.model.Camera;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.artkit.model.Vector3;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the top of a {@code .gwmodel} file. */
final class ModelReader {
  private static final int SCHEMA_VERSION = 1;
  private static final int MAX_SIZES = 12;

  /** At this span the oblique camera's picture is still inside the renderer's limit. */
  private static final int MAX_SPAN = 1300;

  private static final long MAX_PIXELS = 200_000_000;

  private enum Lens {
    THREE_QUARTER,
    OBLIQUE,
    ISOMETRIC
  }

  private final JsonFields fields;

  ModelReader(JsonFields fields) {
    this.fields = fields;
  }

  ModelFile read() {
    fields.schemaVersion(SCHEMA_VERSION);
    JsonValue name = fields.get("model");
    Figure builtIn = BuiltInModels.figures().get(name.isText() ? name.text("").strip() : "");
    BuiltInModels.Still base =
        builtIn == null && name.isPresent() ? ShapeReader.findStill(name, true) : null;
    JsonValue shapes = fields.get("shapes");
    List<Piece> pieces =
        new ShapeReader(new MaterialReader(fields.get("materials")), builtIn != null)
            .pieces(shapes);
    if (!name.isPresent() && (shapes.isList() ? shapes.list().isEmpty() : !shapes.isPresent())) {
      shapes.problem("must list at least one shape, unless \"model\" names a built-in model.");
    }
    fields
        .get("sockets")
        .entries()
        .forEach((socket, value) -> {
          Vector3 point = ShapeReader.vector(value, Vector3.ZERO);
          pieces.add(new Piece(Piece.Joint.GROUND, joint -> joint.socket(socket, point)));
        });
    roundShadow(builtIn != null).ifPresent(pieces::add);
    int seed = fields.get("seed").integer(0, Integer.MAX_VALUE, 1);
    ModelFile.Equipment equipment = equipment(builtIn != null);
    ModelFile.Framing framing = framing(base, builtIn != null);
    Figure figure = builtIn == null ? null : new Outfitted(builtIn, pieces);
    Model still = base == null ? new Model() : base.maker().apply(seed);
    if (figure == null) {
      pieces.forEach(piece -> piece.adding().accept(still));
    } else {
      Pose standing = Cycle.IDLE.frames(new Viewpoint(framing.camera())).getFirst().pose();
      still.add(
          figure.posed(
              standing,
              equipment == ModelFile.Equipment.NONE ? Figure.Layer.BODY : Figure.Layer.WHOLE));
    }
    // When the model is not known, neither are its materials, so no colour is blamed.
    boolean unknown = name.isPresent() && figure == null && base == null;
    SortedSet<String> materials = figure == null ? still.materialNames() : figure.materialNames();
    Map<String, Ramp> colours = colours(unknown ? new TreeSet<>() : materials);
    ModelFile file = new ModelFile(still, figure, equipment, colours, framing);
    checkSize(file, still, framing, shapes);
    return file;
  }

  private Optional<Piece> roundShadow(boolean character) {
    JsonValue value = fields.get("shadowRadius");
    if (!value.isPresent()) {
      return Optional.empty();
    }
    if (character) {
      value.problem("is not for characters, who have their own.");
    }
    double radius = value.number(5, 512, 5);
    return Optional.of(new Piece(Piece.Joint.GROUND, ground -> ground.roundShadow(radius)));
  }

  private ModelFile.Equipment equipment(boolean character) {
    JsonValue value = fields.get("equipment");
    if (value.isPresent() && !character) {
      value.problem("is only for characters.");
    }
    return value.choice(ModelFile.Equipment.HELD);
  }

  private ModelFile.Framing framing(BuiltInModels.@Nullable Still base, boolean character) {
    JsonValue lens = fields.get("camera");
    JsonValue pitch = fields.get("pitch");
    JsonValue turn = fields.get("turn");
    Lens chosen = lens.choice(Lens.THREE_QUARTER);
    Camera camera =
        switch (chosen) {
          case THREE_QUARTER ->
              base == null || lens.isPresent() ? Camera.THREE_QUARTER : base.camera();
          case OBLIQUE -> Camera.OBLIQUE;
          case ISOMETRIC -> Camera.ISOMETRIC;
        };
    if (pitch.isPresent()) {
      camera = Camera.pitched(pitch.number(0, 90, 0));
      if (chosen != Lens.THREE_QUARTER) {
        pitch.problem("is only for the threeQuarter camera.");
      }
    }
    if (character && turn.isPresent()) {
      turn.problem("is not for characters, who are drawn from every side.");
    }
    JsonValue cell = fields.get("cell");
    return new ModelFile.Framing(
        camera.turned(turn.number(-360, 360, 0)).scaled(fields.get("scale").number(0.1, 8, 1)),
        scales(fields.get("sizes")),
        fields.get("shadow").bool(base == null || base.shadow()),
        cell.isPresent() ? cell.size(1, CellFont.MAX_SIDE, CellFont.ART_CELL) : null);
  }

  private enum SizeSet {
    TILTED,
    EYE
  }

  private static List<Double> scales(JsonValue sizes) {
    if (sizes.isText()) {
      return sizes.choice(SizeSet.TILTED) == SizeSet.TILTED
          ? KitSized.TILTED_SCALES
          : KitSized.EYE_SCALES;
    }
    List<JsonValue> listed = sizes.list();
    if (listed.size() > MAX_SIZES) {
      sizes.problem("has more than the limit of " + MAX_SIZES + " sizes.");
      return List.of();
    }
    return listed.stream().map(scale -> scale.number(0.1, 8, 1)).toList();
  }

  private Map<String, Ramp> colours(SortedSet<String> known) {
    Map<String, Ramp> colours = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    fields
        .get("colours")
        .entries()
        .forEach((name, value) -> {
          colours.put(name, MaterialReader.ramp(value, Materials.STONE.ramp()));
          if (!known.isEmpty() && known.stream().noneMatch(name::equalsIgnoreCase)) {
            value.problem(
                "is not one of this model's materials: "
                    + String.join(", ", known)
                    + "."
                    + Spelling.suggest(name, known));
          }
        });
    return colours;
  }

  private void checkSize(ModelFile file, Model still, ModelFile.Framing framing, JsonValue shapes) {
    // A character reaches further in a slash than it does standing.
    double span = still.span() * framing.camera().across() * (file.isCharacter() ? 1.3 : 1);
    double largest = span * framing.scales().stream().reduce(1.0, Math::max);
    double area =
        span
            * span
            * framing.scales().stream().map(scale -> scale * scale).reduce(1.0, Double::sum);
    int frames =
        file.items("model").stream().mapToInt(KitItem::pictures).sum()
            / (framing.scales().size() + 1);
    JsonValue cause =
        Stream.of(fields.get("scale"), fields.get("sizes"))
            .filter(JsonValue::isPresent)
            .findFirst()
            .orElse(shapes);
    if (largest > MAX_SPAN) {
      cause.problem(
          "makes the model "
              + Math.round(largest)
              + " pixels from corner to corner at its largest, and the limit is "
              + MAX_SPAN
              + ".");
    } else if (area * frames > MAX_PIXELS) {
      cause.problem(
          "makes pictures of more than the limit of "
              + MAX_PIXELS / 1_000_000
              + " million pixels in all.");
    }
  }
}
