package dev.glyphweft.artkit;

import dev.glyphweft.art.ArtSize;
import java.util.List;

/**
 * Something that yields asset files. Making one is cheap; the work is done in {@link #build}, which
 * may run on any thread beside other items.
 */
public interface KitItem {
  /** Returns its path in the assets without an extension, such as {@code art/props/barrel}. */
  String name();

  /** Returns how many pieces of art it yields, by which progress is measured. */
  default int pictures() {
    return 1;
  }

  /** Makes its files. */
  void build(KitFiles files);

  /** An item with one main file, which can list the item's other sizes. */
  interface Resizable extends KitItem {
    /** Returns the main file's extension, without its dot. */
    String extension();

    /** Makes its files, with a list of sizes in the main one. */
    void build(KitFiles files, List<ArtSize> sizes);

    @Override
    default void build(KitFiles files) {
      build(files, List.of());
    }
  }
}
