package dev.glyphweft.sprite;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.anim.AnimationClip;
import dev.glyphweft.anim.AnimationFrame;
import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.anim.Direction;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Flipbook.Tag;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Makes art and clips of a picture's frames. */
final class Sprites {
  /** The name of the one clip of a picture that names none. */
  private static final String ONLY_CLIP = "default";

  private Sprites() {}

  static GlyphArt art(AssetFile file, Flipbook book, int index, PictureImport settings) {
    CellFont font = file.store().font();
    Size cell = font.cell();
    Picture frame = book.frames().get(index).picture();
    Point pivot = Objects.requireNonNullElse(book.pivot(), Point.ZERO);
    // Art flips about the middle of its pivot cell, so that is where a marked pixel must be.
    int margin = pivot.x() == 0 ? 0 : Math.floorMod(cell.width() / 2 - pivot.x(), cell.width());
    Size size = new Size(frame.width() + margin, frame.height());
    if (!size.fitsIn(cell.times(GlyphArt.MAX_SIDE))) {
      throw new BadFileException(
          file.path(),
          "is past the limit of "
              + GlyphArt.MAX_SIDE
              + " cells a side. Give a smaller \"scale\" in its .import file.");
    }
    Map<String, Point> sockets = new TreeMap<>(book.frames().get(index).sockets());
    sockets.replaceAll((_, socket) -> cellOf(socket.plus(margin, 0), cell));
    GlyphFitter fitter = settings.blocks ? GlyphFitter.withBlocks(font) : GlyphFitter.of(font);
    return GlyphArt.fit(
            frame.crop(new Rect(-margin, 0, size.width(), size.height())),
            font,
            fitter,
            settings.glow)
        .withPivot(cellOf(pivot.plus(margin, 0), cell))
        .withSockets(sockets);
  }

  static AnimationSet animation(String path, Flipbook book, PictureImport settings) {
    List<Tag> tags =
        book.tags().isEmpty()
            ? List.of(new Tag(ONLY_CLIP, Tag.run(0, book.frames().size() - 1), false))
            : book.tags();
    Map<ClipKey, AnimationClip> clips = new LinkedHashMap<>();
    for (Tag tag : tags) {
      ClipKey key = keyOf(tag.name());
      PictureImport.Clip written = settings.clips.get(key);
      List<AnimationFrame> frames = new ArrayList<>();
      for (int index : tag.frames()) {
        boolean own = written == null || written.millis() == 0;
        int millis = own ? book.frames().get(index).millis() : requireNonNull(written).millis();
        List<String> events = settings.events.getOrDefault(index, List.of());
        frames.add(new AnimationFrame(path, index, millis, events, false));
      }
      Direction facing = key.equals(ClipKey.of(key.name())) ? settings.facing : null;
      clips.putIfAbsent(
          facing == null ? key : ClipKey.of(key.name(), facing),
          tag.once() ? AnimationClip.once(frames) : AnimationClip.loop(frames));
    }
    return new AnimationSet(path, clips, List.of());
  }

  /** Other tools allow any name, so one that is no key here is kept as nearly as it can be. */
  private static ClipKey keyOf(String tag) {
    try {
      return ClipKey.parse(tag);
    } catch (IllegalArgumentException _) {
      return ClipKey.of(tag.isBlank() ? ONLY_CLIP : tag.replace('.', '_'));
    }
  }

  private static Point cellOf(Point pixel, Size cell) {
    return new Point(
        Math.floorDiv(pixel.x(), cell.width()), Math.floorDiv(pixel.y(), cell.height()));
  }
}
