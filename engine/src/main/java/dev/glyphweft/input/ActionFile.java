package dev.glyphweft.input;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.TextFile;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeSet;

/**
 * A {@code .gwinput} file: a game's actions, in the file's order.
 *
 * @param actions each action by its name
 */
public record ActionFile(SequencedMap<String, Action> actions) {
  /** A file with no actions. */
  public static final ActionFile EMPTY = new ActionFile(Collections.emptyNavigableMap());

  private static final int SCHEMA_VERSION = 1;

  /**
   * One action.
   *
   * @param keys its bindings, the one to show in hints first
   * @param about a line on what it does
   */
  public record Action(List<Binding> keys, String about) {}

  /**
   * Reads a file.
   *
   * @throws BadFileException with everything that is wrong
   */
  public static ActionFile parse(TextFile file) {
    return JsonValue.read(
        file,
        fields -> {
          fields.schemaVersion(SCHEMA_VERSION);
          SequencedMap<String, Action> actions = new LinkedHashMap<>();
          Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
          fields
              .get("actions")
              .entries()
              .forEach((name, value) -> {
                if (!seen.add(name)) {
                  value.problem(
                      "differs from another action only in letter case. Keep one of them.");
                }
                actions.put(
                    name,
                    value.isObject()
                        ? value.object(ActionFile::action)
                        : new Action(Binding.read(value), ""));
              });
          return new ActionFile(Collections.unmodifiableSequencedMap(actions));
        });
  }

  /** Returns the file's canonical text. */
  public String toFileText() {
    JsonObject all = new JsonObject();
    actions.forEach((name, action) ->
        all.put(
            name,
            new JsonObject()
                .put("keys", Binding.write(action.keys()), List.of())
                .put("about", action.about(), "")));
    return JsonObject.versioned(SCHEMA_VERSION).put("actions", all).toFileText();
  }

  private static Action action(JsonFields fields) {
    return new Action(Binding.read(fields.get("keys")), fields.get("about").text(""));
  }
}
