package dev.glyphweft.cell;

import dev.glyphweft.math.Rect;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Objects;

/**
 * A grid of cells, each a glyph with a foreground and a background colour.
 *
 * <p>Drawing follows the composition rules: an opaque background replaces the cell; a transparent
 * one draws the glyph and keeps the background beneath; a space with a transparent background draws
 * nothing; alpha in between blends. Whatever falls outside the grid is left out.
 *
 * <p>The cells are four parallel arrays in row order, which passes over many cells may read and
 * write directly. They are replaced when the grid is resized.
 */
public final class CellBuffer {
  /** The flag of a cell that keeps its full brightness in the dark. */
  public static final byte GLOW = 1;

  /** The most cells that one grid may have. */
  public static final int MAX_CELLS = 1 << 26;

  private int width;
  private int height;
  private char[] glyphs;
  private int[] foregrounds;
  private int[] backgrounds;
  private byte[] flags;

  /** Makes a grid of transparent spaces. */
  public CellBuffer(int width, int height) {
    if (width < 0 || height < 0 || (long) width * height > MAX_CELLS) {
      throw new IllegalArgumentException(
          "A grid holds 0 to " + MAX_CELLS + " cells, not " + width + "x" + height);
    }
    this.width = width;
    this.height = height;
    glyphs = new char[width * height];
    foregrounds = new int[glyphs.length];
    backgrounds = new int[glyphs.length];
    flags = new byte[glyphs.length];
    Arrays.fill(glyphs, ' ');
  }

  /** Returns the number of columns. */
  public int width() {
    return width;
  }

  /** Returns the number of rows. */
  public int height() {
    return height;
  }

  /** Returns the whole grid as a rectangle. */
  public Rect bounds() {
    return new Rect(0, 0, width, height);
  }

  /** Returns whether the grid has a cell there. */
  public boolean contains(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  /** Returns where a cell is in the planes, and throws if it is outside the grid. */
  public int index(int x, int y) {
    return Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width);
  }

  /** Returns the plane of glyphs. */
  public char[] glyphs() {
    return glyphs;
  }

  /** Returns the plane of foreground colours, packed as in {@link Argb}. */
  public int[] foregrounds() {
    return foregrounds;
  }

  /** Returns the plane of background colours, packed as in {@link Argb}. */
  public int[] backgrounds() {
    return backgrounds;
  }

  /** Returns the plane of flags, such as {@link #GLOW}. */
  public byte[] flags() {
    return flags;
  }

  /** Returns a cell's glyph. */
  public char glyph(int x, int y) {
    return glyphs[index(x, y)];
  }

  /** Returns the colour of a cell's glyph. */
  public Rgb foreground(int x, int y) {
    return new Rgb(foregrounds[index(x, y)]);
  }

  /** Returns the colour behind a cell's glyph. */
  public Rgb background(int x, int y) {
    return new Rgb(backgrounds[index(x, y)]);
  }

  /** Returns whether a cell has the {@link #GLOW} flag. */
  public boolean glows(int x, int y) {
    return (flags[index(x, y)] & GLOW) != 0;
  }

  /** Makes every cell a transparent space. */
  public void clear() {
    clear(Rgb.TRANSPARENT);
  }

  /** Makes every cell a space of one colour. */
  public void clear(Rgb background) {
    replace(0, glyphs.length, ' ', 0, background.argb());
  }

  /** Replaces a cell, whatever its alpha. */
  public void set(int x, int y, char glyph, Rgb foreground, Rgb background) {
    if (contains(x, y)) {
      setAt(y * width + x, glyph, foreground.argb(), background.argb(), (byte) 0);
    }
  }

  /** Replaces the cell at an {@link #index}, with packed colours. */
  public void setAt(int index, char glyph, int foreground, int background, byte cellFlags) {
    glyphs[index] = glyph;
    foregrounds[index] = foreground;
    backgrounds[index] = background;
    flags[index] = cellFlags;
  }

  /** Draws one cell. */
  public void draw(int x, int y, char glyph, Rgb foreground, Rgb background) {
    if (contains(x, y)) {
      drawAt(y * width + x, glyph, foreground.argb(), background.argb(), (byte) 0);
    }
  }

  /** Draws onto the cell at an {@link #index}, with packed colours. */
  public void drawAt(int index, char glyph, int foreground, int background, byte cellFlags) {
    int alpha = Argb.alpha(background);
    if (alpha == 255) {
      setAt(index, glyph, foreground, background, cellFlags);
    } else if (glyph != ' ' && Argb.alpha(foreground) != 0) {
      int beneath = backgrounds[index];
      int behind = alpha == 0 ? beneath : Argb.over(background, beneath);
      setAt(index, glyph, foreground, behind, cellFlags);
    } else if (alpha != 0) {
      // A wash, such as a shadow: the glyph beneath stays, and so does its glow.
      int ink = foregrounds[index];
      foregrounds[index] = Argb.alpha(ink) == 0 ? ink : Argb.over(background, ink);
      backgrounds[index] = Argb.over(background, backgrounds[index]);
    }
  }

  /** Draws the same cell all over a rectangle. */
  public void fill(Rect area, char glyph, Rgb foreground, Rgb background) {
    int left = Math.max(0, area.x());
    int count = Math.min(width, Math.max(left, area.right())) - left;
    for (int y = Math.max(0, area.y()); count > 0 && y < Math.min(height, area.bottom()); y++) {
      int start = y * width + left;
      if (background.alpha() == 255) {
        replace(start, start + count, glyph, foreground.argb(), background.argb());
        continue;
      }
      for (int i = start; i < start + count; i++) {
        drawAt(i, glyph, foreground.argb(), background.argb(), (byte) 0);
      }
    }
  }

  /** Covers a rectangle with a colour. A translucent one shades what is there. */
  public void fill(Rect area, Rgb colour) {
    fill(area, ' ', Rgb.TRANSPARENT, colour);
  }

  /** Draws text over the backgrounds that are there. */
  public void text(int x, int y, CharSequence text, Rgb foreground) {
    text(x, y, text, foreground, Rgb.TRANSPARENT);
  }

  /**
   * Draws text, a character to a cell, starting again under {@code x} after each line break. There
   * is no markup. A letter and its combining accent share a cell, and a character that no font
   * draws shows as {@code ?}.
   */
  public void text(int x, int y, CharSequence text, Rgb foreground, Rgb background) {
    CharSequence composed = joinAccents(text);
    int column = x;
    int row = y;
    for (int i = 0; i < composed.length(); ) {
      int character = Character.codePointAt(composed, i);
      i += Character.charCount(character);
      if (character == '\n') {
        column = x;
        row++;
      } else if (character != '\r') {
        char glyph = Character.isBmpCodePoint(character) ? (char) character : '?';
        draw(column++, row, glyph == '\t' ? ' ' : glyph, foreground, background);
      }
    }
  }

  /** Replaces cells with those of {@code source}, whose top left lands on {@code x}, {@code y}. */
  public void paste(CellBuffer source, int x, int y) {
    CellBuffer from = source == this ? copy() : source;
    int left = Math.max(0, x);
    long count = Math.min(width, (long) x + from.width) - left;
    long bottom = Math.min(height, (long) y + from.height);
    for (int row = Math.max(0, y); count > 0 && row < bottom; row++) {
      copyCells(from, (row - y) * from.width + left - x, row * width + left, (int) count);
    }
  }

  /**
   * Replaces {@code count} cells from index {@code to} with the source's from index {@code from}.
   */
  public void copyCells(CellBuffer source, int from, int to, int count) {
    System.arraycopy(source.glyphs, from, glyphs, to, count);
    System.arraycopy(source.foregrounds, from, foregrounds, to, count);
    System.arraycopy(source.backgrounds, from, backgrounds, to, count);
    System.arraycopy(source.flags, from, flags, to, count);
  }

  /** Returns a separate grid with the same cells. */
  public CellBuffer copy() {
    return crop(bounds());
  }

  /** Returns a separate grid with the cells of a rectangle; any outside this grid are empty. */
  public CellBuffer crop(Rect area) {
    CellBuffer part = new CellBuffer(area.width(), area.height());
    part.paste(this, -area.x(), -area.y());
    return part;
  }

  /** Changes the size, keeping the cells that still fit. */
  public void resize(int columns, int rows) {
    if (columns != width || rows != height) {
      CellBuffer resized = crop(new Rect(0, 0, columns, rows));
      width = columns;
      height = rows;
      glyphs = resized.glyphs;
      foregrounds = resized.foregrounds;
      backgrounds = resized.backgrounds;
      flags = resized.flags;
    }
  }

  /** Returns whether the other grid has the same size, glyphs, colours and flags. */
  public boolean sameCells(CellBuffer other) {
    return width == other.width
        && height == other.height
        && Arrays.equals(glyphs, other.glyphs)
        && Arrays.equals(foregrounds, other.foregrounds)
        && Arrays.equals(backgrounds, other.backgrounds)
        && Arrays.equals(flags, other.flags);
  }

  /** Returns the glyphs of one row. */
  public String rowText(int y) {
    return new String(glyphs, Objects.checkIndex(y, height) * width, width);
  }

  private void replace(int from, int to, char glyph, int foreground, int background) {
    Arrays.fill(glyphs, from, to, glyph);
    Arrays.fill(foregrounds, from, to, foreground);
    Arrays.fill(backgrounds, from, to, background);
    Arrays.fill(flags, from, to, (byte) 0);
  }

  // Normalising allocates, so it waits for text that has a combining mark.
  private static CharSequence joinAccents(CharSequence text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.getType(text.charAt(i)) == Character.NON_SPACING_MARK) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
  }
}
