package dev.glyphweft.sprite;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.picture.PictureFiles;
import java.util.List;
import java.util.function.Supplier;

/**
 * A kind of file that holds pixels. Registering one makes its files usable as a {@link Picture}, as
 * art and as an animation set, with all the settings of {@code .import} files.
 */
public abstract class PictureFormat implements AssetFormat<Flipbook> {
  private final String kind;
  private final List<String> extensions;

  /** Makes a format with what a person calls it, and its extensions. */
  protected PictureFormat(String kind, String... extensions) {
    this.kind = kind;
    this.extensions = List.of(extensions);
  }

  /**
   * Decodes a file.
   *
   * @param scale how large to draw it, which only a format that {@link #isVector} heeds
   * @throws BadFileException if it is damaged, or past {@link Flipbook#requireSize the limits}
   */
  protected abstract Flipbook decode(AssetFile file, double scale);

  /** Returns whether the format draws at any scale, rather than having pixels of its own. */
  protected boolean isVector() {
    return false;
  }

  @Override
  public final String kind() {
    return kind;
  }

  @Override
  public final Class<Flipbook> type() {
    return Flipbook.class;
  }

  @Override
  public final List<String> extensions() {
    return extensions;
  }

  @Override
  public final Flipbook read(AssetFile file) {
    return withinMemory(file, () -> read(file, PictureImport.of(file)));
  }

  static <T> T withinMemory(AssetFile file, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (OutOfMemoryError _) {
      // What failed was one great array, so there is room to go on with the placeholder.
      throw new BadFileException(file.path(), "is too large for the memory that is free");
    }
  }

  final Flipbook read(AssetFile file, PictureImport settings) {
    double drawnAt = isVector() ? settings.scale : 1;
    return new PictureCutter(file.path(), settings, drawnAt).apply(decode(file, drawnAt));
  }

  @Override
  public final JsonObject describe(Flipbook book) {
    return new JsonObject()
        .put("width", book.first().width())
        .put("height", book.first().height())
        .put("layers", book.layers())
        .put("frames", book.frames().size())
        .put("tags", book.tags().stream().map(Flipbook.Tag::name).toList(), List.of());
  }

  /** The formats that every engine reads. */
  public static final class Common extends PictureFormat {
    /** Makes the format. */
    public Common() {
      super("picture", "png", "jpg", "jpeg", "tif", "tiff", "gif", "bmp");
    }

    @Override
    protected Flipbook decode(AssetFile file, double scale) {
      return PictureFiles.decode(file.path(), file.bytes());
    }
  }
}
