package dev.glyphweft.cli.art;

import dev.glyphweft.anim.AnimationClip;
import dev.glyphweft.anim.AnimationFormat;
import dev.glyphweft.anim.AnimationFrame;
import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.art.ArtSheet;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormats;
import dev.glyphweft.format.BadFileException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The engine's own files for one of another tool's: art for a still, and otherwise a set with its
 * frames in a folder of the same name.
 *
 * @param main the path of the file that a game asks for
 * @param files the text of each file, by its path
 */
record Conversion(String main, SortedMap<String, String> files) {
  static Conversion of(AssetFile file, String name) {
    AssetFormats formats = file.store().formats();
    if (!formats.reads(file.path(), GlyphArt.class)) {
      throw new BadFileException(
          file.path(), "is not a picture, an Aseprite file or sheet, or a REXPaint file");
    }
    ArtSheet sheet =
        formats.reads(file.path(), ArtSheet.class)
            ? file.read(ArtSheet.class)
            : new ArtSheet(List.of(file.read(GlyphArt.class)));
    SortedMap<String, String> files = new TreeMap<>();
    if (sheet.frameCount() == 1) {
      putArt(files, name, sheet.frame(0));
      return new Conversion(name + ".gwart", files);
    }
    for (int i = 0; i < sheet.frameCount(); i++) {
      putArt(files, name + "/" + i, sheet.frame(i));
    }
    Map<ClipKey, AnimationClip> clips = new LinkedHashMap<>();
    file.read(AnimationSet.class)
        .clips()
        .forEach((key, clip) -> clips.put(key, inFolder(clip, name)));
    files.put(name + ".gwanim", AnimationFormat.text(new AnimationSet(clips, List.of())));
    return new Conversion(name + ".gwanim", files);
  }

  private static AnimationClip inFolder(AnimationClip clip, String folder) {
    List<AnimationFrame> frames =
        clip.frames().stream()
            .map(frame ->
                AnimationFrame.of(
                    folder + "/" + frame.index() + ".gwart",
                    frame.millis(),
                    frame.events().toArray(String[]::new)))
            .toList();
    return clip.isOnce() ? AnimationClip.once(frames) : AnimationClip.loop(frames);
  }

  private static void putArt(Map<String, String> files, String name, GlyphArt art) {
    files.put(name + ".gwart", ArtFormat.glyphText(art));
    files.put(name + ".gwcolors", ArtFormat.colourText(art));
  }
}
