package dev.glyphweft.input;

/** A key, mouse button or gamepad button. */
public sealed interface Control permits Key, MouseButton, PadButton {
  /** Returns its name in files and scripts, such as {@code PageUp} or {@code MouseLeft}. */
  default String bindingName() {
    return ControlNames.of(this);
  }
}
