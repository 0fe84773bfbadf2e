package dev.glyphweft.material;

/** The ways that a material can behave. */
public enum MaterialState {
  /** It stays where it is. */
  GROUND,
  /** It slumps down slopes that are too steep for it. */
  POWDER,
  /** It runs downhill and finds its level. */
  LIQUID,
  /** It spreads, drifts with the wind and thins away. */
  GAS
}
