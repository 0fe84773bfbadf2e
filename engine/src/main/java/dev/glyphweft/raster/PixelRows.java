package dev.glyphweft.raster;

import dev.glyphweft.picture.Picture;

/** Where the compositor puts the rows that it draws. */
@FunctionalInterface
public interface PixelRows {
  /**
   * Takes a row of premultiplied {@code 0xAARRGGBB} pixels. The array may be longer than the row,
   * and is used again for the next.
   */
  void put(int y, int[] pixels);

  /** Returns rows that go into a picture. */
  static PixelRows into(Picture picture) {
    int width = picture.width();
    return (y, pixels) -> System.arraycopy(pixels, 0, picture.pixels(), y * width, width);
  }
}
