package dev.glyphweft.font;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.picture.Picture;

/** Reads fonts that are made of pixels. Each reader throws {@link BadFileException} at a fault. */
public final class BitmapFonts {
  private BitmapFonts() {}

  /** Reads a .gwfont file, the text that the engine's own fonts are drawn in. */
  public static Font drawn(TextFile file) {
    return DrawnFontReader.read(file);
  }

  /** Reads a BDF file. */
  public static Font bdf(String name, byte[] bytes) {
    return BdfReader.read(name, bytes);
  }

  /** Reads a BFF file. */
  public static Font bff(String name, byte[] bytes) {
    return GlyphSheets.readBff(name, bytes);
  }

  /** Reads a picture of 16 by 16 glyphs in the order of {@link Cp437}. */
  public static Font sheet(String name, Picture picture) {
    return GlyphSheets.readPicture(name, picture);
  }
}
