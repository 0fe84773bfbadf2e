package dev.glyphweft.font;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;

/** Reads fonts that are a grid of glyphs in one picture: BFF files, and plain CP437 sheets. */
final class GlyphSheets {
  private static final int BFF_WIDTHS = 20;
  private static final int BFF_PIXELS = BFF_WIDTHS + 256;
  private static final int SIDE = 16;

  private GlyphSheets() {}

  /** Reads the file of Codehead's Bitmap Font Generator, whose codes are Windows-1252. */
  static Font readBff(String name, byte[] bytes) {
    ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length < BFF_PIXELS || header.getShort(0) != (short) 0xF2BF) {
      throw new BadFileException(name, "is not a BFF font, which starts with the bytes BF F2");
    }
    Ink sheet = bffSheet(name, header);
    Size cell = cell(name, header.getInt(10), header.getInt(14), sheet.size);
    int columns = sheet.size.width() / cell.width();
    int count = columns * (sheet.size.height() / cell.height());
    int first = bytes[19] & 0xFF;
    Map<Character, BitmapFont.Glyph> glyphs = new HashMap<>();
    Charset codes = Charset.forName("windows-1252");
    for (int code = Math.max(first, ' '); code < Math.min(256, first + count); code++) {
      Ink ink = cut(sheet, cell, code - first, bytes[BFF_WIDTHS + code] & 0xFF);
      add(glyphs, new String(new byte[] {(byte) code}, codes).charAt(0), ink);
    }
    return font(name, cell, glyphs);
  }

  /** Reads 16 by 16 glyphs in CP437's order, on whatever the first cell's corner shows. */
  static Font readPicture(String name, Picture picture) {
    if (picture.width() % SIDE != 0 || picture.height() % SIDE != 0) {
      throw new BadFileException(
          name, "as a font, a picture holds 16 by 16 glyphs, so its sides must divide by 16");
    }
    Ink sheet = new Ink(new Size(picture.width(), picture.height()));
    Size cell = cell(name, picture.width() / SIDE, picture.height() / SIDE, sheet.size);
    int paper = picture.get(0, 0);
    for (int i = 0; i < sheet.shares.length; i++) {
      int pixel = picture.pixels()[i];
      int contrast = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        contrast = Math.max(contrast, Math.abs((pixel >> shift & 0xFF) - (paper >> shift & 0xFF)));
      }
      int alpha = Argb.alpha(pixel);
      sheet.shares[i] = (byte) (Argb.alpha(paper) == 0 ? alpha : contrast * alpha / 255);
    }
    Map<Character, BitmapFont.Glyph> glyphs = new HashMap<>();
    for (int code = 1; code < 255; code++) {
      add(glyphs, Cp437.character(code), cut(sheet, cell, code, cell.width()));
    }
    return font(name, cell, glyphs);
  }

  private static Ink bffSheet(String name, ByteBuffer file) {
    int width = file.getInt(2);
    int height = file.getInt(6);
    int bits = file.get(18);
    if (bits != 8 && bits != 24 && bits != 32) {
      throw new BadFileException(name, "has " + bits + " bits a pixel, not 8, 24 or 32");
    }
    int step = bits / 8;
    if (width < 1 || height < 1 || (long) width * height > (file.limit() - BFF_PIXELS) / step) {
      throw new BadFileException(
          name, "is cut short: it does not hold the " + width + "x" + height + " pixels it names");
    }
    Ink sheet = new Ink(new Size(width, height));
    for (int i = 0; i < sheet.shares.length; i++) {
      int at = BFF_PIXELS + i * step;
      int share = file.get(at + step - 1) & 0xFF;
      for (int channel = 0; step == 3 && channel < 2; channel++) {
        share = Math.max(share, file.get(at + channel) & 0xFF);
      }
      sheet.shares[i] = (byte) share;
    }
    return sheet;
  }

  private static Size cell(String name, int width, int height, Size sheet) {
    int most = BitmapFont.MAX_SIDE;
    if (Math.min(width, height) < 1
        || width > Math.min(most, sheet.width())
        || height > Math.min(most, sheet.height())) {
      throw new BadFileException(
          name,
          "has glyphs of " + width + "x" + height + "; the limit is its picture, and " + most);
    }
    return new Size(width, height);
  }

  private static Ink cut(Ink sheet, Size cell, int index, int width) {
    int columns = sheet.size.width() / cell.width();
    return sheet.crop(
        new Rect(
            index % columns * cell.width(),
            index / columns * cell.height(),
            Math.min(width, cell.width()),
            cell.height()));
  }

  /** A blank cell is a character that was not drawn, which is left to the next font. */
  private static void add(Map<Character, BitmapFont.Glyph> glyphs, char character, Ink ink) {
    if (ink.bottom() > 0) {
      glyphs.put(character, new BitmapFont.Glyph(ink, 0, 0, ink.size.width()));
    }
  }

  /** A sheet does not say where its baseline is, so it is taken to be under the H. */
  private static Font font(String name, Size cell, Map<Character, BitmapFont.Glyph> glyphs) {
    if (glyphs.isEmpty()) {
      throw new BadFileException(name, "every glyph is blank");
    }
    BitmapFont.Glyph capital = glyphs.get('H');
    int ascent = capital == null ? cell.height() * 4 / 5 : capital.ink().bottom();
    glyphs.replaceAll((_, glyph) -> new BitmapFont.Glyph(glyph.ink(), 0, ascent, glyph.advance()));
    return new BitmapFont(cell.height(), ascent, glyphs);
  }
}
