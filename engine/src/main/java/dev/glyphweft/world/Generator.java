package dev.glyphweft.world;

import java.util.List;
import java.util.stream.Stream;

/**
 * The rules that make the land where no map does.
 *
 * @param seed the seed, unless a game gives another
 * @param fill the tile wherever no terrain rule holds; empty for the world's first tile type
 * @param layers the fields of noise that rules can ask about
 * @param terrain the rules for tiles, of which the first that holds wins
 * @param scatter the rules for objects, of which the first to take a tile has it
 */
public record Generator(
    long seed, String fill, List<Layer> layers, List<Terrain> terrain, List<Scatter> scatter) {
  /** The first tile type everywhere, and nothing on it. */
  public static final Generator NONE = new Generator(0, "", List.of(), List.of(), List.of());

  /**
   * A smooth field, spread so that the range 0 to 0.2 covers about a fifth of the land.
   *
   * @param name what ranges call it
   * @param size tiles across its largest features
   * @param octaves how many scales of detail it has
   */
  public record Layer(String name, double size, int octaves) {}

  /**
   * A condition on a tile, which includes both ends.
   *
   * @param layer a layer's name, or "x" or "y" for the tile's own column or row
   * @param from the least value
   * @param to the greatest value
   */
  public record Range(String layer, double from, double to) {}

  /**
   * A tile and where it lies.
   *
   * @param tile the name of a tile type
   * @param where the conditions, all of which must hold
   */
  public record Terrain(String tile, List<Range> where) {
    /** Keeps a copy. */
    public Terrain {
      where = List.copyOf(where);
    }
  }

  /**
   * Objects and where they grow.
   *
   * @param objects names of object types, one of which is picked each time
   * @param on the tile types that the tile and its neighbours must be; none for any walkable ground
   * @param chance the chance of an object in each square of {@code spacing} tiles
   * @param spacing the side of those squares, which evens the objects out
   * @param flip whether half are mirrored
   * @param where further conditions, all of which must hold
   */
  public record Scatter(
      List<String> objects,
      List<String> on,
      double chance,
      int spacing,
      boolean flip,
      List<Range> where) {
    /** Keeps copies. */
    public Scatter {
      if (objects.isEmpty() || spacing < 1) {
        throw new IllegalArgumentException(
            "Scattering needs an object and a spacing of 1 or more.");
      }
      objects = List.copyOf(objects);
      on = List.copyOf(on);
      where = List.copyOf(where);
    }
  }

  /** Keeps copies. */
  public Generator {
    layers = List.copyOf(layers);
    terrain = List.copyOf(terrain);
    scatter = List.copyOf(scatter);
  }

  /** Starts a generator that lays one tile everywhere. */
  public static Generator of(long seed, String fill) {
    return new Generator(seed, fill, List.of(), List.of(), List.of());
  }

  /** Returns this generator with one more field of noise. */
  public Generator withLayer(String name, double size, int octaves) {
    return new Generator(
        seed, fill, plus(layers, new Layer(name, size, octaves)), terrain, scatter);
  }

  /** Returns this generator with a tile where a layer is in a range and no earlier rule holds. */
  public Generator withTerrain(String tile, String layer, double from, double to) {
    Terrain rule = new Terrain(tile, List.of(new Range(layer, from, to)));
    return new Generator(seed, fill, layers, plus(terrain, rule), scatter);
  }

  /** Returns this generator with an object on a share of the tiles of one type. */
  public Generator withScatter(String object, String on, double chance) {
    Scatter rule = new Scatter(List.of(object), List.of(on), chance, 1, true, List.of());
    return new Generator(seed, fill, layers, terrain, plus(scatter, rule));
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
