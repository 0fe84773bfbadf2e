package dev.glyphweft.artkit;

import dev.glyphweft.art.ArtSize;
import java.util.List;
import java.util.function.Supplier;

/**
 * One piece of art: {@code name.gwart} and {@code name.gwcolors}.
 *
 * @param name its path without an extension
 * @param drawing draws it, when it is built
 */
public record KitArt(String name, Supplier<Drawing> drawing) implements KitItem.Resizable {
  @Override
  public String extension() {
    return "gwart";
  }

  @Override
  public void build(KitFiles files, List<ArtSize> sizes) {
    files.putArt(name, drawing.get().fit(files.font()).withSizes(sizes));
  }
}
