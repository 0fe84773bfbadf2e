package dev.glyphweft.stage;

/** The places in a picture where a {@link Pass} can run, in their order. */
public enum Phase {
  /** The ground and walls are drawn, and may be repainted: moving water, materials. */
  LIQUID,
  /** On the finished ground, before distance hazes it: wetness, snow cover, marks. */
  GROUND,
  /** Above the ground and under all that stands: dust, splashes. */
  UNDER_THINGS,
  /** Over all that stands: smoke, sparks. */
  AIR,
  /** A game's own weather. The stage's is drawn with the light. */
  WEATHER,
  /** The last before the light falls on all that is drawn: the place to add lights. */
  LIGHT,
  /** What stays bright whatever the light: cursors, outlines. */
  OVERLAY
}
