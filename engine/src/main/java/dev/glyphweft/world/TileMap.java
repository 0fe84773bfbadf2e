package dev.glyphweft.world;

import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * A hand-made piece of a world: rows of characters, and what each stands for. A space that is not
 * in the legend leaves what is beneath, and so does the end of a short row.
 *
 * @param legend the meaning of each character
 * @param rows the rows, from the top
 */
public record TileMap(SequencedMap<Character, Mark> legend, List<String> rows) {
  /**
   * What a character puts on its tile. An empty name puts nothing.
   *
   * @param tile the name of a tile type
   * @param object the name of an object type
   * @param spawn the name of a spawn point
   * @param offset pixels from the middle of the tile's lower edge to the object and the spawn point
   */
  public record Mark(String tile, String object, String spawn, Vector2 offset) {}

  /** Keeps copies. */
  public TileMap {
    legend = Collections.unmodifiableSequencedMap(new LinkedHashMap<>(legend));
    rows = List.copyOf(rows);
  }

  /** Starts a map from lines of text, with an empty legend. */
  public static TileMap of(String text) {
    return new TileMap(new LinkedHashMap<>(), text.lines().toList());
  }

  /** Returns this map with a character that stands for a tile. */
  public TileMap tile(char character, String tile) {
    return with(character, new Mark(tile, "", "", Vector2.ZERO));
  }

  /** Returns this map with a character that stands for an object on a tile. */
  public TileMap object(char character, String tile, String object) {
    return with(character, new Mark(tile, object, "", Vector2.ZERO));
  }

  /** Returns this map with a character that stands for a spawn point on a tile. */
  public TileMap spawn(char character, String tile, String spawn) {
    return with(character, new Mark(tile, "", spawn, Vector2.ZERO));
  }

  /** Returns this map with a character's meaning set. */
  public TileMap with(char character, Mark mark) {
    SequencedMap<Character, Mark> all = new LinkedHashMap<>(legend);
    all.put(character, mark);
    return new TileMap(all, rows);
  }

  /** Returns the longest row's length and the number of rows. */
  public Size size() {
    return new Size(rows.stream().mapToInt(String::length).max().orElse(0), rows.size());
  }

  /** Returns what is at a column and row, or null if the map leaves that tile alone. */
  public @Nullable Mark markAt(int x, int y) {
    boolean inside = y >= 0 && y < rows.size() && x >= 0 && x < rows.get(y).length();
    return inside ? legend.get(rows.get(y).charAt(x)) : null;
  }
}
