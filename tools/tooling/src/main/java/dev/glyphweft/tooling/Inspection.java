package dev.glyphweft.tooling;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonObject;

/**
 * What the engine reads from a file.
 *
 * @param kind what a person calls such a file
 * @param facts its sizes, counts and names
 */
public record Inspection(String kind, JsonObject facts) {
  /**
   * Reads a file with the format that its name calls for.
   *
   * @throws BadFileException if there is none, or the file is wrong
   */
  public static Inspection of(AssetFile file) {
    if (!file.exists()) {
      throw new BadFileException(file.path(), "does not exist");
    }
    return with(file.store().formats().primary(file), file);
  }

  private static <T> Inspection with(AssetFormat<T> format, AssetFile file) {
    // Not through the store's cache, which would keep every file of a long list in memory.
    T asset = file.read(format.type());
    format.check(asset, file.store());
    return new Inspection(format.kind(), format.describe(asset));
  }
}
