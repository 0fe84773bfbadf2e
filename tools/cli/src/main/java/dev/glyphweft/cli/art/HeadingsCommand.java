package dev.glyphweft.cli.art;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.anim.AnimationClip;
import dev.glyphweft.anim.AnimationFormat;
import dev.glyphweft.anim.AnimationFrame;
import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.anim.Direction;
import dev.glyphweft.anim.Headings;
import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.artkit.flat.HeadingPainter;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.tooling.LooseFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code gw art headings}. */
@Command(name = "headings", description = "Turns art that faces up to each of the 32 headings.")
final class HeadingsCommand extends ArtSubcommand {
  @Parameters(index = "0", paramLabel = "ART", description = "Art, a picture or a .gwanim set.")
  Path source = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "NAME",
      description =
          "Art goes to NAME_h0.gwart to NAME_h31.gwart; a set to NAME.gwanim and the folder NAME.")
  Path target = Path.of("");

  @Mixin FontOptions fontOptions = new FontOptions();

  // Nothing is written until everything has been read and turned.
  private final Map<String, GlyphArt> turned = new LinkedHashMap<>();

  @Override
  public Integer call() {
    String name =
        Objects.toString(target.getFileName(), "").replaceFirst("(?i)\\.(gwart|gwanim)$", "");
    if (name.matches("\\.*")) {
      throw misuse("NAME must end in a name for the files, as art/ship does.");
    }
    boolean isSet = AssetPath.extension(source.toString()).equals("gwanim");
    Path setFile = target.resolveSibling(name + ".gwanim");
    try (LooseFiles art = new LooseFiles()) {
      art.storeOf(source).setFont(fontOptions.font(target, source));
      if (isSet) {
        AnimationSet set = art.animation(source);
        if (Files.exists(setFile) && Files.isSameFile(setFile, source)) {
          throw misuse("That would replace " + source + ". Choose another NAME.");
        }
        AnimationSet result = turn(set, name, art.storeOf(source));
        saveArt();
        AnimationFormat.save(result, setFile);
      } else {
        turn(List.of(art.load(source, GlyphArt.class)), _ -> name);
        saveArt();
      }
    } catch (IOException e) {
      throw BadFileException.of(target.toString(), e);
    }
    print(isSet ? setFile.toString() : target.resolveSibling(name) + "_h0.gwart to _h31.gwart");
    return 0;
  }

  private AnimationSet turn(AnimationSet set, String name, AssetStore store) {
    Map<ClipKey, AnimationClip> clips = new LinkedHashMap<>();
    for (String clipName : set.names()) {
      AnimationClip clip = set.clip(clipName, Direction.UP, 0);
      List<GlyphArt> frames = clip.frames().stream().map(frame -> frame.load(store)).toList();
      IntFunction<String> stem = frame -> name + "/" + clipName + "_" + frame;
      turn(frames, stem);
      for (int heading = 0; heading < Headings.COUNT; heading++) {
        clips.put(ClipKey.atHeading(clipName, heading), redrawn(clip, stem, heading));
      }
    }
    return new AnimationSet(clips, List.of());
  }

  private void turn(List<GlyphArt> frames, IntFunction<String> stem) {
    List<List<GlyphArt>> headings;
    try {
      headings = HeadingPainter.turn(frames);
    } catch (IllegalArgumentException e) {
      throw new BadFileException(source.toString(), requireNonNull(e.getMessage()));
    }
    for (int frame = 0; frame < frames.size(); frame++) {
      for (int heading = 0; heading < Headings.COUNT; heading++) {
        turned.put(file(stem.apply(frame), heading), headings.get(frame).get(heading));
      }
    }
  }

  private static AnimationClip redrawn(AnimationClip clip, IntFunction<String> stem, int heading) {
    List<AnimationFrame> frames = new ArrayList<>();
    for (AnimationFrame frame : clip.frames()) {
      String art = file(stem.apply(frames.size()), heading);
      frames.add(AnimationFrame.of(art, frame.millis(), frame.events().toArray(String[]::new)));
    }
    String next = clip.next();
    if (next != null) {
      return AnimationClip.once(frames, next);
    }
    return clip.isOnce() ? AnimationClip.once(frames) : AnimationClip.loop(frames);
  }

  private static String file(String stem, int heading) {
    return stem + "_h" + heading + ".gwart";
  }

  private void saveArt() throws IOException {
    for (Map.Entry<String, GlyphArt> art : turned.entrySet()) {
      ArtFormat.save(art.getValue(), target.resolveSibling(art.getKey()));
    }
  }
}
