package dev.glyphweft.artkit.model;

/** How a material answers to light. */
public enum Finish {
  /** Shaded from shadow to light. */
  MATTE,
  /** Mostly its own colour, with little shading, as a face needs. */
  SOFT,
  /** With a bright highlight, as metal and hair have. */
  SHINY,
  /** Its own colour alone, for eyes and markings. */
  FLAT,
  /** Lit from within, brightest in the middle, and still bright at night. */
  GLOWING,
  /** Not drawn, but hiding what is behind it, so that equipment can be a layer of its own. */
  HOLDOUT
}
