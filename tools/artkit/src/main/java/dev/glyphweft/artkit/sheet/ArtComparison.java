package dev.glyphweft.artkit.sheet;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.CellView;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compares art by what it draws, since a glyph and its complement can draw the same pixels. */
public final class ArtComparison {
  private ArtComparison() {}

  /** Returns how two pieces of art differ, in words, or nothing if they are drawn alike. */
  public static Optional<String> difference(GlyphArt before, GlyphArt after) {
    Picture old = CellView.snapshot(before.cells(), before.font());
    Picture fresh = CellView.snapshot(after.cells(), after.font());
    if (old.width() != fresh.width() || old.height() != fresh.height()) {
      return Optional.of(
          "was %s pixels and is %s"
              .formatted(
                  new Size(old.width(), old.height()), new Size(fresh.width(), fresh.height())));
    }
    long changed =
        IntStream.range(0, old.pixels().length)
            .filter(i -> old.pixels()[i] != fresh.pixels()[i])
            .count();
    if (changed > 0) {
      return Optional.of(changed + " of " + old.pixels().length + " pixels differ");
    }
    if (!before.pivot().equals(after.pivot()) || !before.sockets().equals(after.sockets())) {
      return Optional.of("the pivot or a socket has moved");
    }
    return Arrays.equals(before.cells().flags(), after.cells().flags())
        ? Optional.empty()
        : Optional.of("other cells glow");
  }
}
