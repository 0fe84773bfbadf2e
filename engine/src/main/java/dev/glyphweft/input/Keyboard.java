package dev.glyphweft.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the state of the keys, and the text typed, from their events. */
final class Keyboard {
  private static final Key[] ALL = Key.values();
  private static final Key[] MODIFIERS =
      Arrays.stream(ALL)
          .filter(key -> key.usage() != 0 && Binding.bitOf(key) != 0)
          .toArray(Key[]::new);

  final Switches keys = new Switches(ALL.length);
  final List<Key> pressOrder = new ArrayList<>();
  KeyboardLayout layout = new KeyboardLayout(Map.of());
  String text = "";

  /** Keys that went down to type a character, whose repeats and release are no shortcut either. */
  private final Set<Key> typing = EnumSet.noneOf(Key.class);

  private @Nullable Key justPressed;

  void beginFrame() {
    keys.forgetChanges();
    pressOrder.clear();
    text = "";
    justPressed = null;
  }

  int modifiers() {
    int bits = 0;
    for (Key key : MODIFIERS) {
      bits |= keys.held[key.ordinal()] ? Binding.bitOf(key) : 0;
    }
    return bits;
  }

  void set(Key key, boolean down) {
    Key either = key.modifier();
    if (key == either) {
      set(key == Key.CTRL ? Key.LEFT_CTRL : key == Key.SHIFT ? Key.LEFT_SHIFT : Key.LEFT_ALT, down);
      return;
    }
    int others = modifiers() & ~Binding.bitOf(key);
    if (down && !keys.held[key.ordinal()] && !pressOrder.contains(key)) {
      pressOrder.add(key);
    }
    keys.set(key.ordinal(), down, others);
    if (either != null) {
      keys.set(either.ordinal(), (modifiers() & Binding.bitOf(key)) != 0, others);
    }
    justPressed = down && Binding.bitOf(key) == 0 && key != Key.ALT_GR ? key : null;
    if (typing.contains(key)
        || (justPressed != null
            && keys.held[Key.ALT_GR.ordinal()]
            && layout.label(key).length() == 1)) {
      takeAsTyping(key);
    }
  }

  void type(String raw) {
    String typed = raw.replaceAll("\\p{Cc}", "");
    text += typed;
    // Windows and macOS call AltGr the right Alt; only the character that follows gives it away.
    if (justPressed != null
        && (keys.held[Key.RIGHT_ALT.ordinal()] || layout.isComposedFrom(justPressed, typed))) {
      takeAsTyping(justPressed);
    }
    justPressed = null;
  }

  /** Consuming either side of a modifier consumes the modifier, and the reverse. */
  void consume(Key key) {
    for (Key other : ALL) {
      if (other == key || other == key.modifier() || other.modifier() == key) {
        keys.consume(other.ordinal());
      }
    }
  }

  void releaseAll() {
    // In this order the modifiers go last, so that Ctrl+Z is released as Ctrl+Z.
    for (Key key : ALL) {
      if (keys.held[key.ordinal()]) {
        set(key, false);
      }
    }
  }

  private void takeAsTyping(Key key) {
    keys.consume(key.ordinal());
    if (keys.held[key.ordinal()]) {
      typing.add(key);
    } else {
      typing.remove(key);
    }
  }
}
