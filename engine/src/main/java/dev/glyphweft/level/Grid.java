package dev.glyphweft.level;

import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.random.Pcg64;
import java.util.Arrays;
import java.util.List;

/** Floor and wall being carved. The outermost ring always stays wall. */
final class Grid {
  static final int MAX_SIDE = 4096;

  final int width;
  final int height;
  final boolean[] floor;

  /** What to add to an index to go up, right, down and left. */
  final int[] steps;

  Grid(int width, int height) {
    if (Math.min(width, height) < 5 || Math.max(width, height) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "A level is 5 to " + MAX_SIDE + " tiles a side, not " + width + "x" + height);
    }
    this.width = width;
    this.height = height;
    floor = new boolean[width * height];
    steps = new int[] {-width, 1, width, -1};
  }

  boolean isInner(int index) {
    int x = index % width;
    return x > 0 && x < width - 1 && index > width && index < floor.length - width;
  }

  Point point(int index) {
    return new Point(index % width, index / width);
  }

  void carve(Rect area) {
    for (int y = area.y(); y < area.bottom(); y++) {
      Arrays.fill(floor, y * width + area.x(), y * width + area.right(), true);
    }
  }

  /** Carves a corridor with one bend between the middles of two rooms. */
  void join(Rect one, Rect other, Pcg64 random) {
    Point from = middle(one);
    Point to = middle(other);
    Point bend = random.chance(0.5) ? new Point(from.x(), to.y()) : new Point(to.x(), from.y());
    for (Point end : List.of(from, to)) {
      carve(
          new Rect(
              Math.min(end.x(), bend.x()),
              Math.min(end.y(), bend.y()),
              Math.abs(end.x() - bend.x()) + 1,
              Math.abs(end.y() - bend.y()) + 1));
    }
  }

  /** Returns the floor tile that is the most steps from another. */
  int farthestFrom(int start) {
    boolean[] seen = new boolean[floor.length];
    int[] queue = new int[floor.length];
    return queue[flood(start, seen, queue) - 1];
  }

  /** Marks the floor that connects to a tile, lists it nearest first, and returns how much. */
  int flood(int start, boolean[] seen, int[] queue) {
    int count = 0;
    queue[count++] = start;
    seen[start] = true;
    for (int head = 0; head < count; head++) {
      for (int step : steps) {
        int next = queue[head] + step;
        if (floor[next] && !seen[next]) {
          seen[next] = true;
          queue[count++] = next;
        }
      }
    }
    return count;
  }

  static Point middle(Rect room) {
    return new Point(room.x() + room.width() / 2, room.y() + room.height() / 2);
  }
}
