package dev.glyphweft.settings;

/** Where the camera stands. The same world and game code play in each. */
public enum ViewKind {
  /** From above and in front, with things standing up. */
  TOP_DOWN,
  /** Tiles as diamonds. */
  ISOMETRIC,
  /** Straight down, with things that turn. */
  OVERHEAD,
  /** From the side, as in a platformer. */
  SIDE,
  /** In perspective, leaning toward the ground. */
  TILTED,
  /** Through the hero's eyes. */
  FIRST_PERSON,
  /** From behind and above the hero. */
  THIRD_PERSON
}
