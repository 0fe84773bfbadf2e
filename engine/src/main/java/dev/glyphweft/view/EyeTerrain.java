package dev.glyphweft.view;

import dev.glyphweft.ground.WorldRenderer;
import dev.glyphweft.math.Size;
import dev.glyphweft.world.WorldMap;
import java.util.Arrays;

/**
 * Walls, floors and ceilings from inside the world. One ray for each column finds, nearest first,
 * which surface owns each cell; the cells are then painted row by row, as they lie in memory.
 */
final class EyeTerrain implements Terrain {
  /** The owner of a cell that shows the ground or the sky. */
  private static final int NOBODY = 0;

  /** One column of one wall. Cells that it owns hold its place in the list, from 1. */
  private static final class Strip {
    final Brush brush;
    int u;
    int topV;
    int stepV;
    float depth;

    Strip(TileLooks looks) {
      brush = new Brush(looks);
    }
  }

  private final WorldMap map;
  private final TileLooks looks;
  private final PerspectiveCamera camera;
  private final LevelPainter levels;
  private final BuiltArea built;
  private Strip[] strips = new Strip[0];
  private int stripCount;

  /**
   * For each cell: nobody, a strip, or -1 - 2 id for a tile's top and -2 - 2 id for its ceiling.
   */
  private int[] owners = new int[0];

  // The horizon in rows, and how many rows tall one pixel is at a depth of one.
  private double horizon;
  private double rowsPerPixel;

  // In the column being cast, only rows from `high` up to `low` are still open.
  private int high;
  private int low;

  EyeTerrain(WorldRenderer ground, TileLooks looks, PerspectiveCamera camera) {
    map = ground.map();
    this.looks = looks;
    this.camera = camera;
    built = new BuiltArea(map, looks);
    levels = new LevelPainter(ground, looks, camera);
  }

  @Override
  public void draw(Frame frame) {
    boolean anyBuilt = built.find(levels.begin(frame));
    if (owners.length != frame.depths.length) {
      owners = new int[frame.depths.length];
    }
    horizon = (camera.anchorY + camera.horizonY() - frame.top) / frame.cellHeight;
    rowsPerPixel = camera.focal / frame.cellHeight;
    stripCount = 0;
    if (anyBuilt) {
      Arrays.fill(owners, NOBODY);
      for (int column = 0; column < frame.columns; column++) {
        cast(frame, column);
      }
    }
    for (int row = frame.rows - 1; row >= 0; row--) {
      if (anyBuilt) {
        paintRow(frame, row);
      } else {
        levels.paintGround(frame, row, 0, frame.columns);
      }
    }
  }

  private void cast(Frame frame, int column) {
    Size size = map.tileSize();
    double sideways = camera.sideways(frame, column);
    double rayX = camera.forwardX - sideways * camera.forwardY;
    double rayY = camera.forwardY + sideways * camera.forwardX;
    int x = map.tileX(camera.eyeX + rayX * 1e-3);
    int y = map.tileY(camera.eyeY + rayY * 1e-3);
    int stepX = rayX < 0 ? -1 : 1;
    int stepY = rayY < 0 ? -1 : 1;
    double strideX = size.width() / Math.abs(rayX);
    double strideY = size.height() / Math.abs(rayY);
    double nextX = toBorder((x + (rayX < 0 ? 0.0 : 1)) * size.width() - camera.eyeX, rayX);
    double nextY = toBorder((y + (rayY < 0 ? 0.0 : 1)) * size.height() - camera.eyeY, rayY);
    double ceiling = map.camera().ceiling();
    boolean ceilings = looks.anyRoofed && camera.eyeHeight < ceiling;
    double tallest = ceilings ? Math.max(looks.tallest, ceiling) : looks.tallest;
    double outX = (rayX < 0 ? built.left : built.right + 1.0) * size.width() - camera.eyeX;
    double outY = (rayY < 0 ? built.top : built.bottom + 1.0) * size.height() - camera.eyeY;
    double end = Math.min(camera.far, Math.min(toBorder(outX, rayX), toBorder(outY, rayY)));
    high = 0;
    low = frame.rows;
    int before = map.tileId(x, y);
    int tile = before;
    boolean crossedX = false;
    double depth = 1e-3;
    while (true) {
      double exit = nextX < nextY ? nextX : nextY;
      float height = looks.heights[tile];
      if (height > 0 || (ceilings && looks.roofed[tile])) {
        if (height > looks.heights[before]) {
          addFace(frame, column, tile, before, depth, crossedX, rayX, rayY);
        }
        if (height > 0 && height < camera.eyeHeight) {
          claimUpTo(
              frame,
              column,
              rowOf(frame, height, exit),
              rowOf(frame, height, depth),
              -1 - 2 * tile);
        }
        if (ceilings && looks.roofed[tile] && height < ceiling) {
          addCeiling(
              frame, column, rowOf(frame, ceiling, depth), rowOf(frame, ceiling, exit), tile);
        }
        double highestLeft = tallest > camera.eyeHeight ? exit : camera.far;
        if (low <= Math.max(high, rowOf(frame, tallest, highestLeft))) {
          return;
        }
      }
      if (exit >= end) {
        return;
      }
      depth = Math.max(exit, 1e-3);
      crossedX = nextX < nextY;
      if (crossedX) {
        x += stepX;
        nextX += strideX;
      } else {
        y += stepY;
        nextY += strideY;
      }
      before = tile;
      tile = map.tileId(x, y);
    }
  }

  private static double toBorder(double gap, double ray) {
    return ray == 0 ? Double.POSITIVE_INFINITY : gap / ray;
  }

  private int rowOf(Frame frame, double height, double depth) {
    double row = horizon + (camera.eyeHeight - height) * rowsPerPixel / depth;
    return Math.clamp((long) Math.ceil(row - 0.5), 0, frame.rows);
  }

  private void addFace(
      Frame frame,
      int column,
      int tile,
      int before,
      double depth,
      boolean crossedX,
      double rayX,
      double rayY) {
    double height = looks.heights[tile];
    int from = rowOf(frame, height, depth);
    if (from >= low) {
      return;
    }
    if (stripCount == strips.length) {
      Strip[] old = strips;
      strips = new Strip[2 * old.length + 4 * frame.columns];
      Arrays.setAll(strips, i -> i < old.length ? old[i] : new Strip(looks));
    }
    Strip strip = strips[stripCount++];
    Texture face = looks.face(tile);
    double step = depth / camera.focal;
    // Each face reads from left to right for someone in front of it.
    double along =
        crossedX
            ? Math.signum(rayX) * (camera.eyeY + rayY * depth)
            : -Math.signum(rayY) * (camera.eyeX + rayX * depth);
    double belowTop = height - camera.eyeHeight + (from + 0.5 - horizon) * step * frame.cellHeight;
    strip.u = face.across(along);
    strip.stepV = face.down(step * frame.cellHeight);
    strip.topV = face.down(belowTop) - from * strip.stepV;
    strip.depth = (float) depth;
    strip.brush.load(face, step / Math.abs(crossedX ? rayX : rayY), step, false);
    strip.brush.mark(
        crossedX ? Brush.SIDE_SHADE : rayY > 0 ? Brush.BACK_SHADE : 0,
        CellRecord.WALL | (looks.surfaces[before] & CellRecord.COVERED),
        tile);
    claimUpTo(frame, column, from, rowOf(frame, 0, depth), stripCount);
  }

  /** Claims rows for something that stands on the ground, and so hides all below it. */
  private void claimUpTo(Frame frame, int column, int from, int to, int owner) {
    claim(frame, column, from, to, owner);
    low = Math.min(low, from);
  }

  private void addCeiling(Frame frame, int column, int from, int to, int tile) {
    claim(frame, column, from, to, -2 - 2 * tile);
    if (from <= high) {
      high = Math.max(high, to);
    }
  }

  private void claim(Frame frame, int column, int from, int to, int owner) {
    int end = Math.min(to, low) * frame.columns;
    for (int at = Math.max(from, high) * frame.columns + column; at < end; at += frame.columns) {
      if (owners[at] == NOBODY) {
        owners[at] = owner;
      }
    }
  }

  private void paintRow(Frame frame, int row) {
    int first = row * frame.columns;
    for (int column = 0; column < frame.columns; ) {
      int owner = owners[first + column];
      if (owner > 0) {
        column = paintWalls(frame, row, column);
        continue;
      }
      int from = column;
      while (column < frame.columns && owners[first + column] == owner) {
        column++;
      }
      int tile = (-1 - owner) / 2;
      if (owner == NOBODY) {
        levels.paintGround(frame, row, from, column);
      } else if (owner % 2 != 0) {
        levels.paint(frame, row, from, column, looks.heights[tile], CellRecord.TOP, tile);
      } else {
        int kind = CellRecord.CEILING | CellRecord.COVERED;
        levels.paint(frame, row, from, column, map.camera().ceiling(), kind, tile);
      }
    }
  }

  /** Paints wall cells until there is another kind, and returns its column. */
  private int paintWalls(Frame frame, int row, int from) {
    int first = row * frame.columns;
    int at = first + from;
    for (; at < first + frame.columns && owners[at] > 0; at++) {
      Strip strip = strips[owners[at] - 1];
      strip.brush.paint(frame, at, strip.u, strip.topV + row * strip.stepV, strip.depth);
    }
    return at - first;
  }
}
