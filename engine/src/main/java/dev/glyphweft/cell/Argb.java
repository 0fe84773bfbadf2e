package dev.glyphweft.cell;

/**
 * Arithmetic on colours packed as {@code 0xAARRGGBB}, for loops over cells and pixels. Alpha is
 * straight, not premultiplied, unless a method says otherwise. Game code mostly uses {@link Rgb}.
 */
public final class Argb {
  private static final int RED_AND_BLUE = 0x00FF00FF;

  private Argb() {}

  /** Packs four channels, each already 0 to 255. */
  public static int pack(int red, int green, int blue, int alpha) {
    return alpha << 24 | red << 16 | green << 8 | blue;
  }

  /** Returns the alpha: 0 is transparent and 255 opaque. */
  public static int alpha(int argb) {
    return argb >>> 24;
  }

  /** Returns the red channel, 0 to 255. */
  public static int red(int argb) {
    return (argb >> 16) & 0xFF;
  }

  /** Returns the green channel, 0 to 255. */
  public static int green(int argb) {
    return (argb >> 8) & 0xFF;
  }

  /** Returns the blue channel, 0 to 255. */
  public static int blue(int argb) {
    return argb & 0xFF;
  }

  /** Returns the colour with its alpha replaced. */
  public static int withAlpha(int argb, int alpha) {
    return alpha << 24 | (argb & 0xFFFFFF);
  }

  /** Mixes all four channels: {@code amount} 0 gives {@code from} and 255 gives {@code to}. */
  public static int mix(int from, int to, int amount) {
    int rest = 255 - amount;
    int redBlue = (from & RED_AND_BLUE) * rest + (to & RED_AND_BLUE) * amount;
    int alphaGreen = ((from >>> 8) & RED_AND_BLUE) * rest + ((to >>> 8) & RED_AND_BLUE) * amount;
    return divideBy255(redBlue) | divideBy255(alphaGreen) << 8;
  }

  /**
   * Lays {@code with} on a colour as thickly as its alpha, to within a level, keeping the alpha.
   */
  public static int wash(int argb, int with) {
    int amount = (with >>> 24) + (with >>> 31);
    int rest = 256 - amount;
    int redBlue = ((argb & RED_AND_BLUE) * rest + (with & RED_AND_BLUE) * amount) >>> 8;
    int green = ((argb & 0xFF00) * rest + (with & 0xFF00) * amount) >>> 8;
    return (argb & 0xFF000000) | (redBlue & RED_AND_BLUE) | (green & 0xFF00);
  }

  /** Multiplies all four channels by {@code amount} / 255. */
  public static int scale(int argb, int amount) {
    return divideBy255((argb & RED_AND_BLUE) * amount)
        | divideBy255(((argb >>> 8) & RED_AND_BLUE) * amount) << 8;
  }

  /** Multiplies channel by channel, alpha too, so that opaque white changes nothing. */
  public static int multiply(int argb, int tint) {
    return divideBy255(red(argb) * red(tint) << 16 | blue(argb) * blue(tint))
        | divideBy255(alpha(argb) * alpha(tint) << 16 | green(argb) * green(tint)) << 8;
  }

  /** Returns what is seen when {@code top} is laid over {@code bottom}. */
  public static int over(int top, int bottom) {
    int topAlpha = alpha(top);
    if (alpha(bottom) == 255) {
      return mix(bottom, top | 0xFF000000, topAlpha);
    }
    int alpha = topAlpha + divideBy255(alpha(bottom) * (255 - topAlpha));
    return alpha == 0
        ? 0
        : withAlpha(mix(bottom, top, (topAlpha * 255 + alpha / 2) / alpha), alpha);
  }

  /** Returns the colour with red, green and blue multiplied by its alpha. */
  public static int premultiply(int argb) {
    return scale(argb | 0xFF000000, alpha(argb));
  }

  /** Undoes {@link #premultiply}, as nearly as eight bits allow. */
  public static int unpremultiply(int premultiplied) {
    int alpha = alpha(premultiplied);
    if (alpha == 0 || alpha == 255) {
      return premultiplied;
    }
    return pack(
        Math.min(255, (red(premultiplied) * 255 + alpha / 2) / alpha),
        Math.min(255, (green(premultiplied) * 255 + alpha / 2) / alpha),
        Math.min(255, (blue(premultiplied) * 255 + alpha / 2) / alpha),
        alpha);
  }

  // Both 16-bit halves at once. With t = x + 128, (t + t / 256) / 256 is x / 255 exactly rounded.
  private static int divideBy255(int halves) {
    int rounded = halves + 0x00800080;
    return ((rounded + ((rounded >>> 8) & RED_AND_BLUE)) >>> 8) & RED_AND_BLUE;
  }
}
