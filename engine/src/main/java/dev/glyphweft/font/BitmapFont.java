package dev.glyphweft.font;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.math.Size;
import java.util.Map;

/**
 * A font of fixed pixels. It is enlarged by the largest whole number that fits the cell and stands
 * in the middle of it, or is shrunk if it is larger than the cell.
 */
final class BitmapFont implements Font {
  /** The longest side that a glyph may have, in pixels. */
  static final int MAX_SIDE = 256;

  private final Size box;
  private final int ascent;
  private final Map<Character, Glyph> glyphs;
  private final boolean grey;

  /** One character's ink, placed from the pen's position on the baseline; {@code top} is up. */
  record Glyph(Ink ink, int left, int top, int advance) {}

  /** Makes a font whose lines are {@code height} pixels, of which {@code ascent} are above. */
  BitmapFont(int height, int ascent, Map<Character, Glyph> glyphs) {
    Glyph digit = glyphs.get('0');
    int widest = glyphs.values().stream().mapToInt(Glyph::advance).max().orElse(1);
    box = new Size(Math.max(1, digit == null ? widest : digit.advance()), height);
    this.ascent = ascent;
    this.glyphs = glyphs;
    grey = glyphs.values().stream().anyMatch(glyph -> glyph.ink().isGrey());
  }

  @Override
  public boolean has(char character) {
    return glyphs.containsKey(character);
  }

  @Override
  public boolean isSmooth() {
    return grey;
  }

  @Override
  public int baseline(Size cell) {
    int height = heightIn(cell);
    return (cell.height() - height) / 2 + (2 * ascent * height + box.height()) / (2 * box.height());
  }

  @Override
  public byte[] paint(char character, Size cell) {
    Glyph glyph = requireNonNull(glyphs.get(character));
    int left = Math.min(0, glyph.left());
    int right = Math.max(glyph.advance(), glyph.left() + glyph.ink().size.width());
    if (Font.joins(character)) {
      return resize(place(glyph, 0, Math.max(1, glyph.advance())), cell).shares;
    }
    Ink line = place(glyph, left, Math.max(1, right - left));
    int height = heightIn(cell);
    int width = Math.clamp(Math.ceilDiv(line.size.width() * height, box.height()), 1, cell.width());
    Ink result = new Ink(cell);
    result.draw(
        resize(line, new Size(width, height)),
        (cell.width() - width) / 2,
        (cell.height() - height) / 2);
    return result.shares;
  }

  private int heightIn(Size cell) {
    int whole = Math.min(cell.width() / box.width(), cell.height() / box.height());
    return whole > 0 ? whole * box.height() : Math.min(cell.height(), box.height());
  }

  private Ink place(Glyph glyph, int left, int width) {
    Ink line = new Ink(new Size(width, box.height()));
    line.draw(glyph.ink(), glyph.left() - left, ascent - glyph.top());
    return line;
  }

  private Ink resize(Ink ink, Size to) {
    return grey ? ink.stretch(to) : ink.stretchSharply(to);
  }
}
