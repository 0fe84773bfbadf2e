package dev.glyphweft.artkit.flat;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** Pictures laid over one another at any angle and size, with several samples to a pixel. */
public final class Collage {
  private final int side;
  private final Picture samples;

  /** Makes a clear collage in which each pixel is sampled {@code side} by {@code side} times. */
  public Collage(Size size, int side) {
    this.side = side;
    samples = new Picture(size.width() * side, size.height() * side);
  }

  /** Lays a picture on top. */
  public Collage lay(Placed placed) {
    return combine(placed, Argb::over);
  }

  /** Clears what a picture would cover, without showing the picture. */
  public Collage holdOut(Placed placed) {
    return combine(
        placed,
        (top, under) -> Argb.withAlpha(under, Argb.alpha(under) * (255 - Argb.alpha(top)) / 255));
  }

  /** Returns the pixels, whose edges are soft. */
  public Picture picture() {
    Picture result = new Picture(samples.width() / side, samples.height() / side);
    for (int i = 0; i < result.pixels().length; i++) {
      result.pixels()[i] = mean(i % result.width() * side, i / result.width() * side);
    }
    return result;
  }

  /** Returns the pixels, each either clear or opaque. */
  public Picture sharpPicture() {
    Picture result = picture();
    int[] pixels = result.pixels();
    Arrays.setAll(pixels, i -> Argb.alpha(pixels[i]) < 128 ? 0 : Argb.withAlpha(pixels[i], 255));
    return result;
  }

  /** Returns the samples themselves, to paint in. */
  Picture samples() {
    return samples;
  }

  private Collage combine(Placed placed, IntBinaryOperator rule) {
    Placed fine = placed.then(Affine.scaling(side, side));
    Affine back = fine.place().inverse();
    Picture source = placed.picture();
    Rect area = fine.bounds().intersect(new Rect(0, 0, samples.width(), samples.height()));
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        Vector2 from = back.apply(new Vector2(x + 0.5, y + 0.5));
        if (from.x() >= 0
            && from.y() >= 0
            && from.x() < source.width()
            && from.y() < source.height()) {
          int colour = source.get((int) from.x(), (int) from.y());
          if (Argb.alpha(colour) > 0) {
            samples.set(x, y, rule.applyAsInt(colour, samples.get(x, y)));
          }
        }
      }
    }
    return this;
  }

  private int mean(int left, int top) {
    int alpha = 0;
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int y = top; y < top + side; y++) {
      for (int x = left; x < left + side; x++) {
        int colour = samples.pixels()[y * samples.width() + x];
        int weight = Argb.alpha(colour);
        alpha += weight;
        red += Argb.red(colour) * weight;
        green += Argb.green(colour) * weight;
        blue += Argb.blue(colour) * weight;
      }
    }
    return alpha < side * side
        ? 0
        : Argb.pack(red / alpha, green / alpha, blue / alpha, alpha / (side * side));
  }
}
