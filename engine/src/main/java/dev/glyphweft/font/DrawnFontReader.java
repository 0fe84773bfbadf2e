package dev.glyphweft.font;

import dev.glyphweft.format.Problems;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the .gwfont format, which docs/fonts.md specifies. */
final class DrawnFontReader {
  private final List<String> lines;
  private final Problems problems;
  private final Map<Character, Ink> glyphs = new HashMap<>();
  private int linesRead;

  private DrawnFontReader(TextFile file) {
    lines = file.lines();
    problems = new Problems(file.name());
  }

  static DrawnFont read(TextFile file) {
    return new DrawnFontReader(file).read();
  }

  private DrawnFont read() {
    header("schemaVersion", 1, 1);
    int[] sides = header("cell", 2, CellFont.MAX_SIDE);
    Size size = new Size(sides[0], sides[1]);
    int baseline = header("baseline", 1, size.height())[0];
    for (List<String> words = statement(); !words.isEmpty(); words = statement()) {
      List<String> names = words.subList(1, words.size());
      switch (words.getFirst().toLowerCase(Locale.ROOT)) {
        case "glyphs" -> readGlyphs(names, size);
        case "same" -> readSame(names);
        default -> problem("expected \"glyphs\" or \"same\", not \"" + words.getFirst() + "\"");
      }
    }
    problems.throwIfAny();
    glyphs.putIfAbsent(' ', new Ink(size));
    glyphs.putIfAbsent('\u00A0', new Ink(size));
    return new DrawnFont(size, baseline, glyphs);
  }

  private int[] header(String name, int count, int most) {
    List<String> words = statement();
    int[] values = new int[count];
    boolean right = words.size() == count + 1 && words.getFirst().equalsIgnoreCase(name);
    for (int i = 0; right && i < count; i++) {
      values[i] = number(words.get(i + 1), 10);
      right = values[i] >= 1 && values[i] <= most;
    }
    if (!right) {
      String range = most == 1 ? "1" : count + " whole number(s) from 1 to " + most;
      problem("expected \"" + name + "\" and then " + range);
      problems.throwIfAny();
    }
    return values;
  }

  private void readGlyphs(List<String> names, Size size) {
    List<Ink> inks = new ArrayList<>();
    for (String name : names) {
      inks.add(new Ink(size));
      define(name, inks.getLast());
    }
    for (int y = 0; y < size.height(); y++) {
      List<String> rows = nextWords();
      if (rows.size() != inks.size()) {
        problem("expected row " + (y + 1) + " of " + inks.size() + " glyphs, found " + rows.size());
        problems.throwIfAny();
      }
      for (int i = 0; i < rows.size(); i++) {
        if (!readRow(rows.get(i), inks.get(i), y)) {
          problem("a row of " + names.get(i) + " should be " + size.width() + " of # and .");
        }
      }
    }
  }

  private static boolean readRow(String row, Ink ink, int y) {
    boolean right = row.length() == ink.size.width();
    for (int x = 0; x < row.length(); x++) {
      ink.set(x, y, row.charAt(x) == '#' ? 255 : 0);
      right &= row.charAt(x) == '#' || row.charAt(x) == '.';
    }
    return right;
  }

  private void readSame(List<String> names) {
    Ink original = names.isEmpty() ? null : glyphs.get(character(names.getFirst()));
    if (original == null) {
      problem("\"same\" should be followed by a character that is drawn above");
      return;
    }
    for (String name : names.subList(1, names.size())) {
      define(name, original);
    }
  }

  private void define(String name, Ink ink) {
    char character = character(name);
    if (character != 0 && glyphs.put(character, ink) != null) {
      problem(name + " is drawn twice");
    }
  }

  private char character(String name) {
    if (name.length() == 1) {
      return name.charAt(0);
    }
    int code = name.regionMatches(true, 0, "U+", 0, 2) ? number(name.substring(2), 16) : 0;
    if (code < 1 || code > Character.MAX_VALUE) {
      problem("\"" + name + "\" should be one character, or a code from U+0001 to U+FFFF");
      return 0;
    }
    return (char) code;
  }

  private static int number(String text, int radix) {
    try {
      return Integer.parseInt(text, radix);
    } catch (NumberFormatException _) {
      return 0;
    }
  }

  private List<String> statement() {
    List<String> words = nextWords();
    while (!words.isEmpty() && words.getFirst().startsWith("#")) {
      words = nextWords();
    }
    return words;
  }

  // No pattern or stream: this runs cold, before a game's first frame.
  private List<String> nextWords() {
    List<String> words = new ArrayList<>();
    while (words.isEmpty() && linesRead < lines.size()) {
      for (String word : lines.get(linesRead++).replace('\t', ' ').split(" ", -1)) {
        if (!word.isEmpty()) {
          words.add(word);
        }
      }
    }
    return words;
  }

  private void problem(String message) {
    problems.add(linesRead, 0, message);
  }
}
