package dev.glyphweft.font;

import dev.glyphweft.math.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The shape of every glyph at one cell size. It is immutable and safe on any thread. */
public final class CellFont {
  /** The longest side that a cell may have, in pixels. */
  public static final int MAX_SIDE = 32;

  /** The cell that art is made for unless a project says otherwise. */
  public static final Size ART_CELL = new Size(3, 4);

  /** The cell that UI text has unless a project says otherwise. */
  public static final Size TEXT_CELL = new Size(6, 8);

  private static final Map<Size, CellFont> BUILT_IN = new ConcurrentHashMap<>();

  private final Size cell;
  private final List<Font> fonts;
  private final Map<Character, byte[]> shapes = new ConcurrentHashMap<>();
  private final Mirrors mirrors = new Mirrors(this);

  private CellFont(Size cell, List<Font> fonts) {
    if (Math.min(cell.width(), cell.height()) < 1
        || Math.max(cell.width(), cell.height()) > MAX_SIDE) {
      throw new IllegalArgumentException("A cell's sides are 1 to 32 pixels, not " + cell);
    }
    this.cell = cell;
    this.fonts = fonts;
  }

  /** Returns the engine's own font for a cell size. */
  public static CellFont builtIn(Size cell) {
    return BUILT_IN.computeIfAbsent(
        cell, _ -> new CellFont(cell, List.of(BuiltInFonts.choose(cell))));
  }

  /**
   * Returns a font that takes each glyph from the first of {@code own} that has it, or the
   * engine's. All stand on the first one's baseline.
   */
  public static CellFont of(Size cell, List<? extends Font> own) {
    if (own.isEmpty()) {
      return builtIn(cell);
    }
    List<Font> chain = new ArrayList<>(own);
    chain.add(BuiltInFonts.choose(cell));
    return new CellFont(cell, List.copyOf(chain));
  }

  /** Returns the size of a cell in pixels. */
  public Size cell() {
    return cell;
  }

  /** Returns whether the character has a shape of its own rather than showing as {@code ?}. */
  public boolean has(char character) {
    return fonts.stream().anyMatch(font -> font.has(character));
  }

  /** Returns whether any pixel can be partly inked. */
  public boolean isSmooth() {
    return fonts.stream().anyMatch(Font::isSmooth);
  }

  /** Returns each pixel's share of ink, as {@link Font#paint} does. A space never has any. */
  public byte[] shape(char glyph) {
    return shapes.computeIfAbsent(glyph, this::paint).clone();
  }

  /**
   * Returns the glyph whose shape is the nearest to this one's mirror image, left to right. The
   * mirror of an ASCII glyph is ASCII.
   */
  public char mirror(char glyph) {
    return mirrors.of(glyph);
  }

  private byte[] paint(char glyph) {
    if (glyph == ' ') {
      return new byte[cell.width() * cell.height()];
    }
    for (Font font : fonts) {
      if (font.has(glyph)) {
        byte[] shape = font.paint(glyph, cell);
        int own = Math.clamp(font.baseline(cell), 0, cell.height());
        int shared = Math.clamp(fonts.getFirst().baseline(cell), 0, cell.height());
        return own == shared || Font.joins(glyph)
            ? shape
            : new Ink(cell, shape).rebase(own, shared).shares;
      }
    }
    return paint('?');
  }
}
