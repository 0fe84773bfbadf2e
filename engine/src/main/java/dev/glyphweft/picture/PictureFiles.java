package dev.glyphweft.picture;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.format.BadFileException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads PNG, JPEG, TIFF, GIF and BMP files, going by what is in them and not by their names. */
public final class PictureFiles {
  private PictureFiles() {}

  /**
   * Decodes a file. Only a GIF has more than one frame.
   *
   * @throws BadFileException under {@code name}, if the file is damaged or too large
   */
  public static Flipbook decode(String name, byte[] bytes) {
    try (ImageInputStream stream =
        new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
      if (!readers.hasNext()) {
        throw new BadFileException(
            name, bytes.length == 0 ? "is empty" : "is not a PNG, JPEG, TIFF, GIF or BMP picture");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(stream, false, true);
        return read(name, reader, bytes);
      } finally {
        reader.dispose();
      }
    } catch (BadFileException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The decoders meet damage with whatever exception it happens to cause.
      throw new BadFileException(name, explain(e));
    }
  }

  /** Returns the pixels of an image. */
  public static Picture toPicture(BufferedImage image) {
    Picture picture = new Picture(image.getWidth(), image.getHeight());
    if (!copyChannels(image, picture)) {
      image.getRGB(0, 0, picture.width(), picture.height(), picture.pixels(), 0, picture.width());
    }
    return picture;
  }

  private static Flipbook read(String name, ImageReader reader, byte[] bytes) throws IOException {
    String format = reader.getFormatName().toLowerCase(Locale.ROOT);
    if (format.equals("gif")) {
      return GifFrames.read(name, reader, bytes);
    }
    Flipbook.requireSize(name, reader.getWidth(0), reader.getHeight(0), 1);
    int clear = format.equals("png") ? PngChunks.verify(name, bytes) : 0;
    // The JPEG decoder only warns of damage, and leaves the rest of the picture grey.
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
    BufferedImage image = reader.read(0);
    Picture picture = isInks(image, format, reader) ? fromInks(image) : toPicture(image);
    int[] pixels = picture.pixels();
    Arrays.setAll(pixels, i -> pixels[i] == clear ? 0 : pixels[i]);
    for (String warning : warnings) {
      if (warning.matches("(?is).*(premature end|bad huffman|bad arithmetic).*")) {
        throw new BadFileException(name, "is damaged: " + warning);
      }
    }
    return Flipbook.of(format.equals("jpeg") ? ExifOrientation.upright(picture, bytes) : picture);
  }

  /** The JDK takes CMYK with no colour profile for linear light, or in a TIFF file for RGBA. */
  private static boolean isInks(BufferedImage image, String format, ImageReader reader)
      throws IOException {
    ColorSpace space = image.getColorModel().getColorSpace();
    if (space.getType() == ColorSpace.TYPE_CMYK) {
      return !(space instanceof ICC_ColorSpace);
    }
    return format.startsWith("tif")
        && image.getRaster().getNumBands() >= 4
        && TIFFDirectory.createFromMetadata(reader.getImageMetadata(0))
                .getTIFFField(BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION)
                .getAsInt(0)
            == BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_CMYK;
  }

  private static Picture fromInks(BufferedImage image) {
    Picture picture = new Picture(image.getWidth(), image.getHeight());
    double most = (1 << image.getSampleModel().getSampleSize(0)) - 1;
    int[] inks = new int[image.getRaster().getNumBands()];
    for (int i = 0; i < picture.pixels().length; i++) {
      image.getRaster().getPixel(i % picture.width(), i / picture.width(), inks);
      int colour = 255;
      for (int ink = 0; ink < 3; ink++) {
        colour =
            colour << 8 | (int) Math.round(255 * (1 - inks[ink] / most) * (1 - inks[3] / most));
      }
      picture.pixels()[i] = colour;
    }
    return picture;
  }

  /**
   * Copies grey and sRGB samples as they are. The JDK's own conversion takes grey for linear light,
   * which makes it far too pale, and is several times slower.
   */
  private static boolean copyChannels(BufferedImage image, Picture picture) {
    if (!(image.getColorModel() instanceof ComponentColorModel model)
        || model.isAlphaPremultiplied()
        || model.getTransferType() > DataBuffer.TYPE_USHORT
        || !(model.getColorSpace().isCS_sRGB()
            || model.getColorSpace().getType() == ColorSpace.TYPE_GRAY)) {
      return false;
    }
    Raster raster = image.getRaster();
    int bands = raster.getNumBands();
    int step = model.getNumColorComponents() / 3;
    int most = (1 << model.getComponentSize(0)) - 1;
    int[] row = new int[picture.width() * bands];
    for (int y = 0, at = 0; y < picture.height(); y++) {
      raster.getPixels(0, y, picture.width(), 1, row);
      for (int i = 0; most != 255 && i < row.length; i++) {
        row[i] = (row[i] * 255 + most / 2) / most;
      }
      for (int i = 0; i < row.length; i += bands) {
        int alpha = model.hasAlpha() ? row[i + bands - 1] : 255;
        picture.pixels()[at++] = Argb.pack(row[i], row[i + step], row[i + 2 * step], alpha);
      }
    }
    return true;
  }

  private static String explain(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof OutOfMemoryError) {
      return "is too large for the memory that is free";
    }
    if (cause instanceof EOFException) {
      return "is damaged: it is cut short";
    }
    return "is damaged: "
        + (cause instanceof IOException ? cause.getMessage() : "its parts do not agree");
  }
}
