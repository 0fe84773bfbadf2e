package dev.glyphweft.stage;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.view.WorldView;

/** Work on the world's cells at one {@link Phase} of every picture. */
@FunctionalInterface
public interface Pass {
  /** Draws into the cells. The view's {@link WorldView#record} says what each of them sees. */
  void draw(CellBuffer cells, WorldView view);
}
