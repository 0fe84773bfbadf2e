package dev.glyphweft.particle;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.format.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Effects by name, in any letter case: those of a {@code .gweffects} file, and behind them the
 * engine's own. One loaded from the assets changes in place when its file does.
 */
public final class EffectLibrary {
  private static final int SCHEMA_VERSION = 1;
  private static final int MOST_EFFECTS = 1024;
  private static final SequencedMap<String, Effect> BUILT_IN = readBuiltIn();

  private final Map<String, Effect> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private SequencedMap<String, Effect> own;
  private int revision;

  /** Makes a library of some effects, over the engine's. */
  public EffectLibrary(SequencedMap<String, Effect> effects) {
    own = new LinkedHashMap<>(effects);
    index();
  }

  /** Returns a library of the engine's effects alone. */
  public static EffectLibrary builtIn() {
    return new EffectLibrary(BUILT_IN);
  }

  /**
   * Loads a file from the assets. After a broken edit the library stays as it was.
   *
   * @throws BadFileException with everything that is wrong, if it has never loaded
   */
  public static EffectLibrary load(AssetStore assets, String path) {
    return assets.load(path, EffectLibrary.class);
  }

  /**
   * Reads a file.
   *
   * @throws BadFileException with everything that is wrong
   */
  public static EffectLibrary parse(TextFile file) {
    return new EffectLibrary(read(file, BUILT_IN));
  }

  /** Returns an effect, or null if there is none of that name. */
  public @Nullable Effect find(String name) {
    return byName.get(name);
  }

  /** Returns the names of all the effects, sorted. */
  public List<String> names() {
    return List.copyOf(byName.keySet());
  }

  /** Returns the effects that were given to it, in their order. */
  public SequencedMap<String, Effect> own() {
    return Collections.unmodifiableSequencedMap(own);
  }

  /** Returns the canonical text of a file of its {@link #own} effects. */
  public String toFileText() {
    JsonObject effects = new JsonObject();
    own.forEach((name, effect) -> effects.put(name, EffectFields.write(effect)));
    return JsonObject.versioned(SCHEMA_VERSION).put("effects", effects).toFileText();
  }

  int revision() {
    return revision;
  }

  EffectLibrary become(EffectLibrary fresh) {
    own = fresh.own;
    index();
    revision++;
    return this;
  }

  private void index() {
    byName.clear();
    byName.putAll(BUILT_IN);
    byName.putAll(own);
  }

  private static SequencedMap<String, Effect> read(TextFile file, Map<String, Effect> beneath) {
    return JsonValue.read(
        file,
        top -> {
          top.schemaVersion(SCHEMA_VERSION);
          JsonValue listed = top.get("effects").required();
          SequencedMap<String, Effect> effects = new LinkedHashMap<>();
          if (listed.entries().size() > MOST_EFFECTS) {
            listed.problem("has more than the limit of " + MOST_EFFECTS + " effects.");
            return effects;
          }
          Map<String, Effect> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
          known.putAll(beneath);
          listed
              .entries()
              .forEach((name, value) -> {
                if (effects.keySet().stream().anyMatch(name::equalsIgnoreCase)) {
                  value.problem(
                      "differs from another effect only in letter case. Keep one of them.");
                }
                Effect effect =
                    value.object(
                        fields -> EffectFields.read(fields, like(fields.get("like"), known)));
                effects.put(name, effect);
                known.put(name, effect);
              });
          return effects;
        });
  }

  private static Effect like(JsonValue value, Map<String, Effect> known) {
    String name = value.text("");
    if (value.isText() && !known.containsKey(name)) {
      value.problem(
          "must be one of the engine's effects or an earlier one, not "
              + Spelling.quote(name)
              + "."
              + Spelling.suggest(name, known.keySet()));
    }
    return value.isText() ? known.getOrDefault(name, Effect.DEFAULT) : Effect.DEFAULT;
  }

  private static SequencedMap<String, Effect> readBuiltIn() {
    String name = "default.gweffects";
    try (InputStream file = EffectLibrary.class.getResourceAsStream(name)) {
      return read(TextFile.decode(name, requireNonNull(file).readAllBytes()), Map.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
