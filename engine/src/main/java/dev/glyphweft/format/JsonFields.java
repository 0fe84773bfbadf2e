package dev.glyphweft.format;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The fields of a JSON object, found by name in any letter case. */
public final class JsonFields {
  private final JsonValue object;
  private final Map<String, JsonValue> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> asked = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  JsonFields(JsonValue object) {
    this.object = object;
    object
        .entries()
        .forEach((name, value) -> {
          JsonValue earlier = byName.putIfAbsent(name, value);
          if (earlier != null) {
            value.problem("is already given on line " + earlier.line() + ". Keep one of them.");
          }
        });
  }

  /** Returns a field, which may be absent. */
  public JsonValue get(String name) {
    asked.add(name);
    JsonValue value = byName.get(name);
    return value == null ? object.absent(name) : value;
  }

  /**
   * Reads {@code schemaVersion}, which is 1 if left out. A newer file is refused at once, since its
   * other fields may mean something else.
   */
  public int schemaVersion(int newest) {
    JsonValue field = get("schemaVersion");
    int version = field.integer(1, Integer.MAX_VALUE, 1);
    if (version > newest) {
      field.problem(
          "is " + version + ", and this Glyphweft reads up to " + newest + ". Use a newer one.");
      field.stop();
    }
    return version;
  }

  void reportUnknown() {
    byName.forEach((name, value) -> {
      if (!asked.contains(name)) {
        String hint = Spelling.suggest(name, asked);
        value.problem(
            "is not a known field."
                + (hint.isEmpty() ? " The fields are " + String.join(", ", asked) + "." : hint));
      }
    });
  }
}
