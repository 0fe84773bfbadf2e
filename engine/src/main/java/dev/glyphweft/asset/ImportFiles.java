package dev.glyphweft.asset;

import dev.glyphweft.format.EnumNames;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonValue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Finds the {@code .import} files that say how an asset is to be read. A {@code defaults.import}
 * speaks for its folder and those below, in a section for each kind of asset. The sidecar of {@code
 * hero.png} is {@code hero.png.import}, or else {@code hero.import}.
 */
public final class ImportFiles {
  private static final int SCHEMA_VERSION = 1;
  private static final String EXTENSION = "import";
  private static final String DEFAULTS = "defaults." + EXTENSION;

  /** The kinds of asset that have settings, each of which is a section of the defaults. */
  public enum Kind {
    /** Pictures, whatever use they are put to. */
    PICTURE,

    /** REXPaint's files, which are cells already. */
    REXPAINT
  }

  private ImportFiles() {}

  /**
   * Hands the reader the name and fields of each file that speaks for an asset, from the top
   * folder's defaults down to its own sidecar, so that later ones win. A change to any reloads the
   * asset.
   */
  public static void read(AssetFile asset, Kind kind, BiConsumer<String, JsonFields> reader) {
    String path = asset.path();
    int start = 0;
    do {
      AssetFile defaults = asset.at(path.substring(0, start) + DEFAULTS);
      readFile(defaults, all -> section(all, kind, part -> reader.accept(defaults.path(), part)));
      start = path.indexOf('/', start) + 1;
    } while (start > 0);
    AssetFile exact = asset.at(path + "." + EXTENSION);
    AssetFile plain = asset.withExtension(EXTENSION);
    boolean isDefaults = AssetPath.same(plain.path(), asset.sibling(DEFAULTS).path());
    AssetFile sidecar = exact.exists() || isDefaults ? exact : plain;
    readFile(sidecar, fields -> reader.accept(sidecar.path(), fields));
  }

  /**
   * Refuses settings in the sidecar of an asset whose format took none, rather than ignore them.
   */
  static void checkUnread(AssetFile asset) {
    String sidecar = asset.path() + "." + EXTENSION;
    if (!asset.hasTouched(sidecar)) {
      readFile(asset.at(sidecar), _ -> {});
    }
  }

  private static void section(JsonFields all, Kind wanted, Consumer<JsonFields> reader) {
    for (Kind kind : Kind.values()) {
      JsonValue section = all.get(EnumNames.of(kind));
      if (kind == wanted) {
        section.object(asFunction(reader));
      }
    }
  }

  private static void readFile(AssetFile file, Consumer<JsonFields> reader) {
    if (file.exists()) {
      Consumer<JsonFields> version = fields -> fields.schemaVersion(SCHEMA_VERSION);
      JsonValue.read(file.text(), asFunction(version.andThen(reader)));
    }
  }

  private static Function<JsonFields, JsonFields> asFunction(Consumer<JsonFields> reader) {
    return fields -> {
      reader.accept(fields);
      return fields;
    };
  }
}
