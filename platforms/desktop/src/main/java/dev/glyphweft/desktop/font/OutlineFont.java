package dev.glyphweft.desktop.font;

import dev.glyphweft.font.Cp437;
import dev.glyphweft.font.Font;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.BitSet;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTruetype;

/** A font of outlines. Each glyph stands in the middle of its cell, squeezed if it must be. */
final class OutlineFont implements Font {
  /** stb adds up a few 16-bit offsets unchecked, so this many zeros follow the file. */
  private static final int PADDING = 1 << 19;

  /** Glyphs are drawn this much larger and averaged, which places them finer than a pixel. */
  private static final int FINE = 4;

  private final FontTables tables;
  private final ByteBuffer data;
  private final STBTTFontinfo info = STBTTFontinfo.create();
  private final BitSet characters = new BitSet();
  private final double capitalHeight;
  private final double digitWidth;

  OutlineFont(String name, byte[] bytes) {
    tables = new FontTables(name, bytes);
    data = ByteBuffer.allocateDirect(bytes.length + PADDING).put(0, bytes);
    if (!STBTruetype.stbtt_InitFont(info, data, tables.start())) {
      throw new BadFileException(name, "has no outlines that can be drawn");
    }
    for (int code = ' '; code <= Character.MAX_VALUE; code++) {
      // Lines and blocks are left to the engine's font, whose pieces meet at any cell size.
      boolean leftOut = Font.joins((char) code) && Cp437.code((char) code) >= 0;
      characters.set(code, !leftOut && tables.isDrawable(glyph((char) code)));
    }
    int capital = has('H') ? box(glyph('H')).bottom() : 0;
    capitalHeight = capital > 0 ? capital : 0.7 * tables.unitsPerEm();
    int digit = has('0') ? box(glyph('0')).width() : 0;
    digitWidth = digit > 0 ? digit : 0.48 * tables.unitsPerEm();
  }

  @Override
  public boolean has(char character) {
    return characters.get(character);
  }

  @Override
  public boolean isSmooth() {
    return true;
  }

  @Override
  public int baseline(Size cell) {
    return Math.max(1, (int) Math.round(cell.height() * 0.78));
  }

  @Override
  public byte[] paint(char character, Size cell) {
    byte[] ink = new byte[cell.width() * cell.height()];
    int glyph = glyph(character);
    Rect box = box(glyph);
    if (!has(character) || box.isEmpty()) {
      return ink;
    }
    int baseline = baseline(cell);
    // Capitals are a whole number of pixels high, so that their tops and feet are sharp.
    double tallest = Math.min(baseline * 0.88, 1.05 * cell.width() * capitalHeight / digitWidth);
    double scale = Math.max(1, Math.floor(tallest)) / capitalHeight;
    double across = Math.min(scale, 0.84 * cell.width() / digitWidth);
    across = Math.min(across, 0.94 * cell.width() / box.width());
    double down = Math.min(scale, (double) cell.height() / box.height());
    down = box.bottom() > 0 ? Math.min(down, (double) baseline / box.bottom()) : down;
    double top = Math.min(baseline - box.bottom() * down, cell.height() - box.height() * down);
    Vector2 corner = new Vector2((cell.width() - box.width() * across) / 2, top);
    int[] sums = coverage(glyph, box, corner.times(FINE), new Vector2(across, down), cell);
    for (int i = 0; i < ink.length; i++) {
      // Thin strokes would be faint at the sizes of cells, so part cover counts for more.
      double cover = sums[i] / (255.0 * FINE * FINE);
      ink[i] = (byte) Math.round(255 * cover * (1.5 - 0.5 * cover));
    }
    return ink;
  }

  private int[] coverage(int glyph, Rect box, Vector2 corner, Vector2 scale, Size cell) {
    Size fine = cell.times(FINE);
    ByteBuffer pixels = ByteBuffer.allocateDirect(fine.width() * fine.height());
    call(() ->
        STBTruetype.stbtt_MakeGlyphBitmap(
            info,
            pixels,
            fine.width(),
            fine.height(),
            fine.width(),
            (float) scale.x() * FINE,
            (float) scale.y() * FINE,
            glyph));
    // stb starts its picture on the whole pixel above and to the left of the outline.
    int left = (int) Math.round(corner.x() - fraction(box.x() * scale.x() * FINE));
    int top = (int) Math.round(corner.y() - fraction(-box.bottom() * scale.y() * FINE));
    int[] sums = new int[cell.width() * cell.height()];
    for (int i = 0; i < pixels.limit(); i++) {
      int x = left + i % fine.width();
      int y = top + i / fine.width();
      if (x >= 0 && y >= 0 && x < fine.width() && y < fine.height()) {
        sums[y / FINE * cell.width() + x / FINE] += pixels.get(i) & 0xFF;
      }
    }
    return sums;
  }

  private static double fraction(double value) {
    return value - Math.floor((float) value);
  }

  private int glyph(char character) {
    int[] glyph = {0};
    call(() -> glyph[0] = STBTruetype.stbtt_FindGlyphIndex(info, character));
    return tables.isDrawable(glyph[0]) ? glyph[0] : 0;
  }

  /** stb holds only addresses, so the collector must be kept from freeing what they point to. */
  private void call(Runnable stb) {
    try {
      stb.run();
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /** Returns a glyph's bounds in the font's units, with y counting up from the baseline. */
  private Rect box(int glyph) {
    int[] left = {0};
    int[] low = {0};
    int[] right = {0};
    int[] high = {0};
    call(() -> STBTruetype.stbtt_GetGlyphBox(info, glyph, left, low, right, high));
    return new Rect(left[0], low[0], right[0] - left[0], high[0] - low[0]);
  }
}
