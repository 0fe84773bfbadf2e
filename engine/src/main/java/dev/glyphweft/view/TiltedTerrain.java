package dev.glyphweft.view;

import dev.glyphweft.ground.WorldRenderer;
import dev.glyphweft.math.Size;
import dev.glyphweft.world.WorldMap;

/**
 * The ground under a leaning camera, and standing tiles as boxes on it. The rays of one row lie in
 * a plane, so each box is cut by each of its rows once.
 */
final class TiltedTerrain implements Terrain {
  private final WorldMap map;
  private final TileLooks looks;
  private final PerspectiveCamera camera;
  private final LevelPainter levels;
  private final BuiltArea built;
  private final Brush brush;
  private final Spot spot = new Spot();

  // The box being drawn: a run of like tiles, with its sides measured from the camera.
  private int tile;
  private double west;
  private double east;
  private double nearSide;
  private double farSide;

  TiltedTerrain(WorldRenderer ground, TileLooks looks, PerspectiveCamera camera) {
    map = ground.map();
    this.looks = looks;
    this.camera = camera;
    built = new BuiltArea(map, looks);
    levels = new LevelPainter(ground, looks, camera);
    brush = new Brush(looks);
  }

  @Override
  public void draw(Frame frame) {
    double[] area = levels.begin(frame);
    for (int row = frame.rows - 1; row >= 0; row--) {
      levels.paintGround(frame, row, 0, frame.columns);
    }
    if (built.find(area)) {
      int last = Math.max(built.top, map.tileY(area[1]));
      for (int y = Math.min(built.bottom, map.tileY(area[3])); y >= last; y--) {
        drawTileRow(frame, y);
      }
    }
  }

  private void drawTileRow(Frame frame, int y) {
    Size size = map.tileSize();
    farSide = camera.eyeY - (double) y * size.height();
    nearSide = farSide - size.height();
    camera.place(camera.eyeX, (double) y * size.height(), 0, spot);
    int first = map.tileX(camera.eyeX + camera.sideways(frame, 0) * spot.depth);
    int last = map.tileX(camera.eyeX + camera.sideways(frame, frame.columns) * spot.depth);
    last = Math.min(last, built.right);
    for (int x = Math.max(first, built.left); x <= last; x++) {
      tile = map.tileId(x, y);
      if (looks.heights[tile] > 0) {
        west = (double) x * size.width() - camera.eyeX;
        while (x < last && map.tileId(x + 1, y) == tile) {
          x++;
        }
        east = (x + 1.0) * size.width() - camera.eyeX;
        drawBox(frame);
      }
    }
  }

  private void drawBox(Frame frame) {
    double height = looks.heights[tile];
    int fromRow = frame.rows;
    int toRow = 0;
    for (int corner = 0; corner < 4; corner++) {
      double y = camera.eyeY - (corner < 2 ? nearSide : farSide);
      boolean ahead = camera.place(camera.eyeX, y, corner % 2 * height, spot);
      fromRow = ahead ? Math.min(fromRow, frame.rowPast(spot.y)) : 0;
      toRow = ahead ? Math.max(toRow, frame.rowPast(spot.y)) : frame.rows;
    }
    for (int row = fromRow; row < toRow; row++) {
      double offset = camera.offsetOfRow(frame, row);
      double ahead = camera.aheadAt(offset);
      double atTop = (height - camera.eyeHeight) / camera.riseAt(offset);
      double atGround = -camera.eyeHeight / camera.riseAt(offset);
      double throughFace = Math.min(nearSide / ahead, farSide / ahead);
      double enters = Math.max(throughFace, Math.min(atTop, atGround));
      double leaves =
          Math.min(Math.max(nearSide / ahead, farSide / ahead), Math.max(atTop, atGround));
      if (enters < leaves && enters > 1 && enters < camera.far) {
        int from = columnOf(frame, west, enters);
        int to = columnOf(frame, east, enters);
        if (enters > throughFace) {
          levels.paint(frame, row, from, to, height, CellRecord.TOP, tile);
        } else {
          drawFront(frame, row, from, to, enters);
        }
        if (west > 0) {
          drawSide(frame, row, columnOf(frame, west, leaves), from, west);
        } else if (east < 0) {
          drawSide(frame, row, to, columnOf(frame, east, leaves), east);
        }
      }
    }
  }

  private int columnOf(Frame frame, double side, double depth) {
    return frame.columnPast(camera.anchorX + side * camera.focal / depth);
  }

  private double belowTop(double offset, double depth) {
    return Math.max(0, looks.heights[tile] - camera.eyeHeight - camera.riseAt(offset) * depth);
  }

  private void drawFront(Frame frame, int row, int from, int to, double depth) {
    double offset = camera.offsetOfRow(frame, row);
    double step = depth / camera.focal;
    Texture face = looks.face(tile);
    brush.load(face, step, step / Math.abs(camera.aheadAt(offset)), false);
    brush.mark(nearSide < 0 ? Brush.BACK_SHADE : 0, CellRecord.WALL, tile);
    int u = face.across(camera.eyeX + camera.sideways(frame, from) * depth);
    int stepU = face.across(step * frame.cellWidth);
    int v = face.down(belowTop(offset, depth));
    for (int at = row * frame.columns + from; from < to; from++, at++, u += stepU) {
      if (frame.depths[at] > depth) {
        brush.paint(frame, at, u, v, (float) depth);
      }
    }
  }

  private void drawSide(Frame frame, int row, int from, int to, double side) {
    if (from >= to) {
      return;
    }
    double offset = camera.offsetOfRow(frame, row);
    Texture face = looks.face(tile);
    double slant = Math.abs(camera.sideways(frame, (from + to) / 2));
    double step = Math.abs(side) / slant / camera.focal;
    brush.loadPixels(face, step * Math.abs(camera.aheadAt(offset)) / slant, step);
    brush.mark(Brush.SIDE_SHADE, CellRecord.WALL, tile);
    for (int at = row * frame.columns + from; from < to; from++, at++) {
      double depth = side / camera.sideways(frame, from);
      if (frame.depths[at] > depth) {
        double y = camera.eyeY - camera.aheadAt(offset) * depth;
        int u = face.across(side > 0 ? y : -y);
        brush.paint(frame, at, u, face.down(belowTop(offset, depth)), (float) depth);
      }
    }
  }
}
