package dev.glyphweft.particle;

/** When in a picture an effect is drawn. */
public enum EffectLayer {
  /** After the ground, under all that stands. */
  GROUND,
  /** Over everything, but for what is nearer in a view with perspective. */
  AIR
}
