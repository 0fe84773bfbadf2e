package dev.glyphweft.weather;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.view.CellRecord;
import dev.glyphweft.view.WorldView;
import dev.glyphweft.world.WorldMap;

/**
 * In a side view with open sky, the ground is seen cut through: weather reaches only the first of
 * it in each column, and all below is sheltered.
 */
final class Skyline {
  /** A roof shelters the picture from up to this many tiles above it. */
  private static final int TILES_ABOVE = 32;

  private int[] rows = new int[0];
  private int[] kinds = new int[0];
  private boolean active;

  /** Returns whether the latest picture has one. */
  boolean isActive() {
    return active;
  }

  /** Returns the first row of ground in a column. */
  int row(int column) {
    return rows[column];
  }

  boolean shelters(int column, int row) {
    return active && column >= 0 && column < rows.length && row >= rows[column];
  }

  /** Looks at a picture in which only the ground has been drawn. */
  void measure(WorldView view) {
    WorldMap map = view.ground().map();
    active = false;
    for (int id = 0; view.kind() == ViewKind.SIDE && id < map.tileTypes().size(); id++) {
      active |= map.tileType(id).open();
    }
    if (!active) {
      return;
    }
    CellRecord record = view.record();
    if (rows.length != record.width()) {
      rows = new int[record.width()];
      kinds = new int[rows.length];
    }
    byte[] surfaces = record.surfaces();
    int lastTile = Integer.MIN_VALUE;
    boolean roofed = false;
    for (int column = 0; column < rows.length; column++) {
      int tile = map.tileX(record.originX() + column * map.cellSize().width());
      roofed = tile == lastTile ? roofed : isRoofed(map, tile, map.tileY(record.originY()));
      lastTile = tile;
      int row = 0;
      while (!roofed
          && row < record.height()
          && surfaces[row * rows.length + column] == CellRecord.SKY) {
        row++;
      }
      rows[column] = row;
      kinds[column] =
          row == 0 || row == record.height()
              ? CellRecord.SKY
              : surfaces[row * rows.length + column];
    }
  }

  /** Darkens the top of the ground, and caps it with snow. */
  void paint(CellBuffer cells, WorldView view, Weather weather) {
    int height = view.ground().map().cellSize().height();
    int width = view.ground().map().cellSize().width();
    for (int column = 0; column < rows.length; column++) {
      if (kinds[column] != CellRecord.GROUND && kinds[column] != CellRecord.TOP) {
        continue;
      }
      int level = Hollows.at(view.record().originX() + column * width, 0);
      double snow = (weather.cover() * (14 - level / 64.0) - level / 80.0) / height;
      int soaked = Math.max(1, 28 / height);
      for (int down = 0; down < soaked && rows[column] + down < cells.height(); down++) {
        int wash =
            down < snow
                ? (int) (GroundRow.SNOW_MOST * Math.min(1, snow - down)) << 24 | GroundRow.SNOW
                : (int) (70 * weather.wetness() * (soaked - down) / soaked) << 24;
        int at = (rows[column] + down) * rows.length + column;
        cells.foregrounds()[at] = Argb.wash(cells.foregrounds()[at], wash);
        cells.backgrounds()[at] = Argb.wash(cells.backgrounds()[at], wash);
      }
    }
  }

  private static boolean isRoofed(WorldMap map, int tileX, int tileY) {
    for (int up = 1; up <= TILES_ABOVE; up++) {
      if (!map.tile(tileX, tileY - up).open()) {
        return true;
      }
    }
    return false;
  }
}
