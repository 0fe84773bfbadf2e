package dev.glyphweft.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;

/**
 * The text of a file, with the name that its problems are reported under.
 *
 * @param name the file, as the user knows it
 * @param text its text, without a byte order mark
 */
public record TextFile(String name, String text) {
  /** Reads a UTF-8 file from disk. */
  public static TextFile read(Path file) {
    return decode(file.toString(), WholeFile.read(file, file.toString()));
  }

  /**
   * Decodes UTF-8, dropping a byte order mark.
   *
   * @throws BadFileException if the bytes are not UTF-8 text
   */
  public static TextFile decode(String name, byte[] bytes) {
    String text = new String(bytes, UTF_8);
    // The decoder marks what it cannot read with U+FFFD, and UTF-16 text is full of zeros.
    int bad = text.indexOf('\0') >= 0 ? text.indexOf('\0') : text.indexOf('\uFFFD');
    if (bad >= 0) {
      int line = (int) text.substring(0, bad + 1).lines().count();
      throw new BadFileException(name, line, "this is not UTF-8 text. Save the file as UTF-8.");
    }
    return new TextFile(name, text.startsWith("\uFEFF") ? text.substring(1) : text);
  }

  /** Returns the lines, whichever way they end. */
  public List<String> lines() {
    return text.lines().toList();
  }
}
