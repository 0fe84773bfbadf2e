package dev.glyphweft.anim;

import dev.glyphweft.art.ArtSheet;
import dev.glyphweft.art.ArtSize;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.Problem;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.format.WholeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Animation sets on disk, as {@code .gwanim} files. */
public final class AnimationFormat implements AssetFormat<AnimationSet> {
  static final int SCHEMA_VERSION = 1;

  /** How long a frame shows unless it or its clip says otherwise. */
  static final int DEFAULT_MILLIS = 100;

  /** Makes the format, as the asset store does. */
  public AnimationFormat() {}

  /** Reads a set from a file whose name is its path in the assets. */
  public static AnimationSet parse(TextFile file) {
    return new AnimationReader(file).read();
  }

  /** Returns the canonical text of the set's file. */
  public static String text(AnimationSet set) {
    return new AnimationWriter(set).text();
  }

  /** Writes the canonical file. The frames' art is not written. */
  public static void save(AnimationSet set, Path file) throws IOException {
    WholeFile.write(file, text(set));
  }

  @Override
  public String kind() {
    return "animation set";
  }

  @Override
  public Class<AnimationSet> type() {
    return AnimationSet.class;
  }

  @Override
  public List<String> extensions() {
    return List.of("gwanim");
  }

  @Override
  public AnimationSet read(AssetFile file) {
    return parse(file.text());
  }

  @Override
  public JsonObject describe(AnimationSet set) {
    return new JsonObject()
        .put("clips", set.clips().keySet().stream().map(ClipKey::toString).toList())
        .put("frames", set.clips().values().stream().mapToInt(clip -> clip.frames().size()).sum())
        .put("sizes", ArtSize.writeAll(set.sizes()));
  }

  @Override
  public void check(AnimationSet set, AssetStore store) {
    Set<Problem> problems = new LinkedHashSet<>();
    for (AnimationClip clip : set.clips().values()) {
      for (AnimationFrame frame : clip.frames()) {
        try {
          checkFrame(frame, store);
        } catch (BadFileException e) {
          problems.addAll(e.problems());
        }
      }
    }
    if (!problems.isEmpty()) {
      problems.add(new Problem(set.path(), "has frames that cannot be shown"));
      throw new BadFileException(List.copyOf(problems));
    }
  }

  private static void checkFrame(AnimationFrame frame, AssetStore store) {
    if (frame.index() == AnimationFrame.WHOLE) {
      store.load(frame.art(), GlyphArt.class);
      return;
    }
    int count = store.load(frame.art(), ArtSheet.class).frameCount();
    if (frame.index() >= count) {
      throw new BadFileException(
          frame.art(), "has frames 0 to " + (count - 1) + ", and not " + frame.index());
    }
  }

  @Override
  public AnimationSet reload(AnimationSet old, AnimationSet fresh) {
    return old.become(fresh);
  }
}
