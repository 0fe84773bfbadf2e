package dev.glyphweft.sprite;

import dev.glyphweft.anim.AnimationFrame;
import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.anim.Direction;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.ImportFiles;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Flipbook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a picture's {@code .import} files say. Positions and sizes are in its own pixels. */
final class PictureImport {
  private static final int FARTHEST = 1 << 15;

  /** The places that a pivot can be given by name. */
  enum Anchor {
    TOP_LEFT,
    TOP,
    CENTRE,
    BOTTOM;

    Point in(int width, int height) {
      return switch (this) {
        case TOP_LEFT -> Point.ZERO;
        case TOP -> new Point(width / 2, 0);
        case CENTRE -> new Point(width / 2, height / 2);
        case BOTTOM -> new Point(width / 2, height - 1);
      };
    }
  }

  /** A clip, and how long each of its frames shows, or 0 to leave that to them. */
  record Clip(Flipbook.Tag tag, int millis) {}

  /** Where a frame is named, which can be checked only against the picture. */
  record Mention(int frame, String file, int line) {}

  double scale = 1;
  @Nullable Boolean smooth;
  @Nullable Rgb colourKey;
  boolean keyFromCorner;
  @Nullable Size grid;
  @Nullable Size frameSize;
  int margin;
  int spacing;
  @Nullable Anchor anchor;
  @Nullable Point pivot;
  final SortedMap<String, Point> sockets = new TreeMap<>();
  boolean glow;
  boolean blocks;

  /** How long each frame shows, or 0 to leave that to the picture. */
  int millis;

  @Nullable Direction facing;
  final Map<ClipKey, Clip> clips = new LinkedHashMap<>();
  final Map<Integer, List<String>> events = new TreeMap<>();
  final List<Mention> mentions = new ArrayList<>();

  private PictureImport() {}

  static PictureImport of(AssetFile picture) {
    PictureImport settings = new PictureImport();
    ImportFiles.read(picture, ImportFiles.Kind.PICTURE, settings::read);
    return settings;
  }

  private void read(String file, JsonFields fields) {
    scale = fields.get("scale").number(0.01, 64, scale);
    JsonValue smoothing = fields.get("smooth");
    smooth = smoothing.isPresent() ? Boolean.valueOf(smoothing.bool(false)) : smooth;
    readColourKey(fields.get("colourKey"));
    readFrames(fields.get("frames"), fields.get("frameSize"));
    margin = fields.get("margin").integer(0, FARTHEST, margin);
    spacing = fields.get("spacing").integer(0, FARTHEST, spacing);
    readPivot(fields.get("pivot"));
    fields.get("sockets").entries().forEach((name, value) -> sockets.put(name, readPixel(value)));
    glow = fields.get("glow").bool(glow);
    blocks = fields.get("blocks").bool(blocks);
    millis = fields.get("ms").integer(1, AnimationFrame.MAX_MILLIS, millis);
    JsonValue side = fields.get("facing");
    facing = side.isPresent() ? side.choice(Direction.RIGHT) : facing;
    fields
        .get("clips")
        .entries()
        .forEach((name, value) ->
            ClipKey.read(name, value).ifPresent(key -> readClip(file, key, value)));
    fields.get("events").entries().forEach((frame, names) -> readEvents(file, frame, names));
  }

  private void readColourKey(JsonValue field) {
    if (field.isPresent()) {
      String text = field.text("none").strip();
      keyFromCorner = text.equalsIgnoreCase("corner");
      colourKey = Rgb.parse(text).orElse(null);
      if (colourKey == null && !keyFromCorner && !text.equalsIgnoreCase("none")) {
        field.problem("must be a colour like \"#FF00FF\", \"corner\" or \"none\".");
      }
    }
  }

  private void readFrames(JsonValue count, JsonValue size) {
    Size one = new Size(1, 1);
    if (count.isPresent() && size.isPresent()) {
      size.problem("and \"frames\" both say how to cut the picture. Keep one of them.");
    } else if (count.isPresent()) {
      frameSize = null;
      grid =
          count.isList()
              ? count.size(1, FARTHEST, one)
              : new Size(count.integer(1, FARTHEST, 1), 1);
    } else if (size.isPresent()) {
      grid = null;
      frameSize = size.size(1, FARTHEST, one);
    }
  }

  private void readPivot(JsonValue field) {
    if (field.isPresent()) {
      anchor = field.isText() ? field.choice(Anchor.TOP_LEFT) : null;
      pivot = field.isText() ? null : readPixel(field);
    }
  }

  private static Point readPixel(JsonValue value) {
    return value.point(-FARTHEST, FARTHEST, Point.ZERO);
  }

  private void readEvents(String file, String frame, JsonValue names) {
    if (frame.matches("[0-9]{1,5}")) {
      mentions.add(new Mention(Integer.parseInt(frame), file, names.line()));
      events.put(
          Integer.valueOf(frame), names.oneOrMore().stream().map(name -> name.text("")).toList());
    } else {
      names.problem("must be named by the number of a frame, from 0.");
    }
  }

  private void readClip(String file, ClipKey key, JsonValue value) {
    clips.put(
        key,
        value.object(fields -> {
          int from = fields.get("from").required().integer(0, Flipbook.MAX_FRAMES - 1, 0);
          int to = fields.get("to").integer(0, Flipbook.MAX_FRAMES - 1, from);
          mentions.add(new Mention(Math.max(from, to), file, value.line()));
          boolean once = fields.get("once").bool(false);
          return new Clip(
              new Flipbook.Tag(key.toString(), Flipbook.Tag.run(from, to), once),
              fields.get("ms").integer(1, AnimationFrame.MAX_MILLIS, 0));
        }));
  }
}
