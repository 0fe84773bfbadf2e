package dev.glyphweft.importers.aseprite;

import dev.glyphweft.anim.AnimationFrame;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.picture.PictureFiles;
import dev.glyphweft.sprite.PictureFormat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The JSON file that Aseprite exports beside a sprite sheet, with its frames as a hash or list. */
public final class AsepriteSheetFormat extends PictureFormat {
  private static final int FARTHEST = 1 << 16;
  private static final String LAST_NUMBER = "[0-9]{1,5}(?=[^0-9]*+$)";

  /** A frame's part of the sheet, and where that goes in the frame before it was trimmed. */
  private record Cut(Rect part, boolean rotated, Rect inFrame, Rect whole, int millis) {}

  private record Sheet(String image, List<Cut> cuts, Marks marks, int layers) {}

  /** Makes the format, as the asset store does. */
  public AsepriteSheetFormat() {
    super("Aseprite sheet", "json");
  }

  @Override
  public boolean recognises(AssetFile file) {
    String text = file.text().text();
    // A file that was cut short has lost its "meta", which comes last.
    return text.contains("\"frames\"") && (text.contains("\"meta\"") || text.contains("\"frame\""));
  }

  @Override
  protected Flipbook decode(AssetFile file, double scale) {
    Sheet sheet = JsonValue.read(file.text(), fields -> readSheet(file.path(), fields));
    int width = sheet.cuts().stream().mapToInt(cut -> cut.whole().width()).max().orElse(0);
    int height = sheet.cuts().stream().mapToInt(cut -> cut.whole().height()).max().orElse(0);
    Flipbook.requireSize(file.path(), width, height, sheet.cuts().size());
    // Exports from the command line name the picture by its whole path on that machine.
    AssetFile image =
        file.sibling(sheet.image().replaceFirst("^([/\\\\]|[A-Za-z]:)(.*[/\\\\])?", ""));
    Picture pixels = PictureFiles.decode(image.path(), image.bytes()).first();
    List<Flipbook.Frame> frames = new ArrayList<>();
    for (Cut cut : sheet.cuts()) {
      Rect part = cut.part();
      Rect stored =
          cut.rotated() ? new Rect(part.x(), part.y(), part.height(), part.width()) : part;
      if (stored.right() > pixels.width() || stored.bottom() > pixels.height()) {
        throw new BadFileException(
            file.path(),
            "frame " + frames.size() + " lies outside " + image.path() + ". Export both again.");
      }
      Picture frame = new Picture(width, height);
      Picture trimmed = pixels.crop(stored).flipped(cut.rotated(), false, cut.rotated());
      frame.draw(trimmed, cut.inFrame().x(), cut.inFrame().y());
      frames.add(new Flipbook.Frame(frame, cut.millis()));
    }
    return sheet.marks().apply(frames, sheet.layers());
  }

  private static Sheet readSheet(String name, JsonFields fields) {
    JsonValue frames = fields.get("frames");
    JsonValue meta = fields.get("meta");
    if (!meta.isObject() || !frames.isPresent()) {
      throw new BadFileException(
          name, "is not an Aseprite sheet, which has \"frames\" and \"meta\"");
    }
    Collection<JsonValue> all = frames.isList() ? frames.list() : inOrder(frames.entries());
    List<Cut> cuts = all.stream().map(AsepriteSheetFormat::readCut).toList();
    Marks marks = new Marks(name, cuts.size());
    meta.field("frameTags").list().forEach(tag -> readTag(tag, cuts.size(), marks));
    meta.field("slices").list().forEach(slice -> readSlice(slice, marks));
    int layers = Math.max(1, meta.field("layers").list().size());
    return new Sheet(meta.field("image").required().text(""), cuts, marks, layers);
  }

  /** Tools that sort keys put frame 10 before frame 2, so names that only count are put right. */
  private static Collection<JsonValue> inOrder(Map<String, JsonValue> frames) {
    if (frames.keySet().stream().map(name -> name.replaceFirst(LAST_NUMBER, "")).distinct().count()
        > 1) {
      return frames.values();
    }
    Map<String, JsonValue> counted =
        new TreeMap<>(
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
    counted.putAll(frames);
    return counted.values();
  }

  private static Cut readCut(JsonValue frame) {
    Rect none = new Rect(0, 0, 0, 0);
    Rect part = readRect(frame.field("frame").required(), 0, none);
    Rect whole = readRect(frame.field("sourceSize"), 0, part);
    if (part.width() > whole.width() || part.height() > whole.height()) {
      frame.problem("is larger than its \"sourceSize\". Export it without inner padding.");
    }
    return new Cut(
        part,
        frame.field("rotated").bool(false),
        readRect(frame.field("spriteSourceSize"), -FARTHEST, none),
        whole,
        frame.field("duration").integer(1, AnimationFrame.MAX_MILLIS, Flipbook.DEFAULT_MILLIS));
  }

  private static void readTag(JsonValue tag, int frameCount, Marks marks) {
    JsonValue repeat = tag.field("repeat");
    // Aseprite writes this number as text.
    boolean spelled = repeat.isText() && repeat.text("").matches("[0-9]{1,5}");
    marks.addTag(
        tag.field("name").required().text(""),
        tag.field("from").required().integer(0, frameCount - 1, 0),
        tag.field("to").required().integer(0, frameCount - 1, 0),
        tag.field("direction").choice(Marks.Order.FORWARD),
        spelled ? Integer.parseInt(repeat.text("")) : repeat.integer(0, FARTHEST, 0));
  }

  private static void readSlice(JsonValue slice, Marks marks) {
    for (JsonValue key : slice.field("keys").list()) {
      Rect none = new Rect(0, 0, 0, 0);
      Rect pivot = readRect(key.field("pivot"), -FARTHEST, none);
      marks.addSlice(
          slice.field("name").required().text(""),
          key.field("frame").integer(0, FARTHEST, 0),
          readRect(key.field("bounds").required(), -FARTHEST, none),
          key.field("pivot").isPresent() ? new Point(pivot.x(), pivot.y()) : null);
    }
  }

  private static Rect readRect(JsonValue value, int least, Rect fallback) {
    return new Rect(
        value.field("x").integer(least, FARTHEST, fallback.x()),
        value.field("y").integer(least, FARTHEST, fallback.y()),
        value.field("w").integer(0, FARTHEST, fallback.width()),
        value.field("h").integer(0, FARTHEST, fallback.height()));
  }
}
