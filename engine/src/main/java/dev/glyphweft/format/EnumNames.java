package dev.glyphweft.format;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * How enum constants are spelt in files and options: {@code FIRST_PERSON} is {@code firstPerson}.
 */
public final class EnumNames {
  private EnumNames() {}

  /** Returns a constant's name in camel case. */
  public static String of(Enum<?> constant) {
    StringBuilder name = new StringBuilder();
    boolean capital = false;
    for (char letter : constant.name().toCharArray()) {
      if (letter != '_') {
        name.append(capital ? letter : Character.toLowerCase(letter));
      }
      capital = letter == '_';
    }
    return name.toString();
  }

  /** Returns the names of all the constants. */
  public static List<String> all(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(EnumNames::of).toList();
  }

  /** Finds a constant whatever the letter case, spaces, hyphens and underscores in {@code text}. */
  public static <E extends Enum<E>> Optional<E> find(Class<E> type, String text) {
    String wanted = text.replaceAll("[-_\\s]", "");
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> of(constant).equalsIgnoreCase(wanted))
        .findFirst();
  }
}
