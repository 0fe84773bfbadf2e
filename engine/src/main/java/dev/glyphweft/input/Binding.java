package dev.glyphweft.input;

import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import java.util.ArrayList;
import java.util.List;

/**
 * A key or button with the modifiers that go with it, written like {@code Ctrl+Shift+Z}.
 *
 * <p>A key is a place on the keyboard, except that Ctrl with a letter follows the letter printed on
 * the key, as it does in every other program.
 */
public record Binding(Control control, boolean ctrl, boolean shift, boolean alt) {
  static final int CTRL = 1;
  static final int SHIFT = 2;
  static final int ALT = 4;
  static final int META = 8;

  /** Returns a binding with no modifiers. */
  public static Binding of(Control control) {
    return new Binding(control, false, false, false);
  }

  /**
   * Reads a binding in any letter case.
   *
   * @throws IllegalArgumentException saying what is wrong and what would be right
   */
  public static Binding parse(String text) {
    String[] parts = text.split("\\+", -1);
    String name = parts[parts.length - 1].strip();
    Control control = ControlNames.find(name);
    if (control == null) {
      throw new IllegalArgumentException(
          name.isEmpty() && parts.length > 1
              ? Spelling.quote(text) + " has no key after its +. The + key is called Plus."
              : Spelling.quote(name) + " is not a key or mouse button." + ControlNames.hint(name));
    }
    int modifiers = 0;
    for (int i = 0; i < parts.length - 1; i++) {
      Control modifier = ControlNames.find(parts[i].strip());
      if (!(modifier instanceof Key key) || key.modifier() != key) {
        throw new IllegalArgumentException(
            Spelling.quote(parts[i].strip())
                + " cannot stand before a +. Only Ctrl, Shift and Alt can.");
      }
      modifiers |= bitOf(key);
    }
    if (modifiers != 0 && control instanceof PadButton) {
      throw new IllegalArgumentException(
          Spelling.quote(text) + " puts a modifier on a gamepad button, which takes none.");
    }
    return of(control, modifiers);
  }

  /** Reads one binding or a list of them, noting a problem at each that is wrong. */
  public static List<Binding> read(JsonValue value) {
    List<Binding> bindings = new ArrayList<>();
    for (JsonValue item : value.oneOrMore()) {
      String text = item.text("");
      try {
        if (item.isText()) {
          bindings.add(parse(text));
        }
      } catch (IllegalArgumentException e) {
        item.problem("is wrong: " + e.getMessage());
      }
    }
    return List.copyOf(bindings);
  }

  /** Returns bindings as {@link #read} takes them. */
  public static List<String> write(List<Binding> bindings) {
    return bindings.stream().map(Binding::toString).toList();
  }

  /** Returns the binding as {@link #parse} takes it. */
  @Override
  public String toString() {
    return prefix() + control.bindingName();
  }

  static Binding of(Control control, int modifiers) {
    return new Binding(
        control, (modifiers & CTRL) != 0, (modifiers & SHIFT) != 0, (modifiers & ALT) != 0);
  }

  /** Returns the modifier that a control itself is, or 0. */
  static int bitOf(Control control) {
    Key modifier = control instanceof Key key ? key.modifier() : null;
    if (modifier == null) {
      return control == Key.LEFT_META || control == Key.RIGHT_META ? META : 0;
    }
    return modifier == Key.CTRL ? CTRL : modifier == Key.SHIFT ? SHIFT : ALT;
  }

  int modifiers() {
    return (ctrl ? CTRL : 0) | (shift ? SHIFT : 0) | (alt ? ALT : 0);
  }

  String prefix() {
    return (ctrl ? "Ctrl+" : "") + (shift ? "Shift+" : "") + (alt ? "Alt+" : "");
  }
}
