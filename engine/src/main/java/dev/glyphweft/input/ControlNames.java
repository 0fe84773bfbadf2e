package dev.glyphweft.input;

import dev.glyphweft.format.EnumNames;
import dev.glyphweft.format.Spelling;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How keys and buttons are spelt in files and scripts. */
final class ControlNames {
  private static final Map<String, Control> BY_NAME = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private static final String SYMBOLS = "-=[]\\;'`,./";
  private static final Key[] SYMBOL_KEYS = {
    Key.MINUS,
    Key.EQUALS,
    Key.LEFT_BRACKET,
    Key.RIGHT_BRACKET,
    Key.BACKSLASH,
    Key.SEMICOLON,
    Key.APOSTROPHE,
    Key.GRAVE,
    Key.COMMA,
    Key.PERIOD,
    Key.SLASH
  };

  static {
    for (Control[] kind :
        new Control[][] {Key.values(), MouseButton.values(), PadButton.values()}) {
      for (Control control : kind) {
        BY_NAME.put(of(control), control);
      }
    }
    for (int i = 0; i < SYMBOL_KEYS.length; i++) {
      alias(SYMBOL_KEYS[i], SYMBOLS.substring(i, i + 1));
    }
    alias(Key.ESCAPE, "Esc");
    alias(Key.ENTER, "Return");
    alias(Key.DELETE, "Del");
    alias(Key.EQUALS, "Plus");
    alias(Key.GRAVE, "Tilde");
    alias(Key.CTRL, "Control");
    alias(Key.LEFT_CTRL, "LeftControl");
    alias(Key.RIGHT_CTRL, "RightControl");
    alias(PadButton.SOUTH, "PadA");
    alias(PadButton.EAST, "PadB");
    alias(PadButton.WEST, "PadX");
    alias(PadButton.NORTH, "PadY");
    alias(PadButton.BACK, "PadSelect");
    alias(PadButton.UP, "PadDpadUp");
    alias(PadButton.DOWN, "PadDpadDown");
    alias(PadButton.LEFT, "PadDpadLeft");
    alias(PadButton.RIGHT, "PadDpadRight");
  }

  private ControlNames() {}

  static String of(Control control) {
    return switch (control) {
      case Key key -> key.name().startsWith("DIGIT_") ? key.name().substring(6) : capitalised(key);
      case MouseButton button -> "Mouse" + capitalised(button);
      case PadButton button -> "Pad" + capitalised(button);
    };
  }

  /** Finds a control whatever the letter case, spaces and underscores in its name. */
  static @Nullable Control find(String name) {
    return BY_NAME.get(name.replace(" ", "").replace("_", ""));
  }

  /** Returns " Did you mean ...?" for a wrong name, or a few right ones. */
  static String hint(String name) {
    String hint = Spelling.suggest(name, BY_NAME.keySet());
    return hint.isEmpty() ? " Names are like A, 1, Space, F3, Left, MouseLeft and PadSouth." : hint;
  }

  private static void alias(Control control, String name) {
    BY_NAME.put(name, control);
  }

  private static String capitalised(Enum<?> constant) {
    return constant.name().charAt(0) + EnumNames.of(constant).substring(1);
  }
}
