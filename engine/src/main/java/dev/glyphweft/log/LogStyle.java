package dev.glyphweft.log;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Locale;

/**
 * How a log entry is written as text.
 *
 * @param colour whether to colour the line with ANSI codes
 * @param timestamp whether to start with the local time
 * @param threadId whether to give the thread's id
 */
public record LogStyle(boolean colour, boolean timestamp, boolean threadId) {
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss.SSS ", Locale.ROOT).withZone(ZoneId.systemDefault());

  /**
   * Returns text that is safe to show in a terminal: control characters other than line breaks and
   * tabs are spelt out, as {@code \x1b}.
   */
  public static String harmless(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (Character.isISOControl(character) && character != '\n' && character != '\t') {
        safe.append("\\x").append(HexFormat.of().toHexDigits((byte) character));
      } else {
        safe.append(character);
      }
    }
    return safe.toString();
  }

  /**
   * Returns the entry as text. Lines after its first are indented, so none can pass as an entry.
   */
  public String format(LogEntry entry) {
    StringWriter text = new StringWriter();
    text.append(timestamp ? CLOCK.format(entry.time()) : "")
        .append(threadId ? "[" + entry.thread() + "] " : "")
        .append(entry.level().name() + " " + entry.category() + ": " + entry.message());
    if (entry.exception() != null) {
      entry.exception().printStackTrace(new PrintWriter(text.append('\n')));
    }
    String plain = harmless(String.join("\n    ", text.toString().lines().toList()));
    if (!colour) {
      return plain;
    }
    return switch (entry.level()) {
      case DEBUG -> "\u001b[2m" + plain + "\u001b[0m";
      case INFO -> plain;
      case WARNING -> "\u001b[33m" + plain + "\u001b[0m";
      case ERROR -> "\u001b[31m" + plain + "\u001b[0m";
    };
  }
}
