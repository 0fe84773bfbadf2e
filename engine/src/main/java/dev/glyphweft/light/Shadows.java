package dev.glyphweft.light;

/** What casts shadows from point lights. */
public enum Shadows {
  /** Light passes through everything. */
  NONE,
  /** Tiles that stand up, and solid tiles that are not liquid. */
  WALLS,
  /** Walls, and the colliders of the world's objects. */
  ALL
}
