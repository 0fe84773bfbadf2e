package dev.glyphweft.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.format.TextFile;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A save: some information and named sections. A section is a record or a plain object, of numbers,
 * text, enums, arrays, lists, maps, sealed types and more of the same.
 */
public final class SaveGame {
  final SequencedMap<String, byte[]> sections = new LinkedHashMap<>();
  private final SaveInfo info;
  private int version;

  /** Starts a save with no sections, at the game's version 1. */
  public SaveGame(SaveInfo info) {
    this(info, 1);
  }

  SaveGame(SaveInfo info, int version) {
    this.info = info;
    this.version = version;
  }

  /** Returns what a list of saves shows of it. */
  public SaveInfo info() {
    return info;
  }

  /** Returns the version of the game's state that its sections are in. */
  public int version() {
    return version;
  }

  /** Returns the names of the sections. */
  public List<String> names() {
    return List.copyOf(sections.keySet());
  }

  /** Returns whether it has a section. */
  public boolean has(String name) {
    return sections.containsKey(name);
  }

  /**
   * Sets a section to a copy of a value.
   *
   * @throws IllegalArgumentException if the value could not be read back, so that this is found
   *     when it is saved and not when a player loads it
   */
  public SaveGame put(String name, Object value) {
    return put(
        name,
        value,
        value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass());
  }

  /**
   * Does as {@link #put(String, Object)} does, for a section that will be read as a sealed type.
   */
  public SaveGame put(String name, Object value, Class<?> type) {
    try {
      byte[] json = Values.write(value, type);
      Values.read(json, checked(type));
      sections.put(name, json);
      return this;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "The section " + Spelling.quote(name) + " cannot be saved: " + e.getMessage(), e);
    }
  }

  /**
   * Reads a section. A field that the type lacks is an error, so nothing is dropped unnoticed.
   *
   * @throws SaveException if there is no such section, or it does not fit the type
   */
  public <T> T get(String name, Class<T> type) {
    return read(name, checked(type));
  }

  /** Sets a section that has a JSON form of its own, which {@code reader} must be able to read. */
  public SaveGame put(String name, JsonObject json, Function<JsonFields, ?> reader) {
    String text = json.toString();
    try {
      JsonValue.read(new TextFile(name, text), reader);
    } catch (BadFileException e) {
      throw new IllegalArgumentException("A section cannot be saved: " + e.getMessage(), e);
    }
    sections.put(name, text.getBytes(UTF_8));
    return this;
  }

  /**
   * Reads a section that has a JSON form of its own.
   *
   * @throws SaveException if there is no such section, or the reader finds fault with it
   */
  public <T> T get(String name, Function<JsonFields, T> reader) {
    try {
      return JsonValue.read(new TextFile(name, new String(json(name), UTF_8)), reader);
    } catch (BadFileException e) {
      throw misfit(name, e.problems().getFirst().message());
    }
  }

  /** Removes a section, as a migration might. */
  public void remove(String name) {
    sections.remove(name);
  }

  /** Gives a section another name, as a migration might. */
  public void rename(String name, String newName) {
    byte[] json = json(name);
    sections.remove(name);
    sections.put(newName, json);
  }

  /**
   * Changes a section without its old class, for a migration. Objects in it are maps, arrays are
   * lists, and all can be changed.
   */
  @SuppressWarnings("unchecked") // JSON's names are text.
  public void edit(String name, Consumer<Map<String, @Nullable Object>> change) {
    Map<String, @Nullable Object> fields = read(name, Map.class);
    change.accept(fields);
    sections.put(name, Values.write(fields));
  }

  /** Renames a field of a section, for a migration. */
  public void renameField(String section, String field, String newField) {
    edit(
        section,
        fields -> {
          if (fields.containsKey(field)) {
            fields.put(newField, fields.remove(field));
          }
        });
  }

  void setVersion(int newVersion) {
    version = newVersion;
  }

  SaveGame copy() {
    SaveGame copy = new SaveGame(info, version);
    copy.sections.putAll(sections);
    return copy;
  }

  /** A bare list's class does not say what is in it, so its items would come back as maps. */
  static <T> Class<T> checked(Class<T> type) {
    if (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
      throw new IllegalArgumentException(
          "A list, set or map cannot be a section by itself. Put it in a record.");
    }
    return type;
  }

  private <T> T read(String name, Class<T> type) {
    try {
      return Values.read(json(name), type);
    } catch (IllegalArgumentException e) {
      throw misfit(name, e.getMessage() + ".");
    }
  }

  private static SaveException misfit(String name, String why) {
    return new SaveException(
        SaveException.Reason.MISMATCHED,
        "The save's section " + Spelling.quote(name) + " does not fit this game: " + why);
  }

  private byte[] json(String name) {
    byte[] json = sections.get(name);
    if (json == null) {
      throw new SaveException(
          SaveException.Reason.MISMATCHED, "The save has no section " + Spelling.quote(name) + ".");
    }
    return json;
  }
}
