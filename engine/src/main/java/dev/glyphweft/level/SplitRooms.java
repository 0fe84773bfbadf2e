package dev.glyphweft.level;

import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.random.Pcg64;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Binary space partitioning: splits an area, and joins the halves where their rooms are nearest.
 */
final class SplitRooms {
  private final Grid grid;
  private final Pcg64 random;
  private final int smallest;
  private final List<Rect> rooms = new ArrayList<>();

  private SplitRooms(Grid grid, Pcg64 random, int smallest) {
    this.grid = grid;
    this.random = random;
    this.smallest = smallest;
  }

  static List<Rect> carve(Grid grid, Pcg64 random, int smallest) {
    SplitRooms carver = new SplitRooms(grid, random, smallest);
    carver.split(new Rect(0, 0, grid.width, grid.height));
    return carver.rooms;
  }

  private void split(Rect area) {
    boolean across = area.width() > area.height();
    int length = Math.max(area.width(), area.height());
    if (length / 2 < smallest) {
      furnish(area);
      return;
    }
    int margin = Math.max(smallest, length / 3);
    int cut = random.nextInt(margin, length - margin + 1);
    int first = rooms.size();
    split(new Rect(area.x(), area.y(), across ? cut : area.width(), across ? area.height() : cut));
    int second = rooms.size();
    split(
        across
            ? new Rect(area.x() + cut, area.y(), length - cut, area.height())
            : new Rect(area.x(), area.y() + cut, area.width(), length - cut));
    Point door =
        across
            ? new Point(area.x() + cut, area.y() + random.nextInt(area.height()))
            : new Point(area.x() + random.nextInt(area.width()), area.y() + cut);
    Rect one = nearest(first, second, door);
    grid.join(one, nearest(second, rooms.size(), Grid.middle(one)), random);
  }

  private void furnish(Rect area) {
    int width = random.nextInt(Math.ceilDiv(2 * (area.width() - 2), 3), area.width() - 1);
    int height = random.nextInt(Math.ceilDiv(2 * (area.height() - 2), 3), area.height() - 1);
    Rect room =
        new Rect(
            area.x() + random.nextInt(1, area.width() - width),
            area.y() + random.nextInt(1, area.height() - height),
            width,
            height);
    grid.carve(room);
    rooms.add(room);
  }

  private Rect nearest(int from, int to, Point target) {
    return Collections.min(
        rooms.subList(from, to),
        Comparator.comparingInt(room ->
            Math.abs(Grid.middle(room).x() - target.x())
                + Math.abs(Grid.middle(room).y() - target.y())));
  }
}
