package dev.glyphweft.view;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.raster.Layer;
import java.util.Arrays;

/** The picture being drawn: its cells, what each of them sees, and where it lies on the plane. */
final class Frame {
  CellBuffer cells = new CellBuffer(0, 0);
  int columns;
  int rows;
  int cellWidth = 1;
  int cellHeight = 1;

  // The top left cell, and its corner on the plane.
  int leftCell;
  int topCell;
  double left;
  double top;

  // The world position that the record measures from.
  double originX;
  double originY;

  float[] depths = new float[0];
  byte[] surfaces = new byte[0];
  char[] tiles = new char[0];

  /** For each row, the depth of bare ground there. */
  float[] groundDepths = new float[0];

  /** Whether the record's positions agree with its depths. */
  boolean located;

  /** Whether the picture has no like one before it, so that no work may be put off. */
  boolean fresh;

  void begin(Layer layer, Camera camera) {
    cells = layer.cells();
    columns = cells.width();
    rows = cells.height();
    cellWidth = layer.cellWidth();
    cellHeight = layer.cellHeight();
    leftCell = camera.leftCell();
    topCell = camera.topCell();
    left = (double) leftCell * cellWidth;
    top = (double) topCell * cellHeight;
    located = false;
    if (depths.length != columns * rows || groundDepths.length != rows) {
      depths = new float[columns * rows];
      surfaces = new byte[depths.length];
      tiles = new char[depths.length];
      groundDepths = new float[rows];
    }
  }

  boolean hides(Spot spot) {
    int column = (int) Math.floor((spot.x - left) / cellWidth);
    int row = (int) Math.floor((spot.y - top) / cellHeight);
    boolean inside = column >= 0 && row >= 0 && column < columns && row < rows;
    return inside && depths[row * columns + column] < spot.depth - 1;
  }

  /** Makes cells empty sky. */
  void clear(int from, int to) {
    Arrays.fill(cells.glyphs(), from, to, ' ');
    Arrays.fill(cells.foregrounds(), from, to, 0);
    Arrays.fill(cells.backgrounds(), from, to, 0);
    Arrays.fill(cells.flags(), from, to, (byte) 0);
    Arrays.fill(depths, from, to, CellRecord.SKY_DEPTH);
    Arrays.fill(surfaces, from, to, CellRecord.SKY);
  }

  /** Returns the first row whose middle is below a position on the plane, held to the frame. */
  int rowPast(double planeY) {
    return Math.clamp((long) Math.ceil((planeY - top) / cellHeight - 0.5), 0, rows);
  }

  int columnPast(double planeX) {
    return Math.clamp((long) Math.ceil((planeX - left) / cellWidth - 0.5), 0, columns);
  }
}
