package dev.glyphweft.input;

import java.util.Arrays;

/** One device's keys or buttons, by ordinal: which are down, and which changed this frame. */
final class Switches {
  /** In place of the modifiers of a press or release that did not happen. */
  static final int NEVER = -1;

  final boolean[] held;
  final boolean[] repeated;

  /** The modifiers that were down at the moment of this frame's press, or release. */
  final int[] pressedWith;

  final int[] releasedWith;

  Switches(int count) {
    held = new boolean[count];
    repeated = new boolean[count];
    pressedWith = new int[count];
    releasedWith = new int[count];
    forgetChanges();
  }

  void forgetChanges() {
    Arrays.fill(repeated, false);
    Arrays.fill(pressedWith, NEVER);
    Arrays.fill(releasedWith, NEVER);
  }

  void set(int index, boolean down, int modifiers) {
    repeated[index] |= down;
    if (held[index] != down) {
      held[index] = down;
      (down ? pressedWith : releasedWith)[index] = modifiers;
    }
  }

  void releaseAll(int modifiers) {
    for (int i = 0; i < held.length; i++) {
      set(i, false, modifiers);
    }
  }

  void consume(int index) {
    repeated[index] = false;
    pressedWith[index] = NEVER;
    releasedWith[index] = NEVER;
  }
}
