package dev.glyphweft.level;

import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.random.Pcg64;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Drops rooms where they fit, and joins each to the nearest of those before it. */
final class StrewnRooms {
  private static final double LOOP_CHANCE = 0.2;

  private StrewnRooms() {}

  static List<Rect> carve(Grid grid, Pcg64 random, int smallest, int largest) {
    List<Rect> rooms = new ArrayList<>();
    int mean = smallest + (largest - smallest) / 2;
    for (long tries = Math.max(8, 4L * grid.floor.length / (mean + 2L) / (mean + 2L));
        tries > 0;
        tries--) {
      int width = Math.min(grid.width - 2, smallest + random.nextInt(largest - smallest + 1));
      int height = Math.min(grid.height - 2, smallest + random.nextInt(largest - smallest + 1));
      Rect room =
          new Rect(
              random.nextInt(1, grid.width - width),
              random.nextInt(1, grid.height - height),
              width,
              height);
      if (isClear(grid, room)) {
        grid.carve(room);
        rooms.add(room);
      }
    }
    rooms.sort(Comparator.comparingInt(room -> Grid.middle(room).x()));
    for (int i = 1; i < rooms.size(); i++) {
      int nearest = nearestBefore(rooms, i, -1);
      grid.join(rooms.get(i), rooms.get(nearest), random);
      if (i > 1 && random.chance(LOOP_CHANCE)) {
        grid.join(rooms.get(i), rooms.get(nearestBefore(rooms, i, nearest)), random);
      }
    }
    return rooms;
  }

  /** Rooms keep three tiles apart, which leaves space for a corridor between their walls. */
  private static boolean isClear(Grid grid, Rect room) {
    for (int y = Math.max(0, room.y() - 3); y < Math.min(grid.height, room.bottom() + 3); y++) {
      for (int x = Math.max(0, room.x() - 3); x < Math.min(grid.width, room.right() + 3); x++) {
        if (grid.floor[y * grid.width + x]) {
          return false;
        }
      }
    }
    return true;
  }

  private static int nearestBefore(List<Rect> rooms, int index, int except) {
    Point own = Grid.middle(rooms.get(index));
    int nearest = 0;
    int least = Integer.MAX_VALUE;
    for (int i = index - 1; i >= 0 && own.x() - Grid.middle(rooms.get(i)).x() < least; i--) {
      Point other = Grid.middle(rooms.get(i));
      int distance = own.x() - other.x() + Math.abs(own.y() - other.y());
      if (distance < least && i != except) {
        nearest = i;
        least = distance;
      }
    }
    return nearest;
  }
}
