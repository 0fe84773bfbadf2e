package dev.glyphweft.anim;

import dev.glyphweft.art.ArtSize;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.format.JsonObject;
import java.util.List;
import java.util.Objects;

/** Writes one set in the canonical form, which leaves out whatever has its default. */
final class AnimationWriter {
  private final AnimationSet set;

  AnimationWriter(AnimationSet set) {
    this.set = set;
  }

  String text() {
    JsonObject clips = new JsonObject();
    set.clips().forEach((key, clip) -> clips.put(key.toString(), clip(clip)));
    return JsonObject.versioned(AnimationFormat.SCHEMA_VERSION)
        .put("clips", clips)
        .put("sizes", ArtSize.writeAll(set.sizes()), List.of())
        .toFileText();
  }

  private JsonObject clip(AnimationClip clip) {
    int millis = clip.frames().getFirst().millis();
    return new JsonObject()
        .put("ms", millis, AnimationFormat.DEFAULT_MILLIS)
        .put("once", clip.isOnce(), false)
        .put("next", Objects.requireNonNullElse(clip.next(), ""), "")
        .put("frames", clip.frames().stream().map(frame -> frame(frame, millis)).toList());
  }

  private Object frame(AnimationFrame frame, int clipMillis) {
    String art = AssetPath.relative(set.path(), frame.art());
    JsonObject fields =
        new JsonObject()
            .put("art", art)
            .put("frame", frame.index(), AnimationFrame.WHOLE)
            .put("ms", frame.millis(), clipMillis)
            .put("events", frame.events(), List.of())
            .put("flipX", frame.flipX(), false);
    return fields.fields().size() == 1 ? art : fields;
  }
}
