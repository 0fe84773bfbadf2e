package dev.glyphweft.settings;

import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.TextFile;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The settings that one source gives, over those of the source beneath it. */
final class Choices {
  private static final int SCHEMA_VERSION = 1;

  private final Map<Setting<?>, Object> given = new HashMap<>();
  private final @Nullable Choices beneath;

  Choices(@Nullable Choices beneath) {
    this.beneath = beneath;
  }

  @SuppressWarnings("unchecked") // Only put adds values.
  <T> T get(Setting<T> setting) {
    Object value = given.get(setting);
    return value == null ? base(setting) : (T) value;
  }

  <T> void put(Setting<T> setting, T value) {
    given.put(setting, value);
  }

  void putAll(Choices other) {
    given.putAll(other.given);
  }

  void remove(Setting<?> setting) {
    given.remove(setting);
  }

  /**
   * Takes a file's settings. Those that are right are kept even if it throws.
   *
   * @param allowed the settings that belong in this file
   * @param elsewhere what to say of one that does not
   */
  void read(TextFile file, Predicate<Setting<?>> allowed, Function<Setting<?>, String> elsewhere) {
    JsonValue.read(
        file,
        fields -> {
          fields.schemaVersion(SCHEMA_VERSION);
          for (Setting<?> setting : Setting.all()) {
            JsonValue value = fields.get(setting.name());
            if (value.isPresent() && allowed.test(setting)) {
              take(setting, value);
            } else if (value.isPresent()) {
              value.problem(elsewhere.apply(setting));
            }
          }
          return this;
        });
  }

  /**
   * Returns the file's contents. A player's choice is written even if it is what the game has, as
   * the game's next version may differ.
   */
  JsonObject toJson() {
    JsonObject json = JsonObject.versioned(SCHEMA_VERSION);
    Setting.all().forEach(setting -> write(setting, json));
    return json;
  }

  private <T> void take(Setting<T> setting, JsonValue value) {
    put(setting, setting.read(value, base(setting)));
  }

  private <T> void write(Setting<T> setting, JsonObject json) {
    if (given.containsKey(setting)
        && (beneath != null || !get(setting).equals(setting.byDefault()))) {
      json.put(setting.name(), setting.write(get(setting), base(setting)));
    }
  }

  private <T> T base(Setting<T> setting) {
    return beneath == null ? setting.byDefault() : beneath.get(setting);
  }
}
