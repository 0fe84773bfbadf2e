package dev.glyphweft.anim;

/** The check on amounts of time, since one NaN would stop an animation for good. */
final class Elapsed {
  private Elapsed() {}

  static double require(double amount, String what) {
    if (!(amount >= 0 && amount < Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException(what + " must be a number from 0 up, not " + amount);
    }
    return amount;
  }
}
