package dev.glyphweft.level;

import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.random.Pcg64;
import dev.glyphweft.world.TileMap;
import dev.glyphweft.world.WorldMap;
import java.util.List;

/**
 * A floor plan in tiles, walled all round, in which any floor can be reached from any other without
 * a diagonal step. The same arguments always give the same plan. It is immutable.
 */
public final class Level {
  private final Grid grid;
  private final List<Rect> rooms;
  private final Point entrance;
  private final Point exit;

  private Level(Grid grid, List<Rect> rooms) {
    this.grid = grid;
    this.rooms = List.copyOf(rooms);
    int any = 0;
    while (!grid.floor[any]) {
      any++;
    }
    int one = grid.farthestFrom(any);
    entrance = middleOfRoom(grid.point(one));
    Point other = grid.point(grid.farthestFrom(one));
    exit = middleOfRoom(other).equals(entrance) ? other : middleOfRoom(other);
  }

  /**
   * Returns rooms of 4 to 10 tiles a side, strewn about and joined by corridors with some loops.
   */
  public static Level rooms(int width, int height, long seed) {
    return rooms(width, height, seed, 4, 10);
  }

  /** Does the same with rooms whose sides are in a range. */
  public static Level rooms(int width, int height, long seed, int smallest, int largest) {
    if (smallest < 1 || largest < smallest) {
      throw new IllegalArgumentException(
          "Rooms cannot be " + smallest + " to " + largest + " tiles a side.");
    }
    Grid grid = new Grid(width, height);
    return new Level(grid, StrewnRooms.carve(grid, new Pcg64(seed), smallest, largest));
  }

  /**
   * Returns a building split in two again and again, with a room in each part of 8 tiles or more.
   */
  public static Level bsp(int width, int height, long seed) {
    return bsp(width, height, seed, 8);
  }

  /** Does the same with parts of at least {@code smallest} tiles a side, which is 4 or more. */
  public static Level bsp(int width, int height, long seed, int smallest) {
    if (smallest < 4) {
      throw new IllegalArgumentException("A part is at least 4 tiles a side, not " + smallest);
    }
    Grid grid = new Grid(width, height);
    return new Level(grid, SplitRooms.carve(grid, new Pcg64(seed), smallest));
  }

  /** Returns caves. */
  public static Level caves(int width, int height, long seed) {
    return caves(width, height, seed, 0.47);
  }

  /** Returns caves grown from a share of rock: 0.4 is wide open and 0.55 is mostly tunnels. */
  public static Level caves(int width, int height, long seed, double rock) {
    Grid grid = new Grid(width, height);
    Caves.carve(grid, new Pcg64(seed), rock);
    return new Level(grid, List.of());
  }

  /** Returns a maze with one way between any two places. Odd sizes fill it best. */
  public static Level maze(int width, int height, long seed) {
    return maze(width, height, seed, 0);
  }

  /** Returns a maze with a share of its dead ends, from 0 to 1, opened into loops. */
  public static Level maze(int width, int height, long seed, double loops) {
    Grid grid = new Grid(width, height);
    Maze.carve(grid, new Pcg64(seed), loops);
    return new Level(grid, List.of());
  }

  /** Returns its size. */
  public Size size() {
    return new Size(grid.width, grid.height);
  }

  /** Returns whether a tile is floor. All outside is wall. */
  public boolean isFloor(int x, int y) {
    return x >= 0 && y >= 0 && x < grid.width && y < grid.height && grid.floor[y * grid.width + x];
  }

  /** Returns its rooms. Caves and mazes have none. */
  public List<Rect> roomAreas() {
    return rooms;
  }

  /** Returns a floor tile at one end of a long way through. */
  public Point entrance() {
    return entrance;
  }

  /** Returns the floor tile at the other end. */
  public Point exit() {
    return exit;
  }

  /** Returns it as a map of two tile types, with the spawn points "entrance" and "exit". */
  public TileMap toMap(String floor, String wall) {
    return TileMap.of(toString())
        .tile('.', floor)
        .tile('#', wall)
        .spawn('<', floor, "entrance")
        .spawn('>', floor, "exit");
  }

  /**
   * Sets it into a world being played, with its top left on a tile, and removes the objects there.
   * These are changes like any others, so a save keeps them.
   */
  public void stamp(WorldMap map, int tileX, int tileY, String floor, String wall) {
    map.stamp(toMap(floor, wall), tileX, tileY);
  }

  /** Returns its rows: {@code #} wall, {@code .} floor, {@code <} entrance and {@code >} exit. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < grid.floor.length; i++) {
      text.append(grid.floor[i] ? '.' : '#').append((i + 1) % grid.width == 0 ? "\n" : "");
    }
    text.setCharAt(exit.y() * (grid.width + 1) + exit.x(), '>');
    text.setCharAt(entrance.y() * (grid.width + 1) + entrance.x(), '<');
    return text.toString();
  }

  private Point middleOfRoom(Point tile) {
    return rooms.stream()
        .filter(room -> rooms.size() > 1 && room.contains(tile.x(), tile.y()))
        .map(Grid::middle)
        .findFirst()
        .orElse(tile);
  }
}
