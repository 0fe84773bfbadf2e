package dev.glyphweft.desktop.font;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.FontFormat;
import dev.glyphweft.font.Font;

/** Reads TrueType and OpenType files, and the first font of a collection. */
public final class OutlineFontFormat extends FontFormat {
  /** Makes the format. */
  public OutlineFontFormat() {
    super("outline font", "ttf", "otf", "ttc");
  }

  @Override
  public Font read(AssetFile file) {
    return new OutlineFont(file.path(), file.bytes());
  }
}
