package dev.glyphweft.format;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.core.io.JsonStringEncoder;

/** Lays values out as canonical JSON. */
final class JsonText {
  private static final int LINE_WIDTH = 100;

  private JsonText() {}

  static String file(JsonObject root) {
    StringBuilder out = new StringBuilder();
    block(out, root.fields, "");
    return out.append('\n').toString();
  }

  static String line(Object value) {
    return switch (plain(value)) {
      case Map<?, ?> map when map.isEmpty() -> "{}";
      case Map<?, ?> map ->
          map.entrySet().stream()
              .map(field -> line(field.getKey()) + ": " + line(field.getValue()))
              .collect(Collectors.joining(", ", "{ ", " }"));
      case List<?> list ->
          list.stream().map(JsonText::line).collect(Collectors.joining(", ", "[", "]"));
      case String text -> quote(text);
      case Double number -> number(number);
      case Number _, Boolean _ -> value.toString();
      default -> throw new IllegalArgumentException("JSON cannot hold a " + value.getClass());
    };
  }

  static String number(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  private static String quote(String text) {
    StringBuilder out = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(text, out);
    return out.append('"').toString();
  }

  private static Object plain(Object value) {
    return switch (value) {
      case JsonObject object -> object.fields;
      case JsonRows rows -> rows.rows();
      case Size size -> List.of(size.width(), size.height());
      case Point point -> List.of(point.x(), point.y());
      case Rgb colour -> colour.toString();
      case Enum<?> constant -> EnumNames.of(constant);
      default -> value;
    };
  }

  private static void write(StringBuilder out, Object value, String indent) {
    Object plain = plain(value);
    if ((plain instanceof Map || plain instanceof List) && !fitsOnLine(out, value)) {
      block(out, plain, indent);
    } else {
      out.append(line(value));
    }
  }

  private static boolean fitsOnLine(StringBuilder out, Object value) {
    Collection<?> parts =
        plain(value) instanceof Map<?, ?> map ? map.values() : (List<?>) plain(value);
    // One record to a line keeps a diff to the record that changed.
    boolean nested =
        parts.stream().anyMatch(part -> plain(part) instanceof Map || part instanceof JsonRows);
    return !(value instanceof JsonRows)
        && !nested
        && out.length() - out.lastIndexOf("\n") + line(value).length() <= LINE_WIDTH;
  }

  private static void block(StringBuilder out, Object value, String indent) {
    String inner = indent + "  ";
    String separator = "\n";
    if (value instanceof Map<?, ?> map) {
      out.append('{');
      for (Map.Entry<?, ?> field : map.entrySet()) {
        out.append(separator).append(inner).append(line(field.getKey())).append(": ");
        write(out, field.getValue(), inner);
        separator = ",\n";
      }
    } else {
      out.append('[');
      for (Object item : (List<?>) value) {
        write(out.append(separator).append(inner), item, inner);
        separator = ",\n";
      }
    }
    out.append('\n').append(indent).append(value instanceof Map ? '}' : ']');
  }
}
