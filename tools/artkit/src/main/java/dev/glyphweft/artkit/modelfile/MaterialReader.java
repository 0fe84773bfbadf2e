package dev.glyphweft.artkit.modelfile;

import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.artkit.model.Texture;
import dev.glyphweft.artkit.model.Textures;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import java.util.SortedMap;
import java.util.TreeMap;

/** A file's own materials, beside the standard ones. */
final class MaterialReader {
  private enum Pattern {
    PLAIN,
    MOTTLED,
    GRAIN,
    PLANKS,
    BOARDS,
    STAVES,
    BLOCKS,
    SHINGLES
  }

  private final SortedMap<String, Material> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  MaterialReader(JsonValue definitions) {
    known.putAll(Materials.all());
    definitions
        .entries()
        .forEach((name, value) -> known.put(name, value.object(fields -> define(name, fields))));
  }

  /** Reads a material's name, or a colour that stands for a plain material. */
  Material find(JsonValue value) {
    String name = value.text("stone").strip();
    if (name.startsWith("#")) {
      return Material.of(name, ramp(value, Materials.STONE.ramp()));
    }
    Material found = known.get(name);
    if (found == null) {
      String hint = Spelling.suggest(name, known.keySet());
      value.problem(
          "names no material."
              + (hint.isEmpty()
                  ? " Give a colour like \"#RRGGBB\" or one of "
                      + String.join(", ", known.keySet())
                      + "."
                  : hint));
      return Materials.STONE;
    }
    return found;
  }

  /** Reads one colour, about which a ramp is made, or all five tones. */
  static Ramp ramp(JsonValue value, Ramp fallback) {
    if (!value.isList()) {
      return value.isPresent() ? Ramp.around(opaque(value)) : fallback;
    }
    if (value.list().size() != Ramp.TONES) {
      value.problem("must be one colour, or a list of five from darkest to lightest.");
      return fallback;
    }
    return new Ramp(value.list().stream().map(MaterialReader::opaque).toList());
  }

  private static Rgb opaque(JsonValue value) {
    Rgb colour = value.colour(Rgb.WHITE);
    if (colour.alpha() != 255) {
      value.problem("must be opaque, like \"#RRGGBB\": a model has no see-through materials.");
    }
    return colour;
  }

  private Material define(String name, JsonFields fields) {
    JsonValue like = fields.get("like");
    JsonValue colour = fields.get("colour");
    Material base =
        like.isPresent()
            ? find(like)
            : known.getOrDefault(name, Material.of(name, Materials.STONE.ramp()));
    JsonValue pattern = fields.get("texture");
    JsonValue size = fields.get("textureSize");
    if (size.isPresent() && !pattern.isPresent()) {
      size.problem("needs a \"texture\" beside it.");
    }
    return new Material(
        name,
        ramp(colour, base.ramp()),
        pattern.isPresent() ? texture(pattern.choice(Pattern.PLAIN), size) : base.texture(),
        fields.get("finish").choice(base.finish()));
  }

  private static Texture texture(Pattern pattern, JsonValue given) {
    double size =
        given.number(
            1,
            256,
            switch (pattern) {
              case GRAIN -> 2;
              case PLAIN, MOTTLED, PLANKS, BOARDS -> 6;
              case STAVES, BLOCKS, SHINGLES -> 12;
            });
    return switch (pattern) {
      case PLAIN -> Texture.PLAIN;
      case MOTTLED -> Textures.mottled(size, 0.7);
      case GRAIN -> Textures.grain(size, 0.9);
      case PLANKS -> Textures.planks(size);
      case BOARDS -> Textures.boards(size);
      case STAVES -> Textures.staves((int) size);
      case BLOCKS -> Textures.blocks(size, size * 2 / 3);
      case SHINGLES -> Textures.shingles(size, size / 3);
    };
  }
}
