package dev.glyphweft.world;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the paths in a world's file, and notes each that leads nowhere. */
final class FileLinks {
  private final AssetFile file;

  FileLinks(AssetFile file) {
    this.file = file;
  }

  /** Returns the path from the top of the assets, or null if the value is absent or wrong. */
  @Nullable String resolve(JsonValue value) {
    String written = value.text("");
    if (!value.isText()) {
      return null;
    }
    try {
      return AssetPath.resolve(file.path(), written);
    } catch (BadFileException e) {
      value.problem(
          "is " + Spelling.quote(written) + ", but " + e.problems().getFirst().message() + ".");
      return null;
    }
  }

  @Nullable String existing(JsonValue value) {
    String path = resolve(value);
    return path != null && check(value, path) ? path : null;
  }

  String required(JsonValue value) {
    return Objects.requireNonNullElse(existing(value.required()), "");
  }

  /** Checks the art that lies beside a path, and names the first that is missing. */
  void checkSeries(JsonValue value, String path, String suffix, int count) {
    for (int i = 0; i < count; i++) {
      if (!check(value, ArtNames.suffixed(path, suffix + i))) {
        return;
      }
    }
  }

  boolean check(JsonValue value, String path) {
    // Only a missing file is watched: editing art should not make the world again.
    if (file.store().exists(path) || file.at(path).exists()) {
      return true;
    }
    value.problem("needs " + path + ", which does not exist. Paths start from this file's folder.");
    return false;
  }
}
