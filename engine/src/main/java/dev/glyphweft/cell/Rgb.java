package dev.glyphweft.cell;

import java.util.HexFormat;
import java.util.Optional;

/**
 * A 24-bit colour with alpha.
 *
 * @param argb the channels packed as {@code 0xAARRGGBB}
 */
public record Rgb(int argb) {
  /** No colour: what lies beneath shows through. */
  public static final Rgb TRANSPARENT = new Rgb(0);

  /** Opaque black. */
  public static final Rgb BLACK = hex(0x000000);

  /** Opaque white. */
  public static final Rgb WHITE = hex(0xFFFFFF);

  /** Returns an opaque colour. Channels are held to 0..255. */
  public static Rgb of(int red, int green, int blue) {
    return of(red, green, blue, 255);
  }

  /** Returns a colour with alpha, where 255 is opaque. Channels are held to 0..255. */
  public static Rgb of(int red, int green, int blue, int alpha) {
    return new Rgb(Argb.pack(channel(red), channel(green), channel(blue), channel(alpha)));
  }

  /** Returns the opaque colour written as {@code 0xRRGGBB}. */
  public static Rgb hex(int rrggbb) {
    return new Rgb(0xFF000000 | rrggbb);
  }

  /**
   * Reads {@code #RGB}, {@code #RRGGBB} or {@code #RRGGBBAA}, in either letter case and with or
   * without the {@code #}. Anything else gives an empty result.
   */
  public static Optional<Rgb> parse(String text) {
    int start = text.startsWith("#") ? 1 : 0;
    int digits = text.length() - start;
    if (digits != 3 && digits != 6 && digits != 8) {
      return Optional.empty();
    }
    int value = 0;
    for (int i = start; i < text.length(); i++) {
      if (!HexFormat.isHexDigit(text.charAt(i))) {
        return Optional.empty();
      }
      int digit = HexFormat.fromHexDigit(text.charAt(i));
      value = digits == 3 ? value << 8 | digit * 17 : value << 4 | digit;
    }
    return Optional.of(digits == 8 ? new Rgb(Integer.rotateRight(value, 8)) : hex(value));
  }

  /** Returns the red channel, 0 to 255. */
  public int red() {
    return Argb.red(argb);
  }

  /** Returns the green channel, 0 to 255. */
  public int green() {
    return Argb.green(argb);
  }

  /** Returns the blue channel, 0 to 255. */
  public int blue() {
    return Argb.blue(argb);
  }

  /** Returns the alpha: 0 is transparent and 255 opaque. */
  public int alpha() {
    return Argb.alpha(argb);
  }

  /** Returns this colour with another alpha, held to 0..255. */
  public Rgb withAlpha(int alpha) {
    return new Rgb(Argb.withAlpha(argb, channel(alpha)));
  }

  /** Returns a mixture: {@code amount} 0 gives this colour and 1 gives {@code other}. */
  public Rgb mix(Rgb other, double amount) {
    return new Rgb(Argb.mix(argb, other.argb, channel(Math.round(amount * 255))));
  }

  /** Returns this colour darker ({@code factor} below 1) or lighter, with the same alpha. */
  public Rgb shade(double factor) {
    return new Rgb(
        Argb.pack(
            channel(Math.round(red() * factor)),
            channel(Math.round(green() * factor)),
            channel(Math.round(blue() * factor)),
            alpha()));
  }

  /** Returns {@code #RRGGBB}, or {@code #RRGGBBAA} for a colour that is not opaque. */
  @Override
  public String toString() {
    String digits = HexFormat.of().withUpperCase().toHexDigits(Integer.rotateLeft(argb, 8));
    return "#" + (alpha() == 255 ? digits.substring(0, 6) : digits);
  }

  private static int channel(long value) {
    return Math.clamp(value, 0, 255);
  }
}
