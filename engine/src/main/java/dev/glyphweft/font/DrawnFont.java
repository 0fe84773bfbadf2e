package dev.glyphweft.font;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.math.Size;
import java.util.Map;

/** A font drawn as text, in a .gwfont file. Its glyphs are stretched to fill any cell. */
final class DrawnFont implements Font {
  private final Size size;
  private final int baseline;
  private final Map<Character, Ink> glyphs;

  DrawnFont(Size size, int baseline, Map<Character, Ink> glyphs) {
    this.size = size;
    this.baseline = baseline;
    this.glyphs = glyphs;
  }

  @Override
  public int baseline(Size cell) {
    return Math.ceilDiv(2 * baseline * cell.height() - size.height(), 2 * size.height());
  }

  @Override
  public boolean has(char character) {
    return glyphs.containsKey(character);
  }

  @Override
  public byte[] paint(char character, Size cell) {
    return requireNonNull(glyphs.get(character)).stretchSharply(cell).shares;
  }

  @Override
  public boolean isSmooth() {
    return false;
  }
}
