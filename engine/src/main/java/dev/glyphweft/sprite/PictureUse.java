package dev.glyphweft.sprite;

import dev.glyphweft.anim.AnimationFormat;
import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.art.ArtSheet;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Picture;
import java.util.List;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * One use that the files of every {@link PictureFormat} can be put to.
 *
 * @param <T> what the picture is used as
 */
public abstract class PictureUse<T> implements AssetFormat<T> {
  private final String kind;
  private final Class<T> type;
  private final ServiceLoader<?> registered = ServiceLoader.load(AssetFormat.class);
  private final SortedMap<String, PictureFormat> byExtension = new TreeMap<>();

  private PictureUse(String kind, Class<T> type) {
    this.kind = kind;
    this.type = type;
  }

  @Override
  public final String kind() {
    return kind;
  }

  @Override
  public final Class<T> type() {
    return type;
  }

  @Override
  public final List<String> extensions() {
    return List.copyOf(formats().keySet());
  }

  @Override
  public final boolean isPrimary() {
    return false;
  }

  @Override
  public final T read(AssetFile file) {
    return PictureFormat.withinMemory(
        file, () -> use(file, formatOf(file), PictureImport.of(file)));
  }

  final PictureFormat formatOf(AssetFile file) {
    PictureFormat format = formats().get(AssetPath.extension(file.path()));
    if (format == null) {
      throw new BadFileException(
          file.path(),
          "is not a picture. The name must end in ." + String.join(", .", extensions()));
    }
    return format;
  }

  abstract T use(AssetFile file, PictureFormat format, PictureImport settings);

  private SortedMap<String, PictureFormat> formats() {
    if (byExtension.isEmpty()) {
      for (Object format : registered) {
        if (format instanceof PictureFormat picture) {
          picture.extensions().forEach(extension -> byExtension.putIfAbsent(extension, picture));
        }
      }
    }
    return byExtension;
  }

  /** The pixels, keyed but neither cut nor scaled, as a font or a screen takes them. */
  public static final class Pixels extends PictureUse<Picture> {
    /** Makes the format. */
    public Pixels() {
      super("picture", Picture.class);
    }

    @Override
    Picture use(AssetFile file, PictureFormat format, PictureImport settings) {
      Picture picture = format.decode(file, 1).first();
      PictureCutter.key(picture, settings);
      return picture;
    }

    @Override
    public JsonObject describe(Picture picture) {
      return new JsonObject().put("width", picture.width()).put("height", picture.height());
    }
  }

  /** The first frame, as art or ground. */
  public static final class Art extends PictureUse<GlyphArt> {
    /** Makes the format. */
    public Art() {
      super("picture as art", GlyphArt.class);
    }

    /** Fits one frame, at a multiple of its settings' scale, and with block elements if asked. */
    public GlyphArt read(AssetFile file, int frame, double scale, boolean blocks) {
      PictureImport settings = PictureImport.of(file);
      settings.scale *= scale;
      settings.blocks |= blocks;
      return PictureFormat.withinMemory(
          file,
          () -> {
            Flipbook book = formatOf(file).read(file, settings);
            if (frame < 0 || frame >= book.frames().size()) {
              throw new BadFileException(
                  file.path(),
                  "has frames 0 to " + (book.frames().size() - 1) + ", and not " + frame);
            }
            return Sprites.art(file, book, frame, settings);
          });
    }

    @Override
    GlyphArt use(AssetFile file, PictureFormat format, PictureImport settings) {
      return Sprites.art(file, format.read(file, settings), 0, settings);
    }

    @Override
    public JsonObject describe(GlyphArt art) {
      return new ArtFormat().describe(art);
    }
  }

  /** Every frame, as art. */
  public static final class Sheet extends PictureUse<ArtSheet> {
    /** Makes the format. */
    public Sheet() {
      super("picture as a sheet of art", ArtSheet.class);
    }

    @Override
    ArtSheet use(AssetFile file, PictureFormat format, PictureImport settings) {
      Flipbook book = format.read(file, settings);
      return new ArtSheet(
          IntStream.range(0, book.frames().size())
              .mapToObj(index -> Sprites.art(file, book, index, settings))
              .toList());
    }

    @Override
    public JsonObject describe(ArtSheet sheet) {
      return new ArtFormat().describe(sheet.frame(0)).put("frames", sheet.frameCount());
    }
  }

  /** The frames as an animation set, with a clip for each tag. */
  public static final class Animation extends PictureUse<AnimationSet> {
    /** Makes the format. */
    public Animation() {
      super("picture as an animation set", AnimationSet.class);
    }

    @Override
    AnimationSet use(AssetFile file, PictureFormat format, PictureImport settings) {
      return Sprites.animation(file.path(), format.read(file, settings), settings);
    }

    @Override
    public JsonObject describe(AnimationSet set) {
      return new AnimationFormat().describe(set);
    }

    @Override
    public AnimationSet reload(AnimationSet old, AnimationSet fresh) {
      return new AnimationFormat().reload(old, fresh);
    }
  }
}
