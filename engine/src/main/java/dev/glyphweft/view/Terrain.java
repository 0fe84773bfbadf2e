package dev.glyphweft.view;

/** Draws a world's tiles in one kind of view. */
interface Terrain {
  /** Replaces every cell of the frame, and records what each sees. */
  void draw(Frame frame);
}
