package dev.glyphweft.material;

/** The whole units that a grid counts in, and the limits on what it is given. */
final class Amounts {
  /** One pixel of height or depth. */
  static final int PIXEL = 256;

  /** Liquid shallower than this leaves a tile dry. */
  static final int FILM = PIXEL / 8;

  /** Full heat. */
  static final int HOT = 1 << 20;

  /** Gas too thick to see through. */
  static final int THICK = 1 << 16;

  static final int MOST_GAS = 4 * THICK;
  static final int MOST_PIXELS = 4096;
  static final int MOST_SECONDS = 3600;

  private Amounts() {}

  static double check(String what, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
      throw new IllegalArgumentException(
          what + " must be from " + least + " to " + most + ", not " + value + ".");
    }
    return value;
  }

  static int pixels(double amount) {
    return (int) Math.round(check("An amount in pixels", amount, 0, MOST_PIXELS) * PIXEL);
  }

  static int millis(double seconds) {
    return (int) Math.round(check("A time in seconds", seconds, 0, MOST_SECONDS) * 1000);
  }
}
