package dev.glyphweft.format;

/**
 * Something wrong with a file, and where.
 *
 * @param file the file, as the user knows it
 * @param line the line, from 1, or 0 if the whole file is at fault
 * @param column the column, from 1, or 0 if the whole line is at fault
 * @param message what is wrong and what would be right
 */
public record Problem(String file, int line, int column, String message) {
  /** Makes a problem with a whole file. */
  public Problem(String file, String message) {
    this(file, 0, 0, message);
  }

  /** Returns {@code file:line:column: message}, less the parts that are not known. */
  @Override
  public String toString() {
    return file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "") + ": " + message;
  }
}
