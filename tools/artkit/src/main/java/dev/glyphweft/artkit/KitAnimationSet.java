package dev.glyphweft.artkit;

import dev.glyphweft.anim.AnimationClip;
import dev.glyphweft.anim.AnimationFormat;
import dev.glyphweft.anim.AnimationFrame;
import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.art.ArtSize;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An animation set: {@code name.gwanim}, with its frames in the folder {@code name}.
 *
 * @param name its path without an extension
 * @param clips its clips
 */
public record KitAnimationSet(String name, List<KitClip> clips) implements KitItem.Resizable {
  @Override
  public String extension() {
    return "gwanim";
  }

  @Override
  public int pictures() {
    return clips.stream().mapToInt(clip -> clip.frames().size()).sum();
  }

  @Override
  public void build(KitFiles files, List<ArtSize> sizes) {
    List<AnimationClip> built = clips.parallelStream().map(clip -> build(clip, files)).toList();
    Map<ClipKey, AnimationClip> byKey = new LinkedHashMap<>();
    for (int i = 0; i < built.size(); i++) {
      byKey.put(clips.get(i).key(), built.get(i));
    }
    files.put(name + ".gwanim", AnimationFormat.text(new AnimationSet(byKey, sizes)));
  }

  private AnimationClip build(KitClip clip, KitFiles files) {
    List<AnimationFrame> frames = new ArrayList<>();
    for (KitFrame frame : clip.frames()) {
      String file = "/" + clip.key().toString().replace('.', '_') + "_" + frames.size();
      files.putArt(name + file, frame.drawing().get().fit(files.font()));
      String art = KitFiles.lastPart(name) + file + ".gwart";
      frames.add(AnimationFrame.of(art, frame.millis(), frame.events().toArray(String[]::new)));
    }
    if (!clip.once()) {
      return AnimationClip.loop(frames);
    }
    String next = clip.next();
    return next == null ? AnimationClip.once(frames) : AnimationClip.once(frames, next);
  }
}
