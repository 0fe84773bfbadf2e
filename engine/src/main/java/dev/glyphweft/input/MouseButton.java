package dev.glyphweft.input;

/** A button of the mouse. */
public enum MouseButton implements Control {
  LEFT,
  MIDDLE,
  RIGHT,
  /** The side button that goes back in a browser. */
  X1,
  /** The side button that goes forward. */
  X2
}
