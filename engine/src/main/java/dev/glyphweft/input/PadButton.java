package dev.glyphweft.input;

/**
 * A button of a gamepad. The four face buttons are named by their places, as makers letter them
 * differently. Triggers and the ways that a stick leans are buttons too, down past half way.
 */
public enum PadButton implements Control {
  SOUTH,
  EAST,
  WEST,
  NORTH,
  BACK,
  GUIDE,
  START,
  /** The left stick, pushed in. */
  LEFT_STICK,
  /** The right stick, pushed in. */
  RIGHT_STICK,
  LEFT_SHOULDER,
  RIGHT_SHOULDER,
  /** Up on the direction pad. */
  UP,
  DOWN,
  LEFT,
  RIGHT,
  LEFT_TRIGGER,
  RIGHT_TRIGGER,
  LEFT_STICK_UP,
  LEFT_STICK_DOWN,
  LEFT_STICK_LEFT,
  LEFT_STICK_RIGHT,
  RIGHT_STICK_UP,
  RIGHT_STICK_DOWN,
  RIGHT_STICK_LEFT,
  RIGHT_STICK_RIGHT
}
