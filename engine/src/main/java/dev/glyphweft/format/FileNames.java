package dev.glyphweft.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names that are one file's name, and the same file's, on every system. */
public final class FileNames {
  /** What to say after a name that is not {@link #isPlain}. */
  public static final String RULE =
      "is not a plain file name: up to 100 characters, none of / \\ : * ? \" < > |, no dot or space"
          + " at either end, and not a Windows device such as CON";

  private static final Pattern FORBIDDEN =
      Pattern.compile(
          "[/\\\\:*?\"<>|\\p{Cntrl}]|^[. ]|[. ]$|^(?i:con|prn|aux|nul|com\\d|lpt\\d)(\\.|$)");

  private FileNames() {}

  /** Returns whether a name stays inside its folder and can be made on any system. */
  public static boolean isPlain(String name) {
    return !name.isEmpty()
        && name.length() <= 100
        && name.getBytes(UTF_8).length <= 200
        && !FORBIDDEN.matcher(name).find();
  }

  /** Returns a plain name in lower case made from a title: "My Game!" gives {@code my-game}. */
  public static String fromTitle(String title) {
    String words =
        Normalizer.normalize(title, Normalizer.Form.NFC)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
            .strip();
    String name =
        words
            .codePoints()
            .limit(40)
            .mapToObj(Character::toString)
            .collect(Collectors.joining())
            .strip()
            .replace(' ', '-');
    return isPlain(name) ? name : name.isEmpty() ? "game" : name + "-game";
  }
}
