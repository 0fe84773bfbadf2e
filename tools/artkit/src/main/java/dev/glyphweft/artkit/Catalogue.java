package dev.glyphweft.artkit;

import java.util.List;

/**
 * The art of one kind of game: what gets built, and where in the assets.
 *
 * @param name what selects it
 * @param description what is in it, in a line
 * @param items its items
 */
public record Catalogue(String name, String description, List<KitItem> items) {
  /** Keeps a copy of the items. */
  public Catalogue {
    items = List.copyOf(items);
  }
}
