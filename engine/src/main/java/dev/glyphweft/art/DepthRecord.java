package dev.glyphweft.art;

/** What a target's cells show and how far away it is, for art to be hidden by and to add to. */
public interface DepthRecord {
  /** Returns how far away each cell is, in the order of the target's planes. */
  float[] depths();

  /** Returns what kind of thing each cell shows. */
  byte[] marks();

  /** Returns whether nearer cells hide the art. If not, it covers all that was drawn before. */
  boolean hides();

  /** Returns how far away the art being drawn is, in one row of the target. */
  float depthOfArt(int row);

  /** Returns the mark for the cells that the art being drawn fills. */
  byte markOfArt();
}
