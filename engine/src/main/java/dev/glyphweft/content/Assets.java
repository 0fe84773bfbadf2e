package dev.glyphweft.content;

import dev.glyphweft.art.ArtSize;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.asset.AssetStore;
import java.nio.file.Path;
import java.util.List;

/**
 * A game's assets, by paths inside its assets folder. Ask for an asset each time you use it: that
 * costs one look-up, and a reloaded version then appears at once.
 */
public final class Assets extends AssetStore {
  /** Opens folders, of which later ones override earlier ones. */
  public Assets(List<Path> folders) {
    super(folders);
  }

  /**
   * Returns glyph art. A missing or broken file gives its last good version or a magenta question
   * mark, and the problem shows at the bottom of the window until it is mended.
   */
  public GlyphArt art(String path) {
    return get(path, GlyphArt.class, GlyphArt.PLACEHOLDER);
  }

  /** Returns whichever of the art and its listed sizes is nearest to {@code scale}. */
  public GlyphArt art(String path, double scale) {
    GlyphArt original = art(path);
    ArtSize size = ArtSize.nearest(original.sizes(), scale);
    return size == null ? original : art(path + "/../" + size.file());
  }

  /** Returns the paths of the {@code .gwart} files in and below a folder, sorted. */
  public List<String> findArt(String folder) {
    return filesIn(folder).stream()
        .filter(path -> AssetPath.extension(path).equals("gwart"))
        .toList();
  }
}
