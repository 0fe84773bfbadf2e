package dev.glyphweft.input;

import java.text.Normalizer;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** What is printed on the player's keys. */
final class KeyboardLayout {
  private final Map<Key, String> labels = new EnumMap<>(Key.class);
  private final Map<Key, Key> placeOfLetter = new EnumMap<>(Key.class);
  private final Map<Key, Key> letterAtPlace = new EnumMap<>(Key.class);

  KeyboardLayout(Map<Key, String> symbols) {
    symbols.forEach((place, symbol) -> {
      int printed = Character.toUpperCase(symbol.codePointAt(0));
      // AZERTY's top row needs Shift for its digits, but players know those keys by them.
      if (!place.name().startsWith("DIGIT_")) {
        labels.put(place, Character.toString(printed));
      }
      if (symbol.charAt(0) < 128 && printed >= 'A' && printed <= 'Z') {
        Key letter = Key.valueOf(Character.toString(printed));
        placeOfLetter.put(letter, place);
        letterAtPlace.put(place, letter);
      }
    });
  }

  String label(Key key) {
    String label = labels.get(key);
    return label == null ? key.bindingName() : label;
  }

  /** Returns the key or button that works a binding. */
  Control placeOf(Binding binding) {
    return binding.ctrl() && binding.control() instanceof Key key
        ? placeOfLetter.getOrDefault(key, key)
        : binding.control();
  }

  /** Returns the binding that a key or button works, the reverse of {@link #placeOf}. */
  Binding bindingAt(Control place, int modifiers) {
    boolean byLetter = (modifiers & Binding.CTRL) != 0;
    return Binding.of(
        byLetter && place instanceof Key key ? letterAtPlace.getOrDefault(key, key) : place,
        modifiers);
  }

  /** Returns whether text is the key's symbol with something added, as after a dead key. */
  boolean isComposedFrom(Key key, String text) {
    String parts = Normalizer.normalize(text, Normalizer.Form.NFD).toUpperCase(Locale.ROOT);
    String label = label(key);
    // The Turkish capital İ is the I key's own, though it comes apart as if it were composed.
    return parts.length() > 1 && label.length() == 1 && parts.contains(label) && !text.equals("İ");
  }
}
