package dev.glyphweft.art;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonRows;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes one piece of art in the canonical form. */
final class ArtWriter {
  private static final String KEYS =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

  private final GlyphArt art;
  private final CellBuffer cells;

  /** The colours that the maps use, in order of appearance; empty if there are too many to name. */
  private final Map<Integer, String> palette = new LinkedHashMap<>();

  ArtWriter(GlyphArt art) {
    if (Math.min(art.width(), art.height()) < 1
        || Math.max(art.width(), art.height()) > GlyphArt.MAX_SIDE) {
      throw new IllegalArgumentException("Art's sides are 1 to " + GlyphArt.MAX_SIDE + " cells.");
    }
    this.art = art;
    cells = art.cells();
    int[] used =
        IntStream.concat(
                mapped(cells.foregrounds(), Rgb.WHITE),
                mapped(cells.backgrounds(), Rgb.TRANSPARENT))
            .distinct()
            .limit(KEYS.length() + 1)
            .toArray();
    for (int i = 0; used.length <= KEYS.length() && i < used.length; i++) {
      palette.put(used[i], KEYS.substring(i, i + 1));
    }
  }

  String glyphs() {
    for (char glyph : cells.glyphs()) {
      // Reading strips blanks from the ends of lines and joins accents to their letters.
      boolean survives =
          glyph <= '~'
              || (!Character.isWhitespace(glyph)
                  && Character.getType(glyph) != Character.NON_SPACING_MARK
                  && Normalizer.isNormalized(String.valueOf(glyph), Normalizer.Form.NFC));
      if (!survives || !ArtFormat.allows(glyph, art.font().cell())) {
        throw new IllegalArgumentException(
            String.format(
                Locale.ROOT,
                "Art for %s cells cannot hold U+%04X.",
                art.font().cell(),
                (int) glyph));
      }
    }
    return IntStream.range(0, art.height())
        .mapToObj(y -> cells.rowText(y).stripTrailing() + "\n")
        .collect(Collectors.joining());
  }

  String colours() {
    Map<String, Rgb> named = new LinkedHashMap<>();
    palette.forEach((colour, key) -> named.put(key, new Rgb(colour)));
    byte[] flags = cells.flags();
    boolean glows =
        IntStream.range(0, flags.length).anyMatch(i -> (flags[i] & CellBuffer.GLOW) != 0);
    Object glowMap = glows ? map("", i -> (flags[i] & CellBuffer.GLOW) != 0 ? "#" : ".") : "";
    return JsonObject.versioned(ArtFormat.SCHEMA_VERSION)
        .put("size", new Size(art.width(), art.height()))
        .put("cell", art.font().cell(), CellFont.ART_CELL)
        .put("pivot", art.pivot(), Point.ZERO)
        .put("palette", named, Map.of())
        .put("foreground", colours(cells.foregrounds(), Rgb.WHITE), Rgb.WHITE)
        .put("background", colours(cells.backgrounds(), Rgb.TRANSPARENT), Rgb.TRANSPARENT)
        .put("glowMap", glowMap, "")
        .put("sockets", art.sockets(), Map.of())
        .put("sizes", ArtSize.writeAll(art.sizes()), List.of())
        .toFileText();
  }

  private Object colours(int[] plane, Rgb blank) {
    if (isUniform(plane)) {
      return new Rgb(plane[0]);
    }
    if (palette.isEmpty()) {
      return map(
          " ", i -> plane[i] == blank.argb() ? "." : new Rgb(plane[i]).toString().substring(1));
    }
    return map("", i -> plane[i] == blank.argb() ? "." : requireNonNull(palette.get(plane[i])));
  }

  private JsonRows map(String separator, IntFunction<String> cell) {
    List<String> rows = new ArrayList<>();
    for (int start = 0; start < cells.glyphs().length; start += art.width()) {
      rows.add(
          IntStream.range(start, start + art.width())
              .mapToObj(cell)
              .collect(Collectors.joining(separator)));
    }
    return new JsonRows(rows);
  }

  private static IntStream mapped(int[] plane, Rgb blank) {
    return isUniform(plane)
        ? IntStream.empty()
        : Arrays.stream(plane).filter(colour -> colour != blank.argb());
  }

  private static boolean isUniform(int[] plane) {
    return Arrays.stream(plane).allMatch(colour -> colour == plane[0]);
  }
}
