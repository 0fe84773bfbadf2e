package dev.glyphweft.picture;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Point;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that a picture file holds: one frame or many of the same size, and what its maker marked.
 *
 * @param frames at least one frame
 * @param tags the named runs of frames
 * @param layers how many layers the file has, which the frames show merged
 * @param pivot the pixel that lands where the picture is drawn, if one is marked
 */
public record Flipbook(List<Frame> frames, List<Tag> tags, int layers, @Nullable Point pivot) {
  /** How long a frame shows if its file does not say. */
  public static final int DEFAULT_MILLIS = 100;

  /** The most frames that one file may have. */
  public static final int MAX_FRAMES = 1 << 16;

  /** A picture, how long it shows, and the named pixels where other things attach. */
  public record Frame(Picture picture, int millis, SortedMap<String, Point> sockets) {
    /** Makes a frame with no sockets. */
    public Frame(Picture picture, int millis) {
      this(picture, millis, Collections.emptySortedMap());
    }
  }

  /** A named run of frames, by their numbers from 0 in the order that they play. */
  public record Tag(String name, List<Integer> frames, boolean once) {
    /** Returns the numbers from one frame to another, both included, upwards or downwards. */
    public static List<Integer> run(int from, int to) {
      return IntStream.rangeClosed(0, Math.abs(to - from))
          .mapToObj(step -> from + step * Integer.signum(to - from))
          .toList();
    }
  }

  /** Makes one with one layer and nothing marked. */
  public static Flipbook of(List<Frame> frames) {
    return new Flipbook(frames, List.of(), 1, null);
  }

  /** Makes one of a still picture. */
  public static Flipbook of(Picture picture) {
    return of(List.of(new Frame(picture, DEFAULT_MILLIS)));
  }

  /**
   * Checks what a file declares, before any memory is taken for it.
   *
   * @throws BadFileException if there are no pixels, or too many over all the frames
   */
  public static void requireSize(String name, long width, long height, long frames) {
    String size =
        width + "x" + height + " pixels" + (frames == 1 ? "" : " in " + frames + " frames");
    if (width < 1 || height < 1 || frames < 1) {
      throw new BadFileException(name, "is empty: it has " + size);
    }
    if (frames > MAX_FRAMES) {
      throw new BadFileException(name, "has " + frames + " frames; the limit is " + MAX_FRAMES);
    }
    if ((double) width * height * frames > Picture.MAX_PIXELS) {
      throw new BadFileException(
          name, "has " + size + "; the limit is " + Picture.MAX_PIXELS + " pixels in all");
    }
  }

  /** Returns the first frame's picture. */
  public Picture first() {
    return frames.getFirst().picture();
  }
}
