package dev.glyphweft.content;

import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.art.ArtSheet;
import dev.glyphweft.art.ArtSize;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.font.Font;
import dev.glyphweft.math.Size;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A game's assets, by paths inside its assets folder. Ask for an asset each time you use it: that
 * costs one look-up, and a reloaded version then appears at once.
 */
public final class Assets extends AssetStore {
  private final Map<String, AnimationSet> standIns = new HashMap<>();
  // Joining paths allocates, so each is joined once.
  private final Map<String, Map<String, String>> sizePaths = new HashMap<>();

  /** Opens folders, of which later ones override earlier ones. */
  public Assets(List<Path> folders) {
    super(folders);
  }

  /**
   * Returns glyph art, or any picture fitted to glyphs. A missing or broken file gives its last
   * good version or a magenta question mark, and the problem shows at the bottom of the window
   * until it is mended.
   */
  public GlyphArt art(String path) {
    return get(path, GlyphArt.class, GlyphArt.placeholderFor(font()));
  }

  /** Returns whichever of the art and its listed sizes is nearest to {@code scale}. */
  public GlyphArt art(String path, double scale) {
    GlyphArt original = art(path);
    ArtSize size = ArtSize.nearest(original.sizes(), scale);
    return size == null ? original : art(sizePath(path, size));
  }

  /** Returns one frame, counted from 0, of a picture that is animated or cut into frames. */
  public GlyphArt frame(String path, int index) {
    return ArtSheet.frame(this, path, index);
  }

  /**
   * Returns an animation set. One that is missing or broken shows the magenta question mark, and
   * its animators play the real clips once it is mended.
   */
  public AnimationSet animation(String path) {
    AnimationSet set = find(path, AnimationSet.class);
    return set == null ? standIn(path) : set;
  }

  /**
   * Returns a font for a cell size that takes each glyph from the first of these files that has it,
   * or else the engine's. A broken file is left out, and shows as a problem.
   */
  public CellFont font(Size cell, List<String> paths) {
    return CellFont.of(
        cell, paths.stream().flatMap(path -> Stream.ofNullable(find(path, Font.class))).toList());
  }

  /** Returns the paths of the {@code .gwart} files in and below a folder, sorted. */
  public List<String> findArt(String folder) {
    return filesIn(folder).stream()
        .filter(path -> AssetPath.extension(path).equals("gwart"))
        .toList();
  }

  private AnimationSet standIn(String path) {
    return standIns.computeIfAbsent(path, _ -> AnimationSet.awaiting(this, path));
  }

  private String sizePath(String original, ArtSize size) {
    Map<String, String> byFile = sizePaths.computeIfAbsent(original, _ -> new HashMap<>());
    String path = byFile.get(size.file());
    if (path == null) {
      path = size.pathFrom(original);
      byFile.put(size.file(), path);
    }
    return path;
  }
}
