package dev.glyphweft.asset;

import dev.glyphweft.font.BitmapFonts;
import dev.glyphweft.font.Font;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.picture.Picture;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A kind of file that is read as a font. */
public abstract class FontFormat implements AssetFormat<Font> {
  private final String kind;
  private final List<String> extensions;

  /** Makes a format with what a person calls it, and its extensions. */
  protected FontFormat(String kind, String... extensions) {
    this.kind = kind;
    this.extensions = List.of(extensions);
  }

  @Override
  public final String kind() {
    return kind;
  }

  @Override
  public final Class<Font> type() {
    return Font.class;
  }

  @Override
  public final List<String> extensions() {
    return extensions;
  }

  @Override
  public final JsonObject describe(Font font) {
    int count = (int) IntStream.range(0, 1 << 16).filter(code -> font.has((char) code)).count();
    return new JsonObject().put("characters", count).put("smooth", font.isSmooth());
  }

  /** The engine's own text format, BDF and BFF. */
  public static final class Bitmap extends FontFormat {
    /** Makes the format. */
    public Bitmap() {
      super("bitmap font", "gwfont", "bdf", "bff");
    }

    @Override
    public Font read(AssetFile file) {
      String path = file.path().toLowerCase(Locale.ROOT);
      if (path.endsWith(".gwfont")) {
        return BitmapFonts.drawn(file.text());
      }
      return path.endsWith(".bdf")
          ? BitmapFonts.bdf(file.path(), file.bytes())
          : BitmapFonts.bff(file.path(), file.bytes());
    }
  }

  /** A picture put to use as a sheet of CP437 glyphs. */
  public static final class Sheet extends FontFormat {
    /** Makes the format. */
    public Sheet() {
      super("font sheet", "png", "gif", "tif", "tiff");
    }

    @Override
    public Font read(AssetFile file) {
      return BitmapFonts.sheet(file.path(), file.read(Picture.class));
    }

    @Override
    public boolean isPrimary() {
      return false;
    }
  }
}
