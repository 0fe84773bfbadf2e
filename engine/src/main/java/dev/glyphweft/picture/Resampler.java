package dev.glyphweft.picture;

import dev.glyphweft.cell.Argb;
import java.util.Arrays;

/** Changes a picture's size, with the same result on any machine. */
final class Resampler {
  private Resampler() {}

  static Picture sharp(Picture source, int width, int height) {
    Picture result = new Picture(width, height);
    int[] columns = new int[width];
    Arrays.setAll(columns, x -> (int) ((2L * x + 1) * source.width() / (2L * width)));
    for (int y = 0; y < height; y++) {
      int row = (int) ((2L * y + 1) * source.height() / (2L * height)) * source.width();
      for (int x = 0; x < width; x++) {
        result.pixels()[y * width + x] = source.pixels()[row + columns[x]];
      }
    }
    return result;
  }

  static Picture smooth(Picture source, int width, int height) {
    return stretchAndTranspose(stretchAndTranspose(source, width), height);
  }

  /**
   * Each new pixel is the mean of a stretch of its row, at least one old pixel long. That averages
   * when shrinking and interpolates when growing. Colours count by their alpha, so that whatever a
   * clear pixel holds does not seep out.
   */
  private static Picture stretchAndTranspose(Picture source, int length) {
    Picture result = new Picture(source.height(), length);
    double step = (double) source.width() / length;
    double reach = Math.max(1, step) / 2;
    for (int y = 0; y < source.height(); y++) {
      for (int x = 0; x < length; x++) {
        double from = Math.max(0, (x + 0.5) * step - reach);
        double to = Math.min(source.width(), (x + 0.5) * step + reach);
        result.pixels()[x * source.height() + y] =
            mean(source.pixels(), y * source.width(), from, to);
      }
    }
    return result;
  }

  private static int mean(int[] pixels, int row, double from, double to) {
    double alpha = 0;
    double red = 0;
    double green = 0;
    double blue = 0;
    for (int x = (int) from; x < to; x++) {
      int pixel = pixels[row + x];
      double weight = (Math.min(to, x + 1) - Math.max(from, x)) * Argb.alpha(pixel);
      alpha += weight;
      red += weight * Argb.red(pixel);
      green += weight * Argb.green(pixel);
      blue += weight * Argb.blue(pixel);
    }
    if (alpha == 0) {
      return 0;
    }
    return Argb.pack(
        (int) (red / alpha + 0.5),
        (int) (green / alpha + 0.5),
        (int) (blue / alpha + 0.5),
        (int) (alpha / (to - from) + 0.5));
  }
}
