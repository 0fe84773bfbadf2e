package dev.glyphweft.font;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Size;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The engine's own fonts, and the choice among them. */
final class BuiltInFonts {
  private static final List<Size> LARGEST_FIRST =
      List.of(new Size(6, 8), new Size(4, 6), new Size(3, 4));
  private static final Map<Size, DrawnFont> LOADED = new ConcurrentHashMap<>();

  private BuiltInFonts() {}

  /** Returns the largest font that the cell is a whole multiple of, or else the closest. */
  static DrawnFont choose(Size cell) {
    Size closest = LARGEST_FIRST.getLast();
    for (Size size : LARGEST_FIRST) {
      if (cell.equals(size.times(cell.width() / size.width()))) {
        return LOADED.computeIfAbsent(size, BuiltInFonts::load);
      }
    }
    for (Size size : LARGEST_FIRST) {
      // Shrinking loses strokes, so only a font that has room in the cell competes.
      if (size.fitsIn(cell) && distance(size, cell) < distance(closest, cell)) {
        closest = size;
      }
    }
    return LOADED.computeIfAbsent(closest, BuiltInFonts::load);
  }

  /** Grows with the difference in proportions, and with how far the font must be enlarged. */
  private static double distance(Size font, Size cell) {
    double across = (double) cell.width() / font.width();
    double down = (double) cell.height() / font.height();
    return Math.max(across / down, down / across) * across * down;
  }

  private static DrawnFont load(Size size) {
    String name = size.toString().concat(".gwfont");
    try (InputStream in = requireNonNull(BuiltInFonts.class.getResourceAsStream(name), name)) {
      return DrawnFontReader.read(TextFile.decode(name, in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
