package dev.glyphweft.sprite;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Flipbook.Frame;
import dev.glyphweft.picture.Flipbook.Tag;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Applies a picture's settings to what was decoded: keys it, cuts it into frames and scales them.
 */
final class PictureCutter {
  private final String name;
  private final PictureImport settings;

  /** The scale that the decoder has applied already. */
  private final double drawnAt;

  PictureCutter(String name, PictureImport settings, double drawnAt) {
    this.name = name;
    this.settings = settings;
    this.drawnAt = drawnAt;
  }

  Flipbook apply(Flipbook book) {
    Size grid = grid(book.first());
    Size cut = new Size(book.first().width() / grid.width(), book.first().height() / grid.height());
    int width = scaled(cut.width());
    int height = scaled(cut.height());
    int each = grid.width() * grid.height();
    Flipbook.requireSize(name, width, height, (long) each * book.frames().size());
    boolean smooth =
        Objects.requireNonNullElse(settings.smooth, settings.scale != Math.rint(settings.scale));
    List<Frame> frames = new ArrayList<>();
    for (Frame frame : book.frames()) {
      key(frame.picture(), settings);
      SortedMap<String, Point> sockets = new TreeMap<>(frame.sockets());
      sockets.putAll(settings.sockets);
      sockets.replaceAll((_, socket) -> scaled(socket));
      for (int i = 0; i < each; i++) {
        int x = (int) ((long) (i % grid.width()) * frame.picture().width() / grid.width());
        int y = (int) ((long) (i / grid.width()) * frame.picture().height() / grid.height());
        Picture part = frame.picture().crop(new Rect(x, y, cut.width(), cut.height()));
        frames.add(
            new Frame(
                width == cut.width() && height == cut.height()
                    ? part
                    : part.resized(width, height, smooth),
                settings.millis == 0 ? frame.millis() : settings.millis,
                sockets));
      }
    }
    List<Tag> tags = tags(each == 1 ? book.tags() : List.of(), frames.size());
    return new Flipbook(frames, tags, book.layers(), pivot(book, width, height));
  }

  /** Clears every pixel that has the key's colour. */
  static void key(Picture picture, PictureImport settings) {
    Rgb key = settings.keyFromCorner ? new Rgb(picture.get(0, 0)) : settings.colourKey;
    // The corner of a picture that is clear already holds any colour, often the outline's black.
    if (key != null && key.alpha() != 0) {
      int[] pixels = picture.pixels();
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] = (pixels[i] ^ key.argb()) << 8 == 0 ? 0 : pixels[i];
      }
    }
  }

  private Size grid(Picture picture) {
    Size whole =
        new Size(
            (int) Math.max(1, Math.round(picture.width() / drawnAt)),
            (int) Math.max(1, Math.round(picture.height() / drawnAt)));
    Size divisor = settings.frameSize == null ? settings.grid : settings.frameSize;
    if (divisor == null) {
      return new Size(1, 1);
    }
    boolean even = whole.width() % divisor.width() == 0 && whole.height() % divisor.height() == 0;
    if (!divisor.fitsIn(whole) || (!even && drawnAt == 1)) {
      throw new BadFileException(
          name,
          "is "
              + whole
              + " pixels, which does not divide by the \""
              + (settings.frameSize == null ? "frames" : "frameSize")
              + "\" of "
              + divisor
              + " in its .import settings");
    }
    return settings.frameSize == null
        ? divisor
        : new Size(whole.width() / divisor.width(), whole.height() / divisor.height());
  }

  private List<Tag> tags(List<Tag> own, int frameCount) {
    for (PictureImport.Mention mention : settings.mentions) {
      if (mention.frame() >= frameCount) {
        throw new BadFileException(
            mention.file(),
            mention.line(),
            "there is no frame "
                + mention.frame()
                + ": the frames of "
                + name
                + " are 0 to "
                + (frameCount - 1)
                + ".");
      }
    }
    List<Tag> tags = new ArrayList<>();
    settings.clips.values().forEach(clip -> tags.add(clip.tag()));
    tags.addAll(own);
    return tags;
  }

  private @Nullable Point pivot(Flipbook book, int width, int height) {
    if (settings.anchor != null) {
      return settings.anchor.in(width, height);
    }
    Point marked = settings.pivot == null ? book.pivot() : settings.pivot;
    return marked == null ? null : scaled(marked);
  }

  private int scaled(int length) {
    return Math.clamp(Math.round(length * settings.scale / drawnAt), 1, Integer.MAX_VALUE);
  }

  private Point scaled(Point pixel) {
    return new Point(
        (int) Math.floor((pixel.x() + 0.5) * settings.scale),
        (int) Math.floor((pixel.y() + 0.5) * settings.scale));
  }
}
