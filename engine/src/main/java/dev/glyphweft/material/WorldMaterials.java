package dev.glyphweft.material;

import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldObject;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a world's tiles and objects are made of, by their names. A name that is not listed goes by
 * its last word that is, so {@code tall_grass} is grass, {@code oak_2} an oak and {@code berryBush}
 * a bush. Later entries replace earlier ones.
 */
public final class WorldMaterials {
  private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

  private final Map<String, String> tiles = new HashMap<>();
  private final Map<String, Double> fuels = new HashMap<>();
  private final Map<String, String> results = new HashMap<>();

  /** Starts with nothing listed. */
  public WorldMaterials() {}

  /** Returns a mapping for the starters' worlds and the art kit's names. */
  public static WorldMaterials createDefault() {
    return new WorldMaterials()
        .tiles("grass", "meadow", "flowers", "moss", "hay")
        .tiles("dirt", "farmland", "soil", "mud")
        .tiles("sand", "beach", "desert")
        .tiles("wood", "planks", "boards", "bridge", "timber")
        .tiles("water", "river", "lake", "pond", "sea", "waterfall")
        .fuel(9, "tree", "oak", "pine", "birch", "palm")
        .fuel(4, "bush", "shrub", "hedge", "stump", "logs", "fence", "crate", "barrel")
        .fuel(
            1,
            "grass",
            "plant",
            "flower",
            "flowers",
            "poppies",
            "fern",
            "reeds",
            "mushrooms",
            "tuft",
            "daisies");
  }

  /**
   * Says that tile types are of a material; those of a liquid become springs in hollows. Without
   * this, a type is of the material that its name or its {@code surface} names.
   */
  public WorldMaterials tiles(String material, String... tileTypes) {
    Arrays.stream(tileTypes).forEach(type -> tiles.put(type, material));
    return this;
  }

  /** Says that objects of these types, or with these tags, burn for so many seconds. */
  public WorldMaterials fuel(double seconds, String... typesOrTags) {
    Amounts.millis(seconds);
    Arrays.stream(typesOrTags).forEach(name -> fuels.put(name, seconds));
    return this;
  }

  /** Says which tile type a material leaves in the world, in place of the one of its own name. */
  public WorldMaterials leaves(String material, String tileType) {
    results.put(material, tileType);
    return this;
  }

  /** Returns a tile type's material, or -1. */
  int materialOf(TileType type, MaterialSet set) {
    return Stream.concat(Stream.of(type.name(), type.surface()), words(type.name()))
        .mapToInt(name -> set.find(tiles.getOrDefault(name, name)))
        .filter(id -> id >= 0 && set.all().get(id).state() != MaterialState.GAS)
        .findFirst()
        .orElse(Planes.NONE);
  }

  double fuelOf(WorldObject object) {
    String type = object.type().name();
    Stream<String> tags = object.traits().tags().stream();
    return Stream.concat(Stream.concat(Stream.of(type), tags), words(type))
        .map(fuels::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(0.0);
  }

  String tileFor(String material) {
    return results.getOrDefault(material, material);
  }

  private static Stream<String> words(String name) {
    return List.of(WORD_BREAK.split(name, -1)).reversed().stream()
        .map(word -> word.toLowerCase(Locale.ROOT));
  }
}
