package dev.glyphweft.view;

import dev.glyphweft.cell.CellBuffer;

/** Recolours the layers behind a world, as the hour and the weather do. */
public interface BackdropLook {
  /** Returns a number that changes when the look does. The layers are redrawn only then. */
  long version(WorldView view);

  /**
   * Recolours a row that has just been drawn.
   *
   * @param artColumn the column of the layer's art that is in the first cell
   * @param artWidth after how many columns the art repeats
   * @param rowsUp how many rows it is above the art's bottom edge
   * @param sky whether the layer is the farthest, and stands behind the world rather than under it
   */
  void paint(CellBuffer cells, int row, int artColumn, int artWidth, int rowsUp, boolean sky);
}
