package dev.glyphweft.format;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/**
 * A JSON object being written, with its fields in the order they were put.
 *
 * <p>A value is text, a number, a boolean, an enum constant, an {@link Rgb}, a {@link Size}, a
 * {@link Point}, another {@code JsonObject}, or a list or map of these.
 */
public final class JsonObject {
  final SequencedMap<String, Object> fields = new LinkedHashMap<>();

  /** Makes an empty object. */
  public JsonObject() {}

  /** Starts a file's top object with its {@code schemaVersion}. */
  public static JsonObject versioned(int schemaVersion) {
    return new JsonObject().put("schemaVersion", schemaVersion);
  }

  /** Adds a field. */
  public JsonObject put(String name, Object value) {
    fields.put(name, value);
    return this;
  }

  /** Adds a field unless it equals its default, which reading brings back. */
  public JsonObject put(String name, Object value, Object byDefault) {
    return value.equals(byDefault) ? this : put(name, value);
  }

  /** Adds all the fields of another object. */
  public JsonObject putAll(JsonObject other) {
    fields.putAll(other.fields);
    return this;
  }

  /** Returns the fields, to read. */
  public SequencedMap<String, Object> fields() {
    return Collections.unmodifiableSequencedMap(fields);
  }

  /** Returns the canonical text of a file: two-space indents, and what is short on one line. */
  public String toFileText() {
    return JsonText.file(this);
  }

  /** Returns the object on one line. */
  @Override
  public String toString() {
    return JsonText.line(this);
  }
}
