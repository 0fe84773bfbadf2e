package dev.glyphweft.importers.aseprite;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.picture.Flipbook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tags and slices, which mean the same in Aseprite's own files and in its sheets. */
final class Marks {
  /** The name of the slice that marks the pivot. Every other slice is a socket. */
  private static final String PIVOT = "pivot";

  /** The most frames that all the tags may play, and the most sockets over all the frames. */
  private static final int MOST = 1 << 20;

  /** The orders that a tag plays its frames in, as files number them. */
  enum Order {
    FORWARD,
    REVERSE,
    PINGPONG,
    PINGPONG_REVERSE
  }

  private final String name;
  private final int frameCount;
  private final List<Flipbook.Tag> tags = new ArrayList<>();

  /** For each slice, where it is from some frame on, or nothing while it is hidden. */
  private final Map<String, TreeMap<Integer, Optional<Point>>> slices = new TreeMap<>();

  private long played;

  Marks(String name, int frameCount) {
    this.name = name;
    this.frameCount = frameCount;
  }

  /** Adds a tag that stops after so many passes from end to end, or loops if that is 0. */
  void addTag(String title, int from, int to, Order order, int passes) {
    boolean backwards = order == Order.REVERSE || order == Order.PINGPONG_REVERSE;
    boolean bounces = from != to && (order == Order.PINGPONG || order == Order.PINGPONG_REVERSE);
    List<Integer> pass = backwards ? Flipbook.Tag.run(to, from) : Flipbook.Tag.run(from, to);
    int count = passes > 0 ? passes : bounces ? 2 : 1;
    played += (long) count * pass.size();
    requireFew(played, "frames in its tags");
    List<Integer> frames = new ArrayList<>(pass);
    for (int i = 1; i < count; i++) {
      // A bounce shows the frame where it turns only once.
      pass = bounces ? pass.reversed() : pass;
      frames.addAll(pass.subList(bounces ? 1 : 0, pass.size()));
    }
    if (bounces && passes == 0) {
      frames.removeLast();
    }
    tags.add(new Flipbook.Tag(title, List.copyOf(frames), passes > 0));
  }

  /** Adds a slice's place from one frame on. It marks its own pivot, or else its middle. */
  void addSlice(String title, int frame, Rect bounds, @Nullable Point pivot) {
    Point inside = pivot == null ? new Point(bounds.width() / 2, bounds.height() / 2) : pivot;
    Point marked = inside.plus(bounds.x(), bounds.y());
    if (Math.max(Math.abs((long) marked.x()), Math.abs((long) marked.y())) > Character.MAX_VALUE) {
      throw new BadFileException(
          name, "has the slice " + Spelling.quote(title) + " far outside the picture");
    }
    slices
        .computeIfAbsent(title.equalsIgnoreCase(PIVOT) ? PIVOT : title, _ -> new TreeMap<>())
        .put(frame, bounds.isEmpty() ? Optional.empty() : Optional.of(marked));
    requireFew((long) slices.size() * frameCount, "slices over all its frames");
  }

  Flipbook apply(List<Flipbook.Frame> frames, int layers) {
    Point pivot = null;
    List<Flipbook.Frame> marked = new ArrayList<>();
    for (Flipbook.Frame frame : frames) {
      SortedMap<String, Point> sockets = new TreeMap<>();
      slices.forEach((title, keys) ->
          Optional.ofNullable(keys.floorEntry(marked.size()))
              .flatMap(Map.Entry::getValue)
              .ifPresent(place -> sockets.put(title, place)));
      Point own = sockets.remove(PIVOT);
      pivot = pivot == null ? own : pivot;
      marked.add(new Flipbook.Frame(frame.picture(), frame.millis(), sockets));
    }
    return new Flipbook(marked, tags, layers, pivot);
  }

  private void requireFew(long count, String what) {
    if (count > MOST) {
      throw new BadFileException(name, "is past the limit of " + MOST + " " + what);
    }
  }
}
