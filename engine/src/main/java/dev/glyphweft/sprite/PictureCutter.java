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
    int margin = (int) Math.round(settings.margin * drawnAt);
    int spacing = (int) Math.round(settings.spacing * drawnAt);
    // With one more gap after the last frame, the frames are evenly spaced.
    int across = book.first().width() - 2 * margin + spacing;
    int down = book.first().height() - 2 * margin + spacing;
    Size cut =
        new Size(
            Math.max(1, across / grid.width() - spacing),
            Math.max(1, down / grid.height() - spacing));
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
        int x = margin + (int) ((long) (i % grid.width()) * across / grid.width());
        int y = margin + (int) ((long) (i / grid.width()) * down / grid.height());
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
    Size frame = settings.frameSize;
    Size asked = frame == null ? Objects.requireNonNullElse(settings.grid, new Size(1, 1)) : frame;
    int columns = count(whole.width(), asked.width());
    int rows = count(whole.height(), asked.height());
    if (columns == 0 || rows == 0) {
      boolean gaps = settings.margin + settings.spacing > 0;
      throw new BadFileException(
          name,
          "is "
              + whole
              + " pixels, which does not divide by the \""
              + (frame == null ? "frames" : "frameSize")
              + "\" of "
              + asked
              + (gaps ? " with the \"margin\" and \"spacing\"" : "")
              + " in its .import settings");
    }
    return new Size(columns, rows);
  }

  /** Returns how many frames lie along a side, or 0 if it does not divide as was asked. */
  private int count(int length, int asked) {
    int span = length - 2 * settings.margin + settings.spacing;
    int divisor = settings.frameSize == null ? asked : asked + settings.spacing;
    int count = settings.frameSize == null ? asked : span / divisor;
    boolean even = span % divisor == 0 || drawnAt != 1;
    return even && count > 0 && span / count > settings.spacing ? count : 0;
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
