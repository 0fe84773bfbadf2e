package dev.glyphweft.input;

/** An analogue part of a gamepad. Sticks run from -1 to 1 with y up, and triggers from 0 to 1. */
public enum PadAxis {
  LEFT_X,
  LEFT_Y,
  RIGHT_X,
  RIGHT_Y,
  LEFT_TRIGGER,
  RIGHT_TRIGGER
}
