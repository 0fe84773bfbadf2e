package dev.glyphweft.anim;

import dev.glyphweft.art.ArtSize;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.picture.Flipbook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reads one {@code .gwanim} file. */
final class AnimationReader {
  private final TextFile file;
  private final Map<ClipKey, AnimationClip> clips = new LinkedHashMap<>();
  private final Map<ClipKey, Integer> lines = new LinkedHashMap<>();
  private final List<JsonValue> followers = new ArrayList<>();

  AnimationReader(TextFile file) {
    this.file = file;
  }

  AnimationSet read() {
    List<ArtSize> sizes = JsonValue.read(file, this::readFields);
    return new AnimationSet(file.name(), clips, sizes);
  }

  private List<ArtSize> readFields(JsonFields fields) {
    fields.schemaVersion(AnimationFormat.SCHEMA_VERSION);
    JsonValue field = fields.get("clips").required();
    field
        .entries()
        .forEach((name, clip) -> ClipKey.read(name, clip).ifPresent(key -> readClip(key, clip)));
    if (field.isObject() && field.entries().isEmpty()) {
      field.problem("is empty. A set needs at least one clip.");
    }
    Set<String> names = new TreeSet<>();
    lines.keySet().forEach(key -> names.add(key.name()));
    for (JsonValue next : followers) {
      String name = next.text("");
      if (!names.contains(name)) {
        next.problem(
            "names "
                + Spelling.quote(name)
                + ", which is not a clip. Give one of "
                + String.join(", ", names)
                + ".");
      }
    }
    return ArtSize.readAll(fields.get("sizes"));
  }

  private void readClip(ClipKey key, JsonValue value) {
    Integer earlier = lines.putIfAbsent(key, value.line());
    if (earlier != null) {
      value.problem("is already given on line " + earlier + ". Keep one of them.");
    }
    if (value.isObject()) {
      clips.put(key, value.object(this::readClipFields));
    } else {
      value.problem("must be an object like { \"frames\": [\"walk_0.gwart\"] }.");
    }
  }

  private AnimationClip readClipFields(JsonFields fields) {
    int millis = readMillis(fields, AnimationFormat.DEFAULT_MILLIS);
    JsonValue next = fields.get("next");
    JsonValue onceField = fields.get("once");
    boolean once = onceField.bool(next.isPresent());
    String follower = next.text("");
    if (next.isText()) {
      followers.add(next);
      if (!once) {
        onceField.problem("is false, so the clip loops and never reaches its \"next\".");
      }
    }
    JsonValue list = fields.get("frames").required();
    List<AnimationFrame> frames =
        list.oneOrMore().stream().map(frame -> readFrame(frame, millis)).toList();
    if (frames.isEmpty()) {
      if (list.isList()) {
        list.problem("is empty. A clip needs at least one frame.");
      }
      return AnimationClip.MISSING;
    }
    return new AnimationClip(frames, once, next.isText() ? follower : null);
  }

  private AnimationFrame readFrame(JsonValue frame, int millis) {
    if (!frame.isObject()) {
      return AnimationFrame.of(readPath(frame), millis);
    }
    return frame.object(fields ->
        new AnimationFrame(
            readPath(fields.get("art").required()),
            fields.get("frame").integer(0, Flipbook.MAX_FRAMES - 1, AnimationFrame.WHOLE),
            readMillis(fields, millis),
            fields.get("events").oneOrMore().stream().map(event -> event.text("")).toList(),
            fields.get("flipX").bool(false)));
  }

  private static int readMillis(JsonFields fields, int fallback) {
    return fields.get("ms").integer(1, AnimationFrame.MAX_MILLIS, fallback);
  }

  private String readPath(JsonValue value) {
    String relative = value.text("?");
    if (relative.isBlank()) {
      value.problem("is empty. Give the art's path from this file's folder.");
    }
    try {
      return AssetPath.resolve(file.name(), relative);
    } catch (BadFileException e) {
      value.problem(
          "is " + Spelling.quote(relative) + ", but " + e.problems().getFirst().message() + ".");
      return "";
    }
  }
}
