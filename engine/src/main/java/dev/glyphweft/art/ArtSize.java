package dev.glyphweft.art;

import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The same thing drawn at another size ahead of time, since glyphs cannot be scaled.
 *
 * @param scale its size, where the original's is 1
 * @param file its file, relative to the file that lists it
 */
public record ArtSize(double scale, String file) {
  /** Returns the size nearest to {@code scale} by ratio, or null if the original is nearest. */
  public static @Nullable ArtSize nearest(List<ArtSize> sizes, double scale) {
    double wanted = Math.max(scale, 1e-9);
    ArtSize best = null;
    double bestRatio = Math.max(wanted, 1 / wanted);
    for (int i = 0; i < sizes.size(); i++) {
      ArtSize size = sizes.get(i);
      double ratio = Math.max(wanted / size.scale, size.scale / wanted);
      if (ratio < bestRatio) {
        best = size;
        bestRatio = ratio;
      }
    }
    return best;
  }

  /** Returns the path of this size's file, given the path of the file that lists it. */
  public String pathFrom(String original) {
    return original.isEmpty() ? file : original + "/../" + file;
  }

  /** Reads a file's {@code sizes} list. */
  public static List<ArtSize> readAll(JsonValue list) {
    return list.list().stream().map(item -> item.object(ArtSize::read)).toList();
  }

  /** Returns a file's {@code sizes} list, to write. */
  public static List<JsonObject> writeAll(List<ArtSize> sizes) {
    return sizes.stream()
        .map(size -> new JsonObject().put("scale", size.scale).put("file", size.file))
        .toList();
  }

  private static ArtSize read(JsonFields fields) {
    return new ArtSize(
        fields.get("scale").required().number(0.01, 100, 1),
        fields.get("file").required().text(""));
  }
}
