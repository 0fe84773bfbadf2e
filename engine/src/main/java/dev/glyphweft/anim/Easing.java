package dev.glyphweft.anim;

import java.util.function.DoubleUnaryOperator;

/**
 * The pace of a change. {@code IN} starts gently, {@code OUT} ends gently, and {@code IN_OUT} does
 * both. Every one takes 0 to 0 and 1 to 1, with the same result on any machine.
 */
public enum Easing {
  /** A steady pace. */
  LINEAR,
  /** Speeds up along a quarter of a sine wave, the mildest curve. */
  IN_SINE,
  /** Slows down along a quarter of a sine wave. */
  OUT_SINE,
  /** Half a sine wave, like a pendulum. */
  IN_OUT_SINE,
  /** Speeds up steadily, like a falling stone. */
  IN_QUAD,
  /** Slows down steadily. */
  OUT_QUAD,
  /** Speeds up and slows down steadily. */
  IN_OUT_QUAD,
  /** Speeds up with the cube of time. */
  IN_CUBIC,
  /** Slows down with the cube of time. */
  OUT_CUBIC,
  /** Cubic at both ends. */
  IN_OUT_CUBIC,
  /** Doubles its pace ten times. */
  IN_EXPO,
  /** Halves its pace ten times. */
  OUT_EXPO,
  /** Exponential at both ends. */
  IN_OUT_EXPO,
  /** Draws back a tenth of the way first. */
  IN_BACK,
  /** Overshoots by a tenth and returns. */
  OUT_BACK,
  /** Draws back, then overshoots. */
  IN_OUT_BACK,
  /** Swings wider and wider, then goes. */
  IN_ELASTIC,
  /** Settles like a spring. */
  OUT_ELASTIC,
  /** Springy at both ends. */
  IN_OUT_ELASTIC,
  /** Bounces higher and higher, then goes. */
  IN_BOUNCE,
  /** Lands like a dropped ball. */
  OUT_BOUNCE,
  /** Bounces at both ends. */
  IN_OUT_BOUNCE;

  /** With this much pull, t² ((pull + 1) t - pull) dips to -0.1. */
  private static final double PULL = 1.70158;

  /** The {@code IN} form of each family, in the order of the constants. */
  private static final DoubleUnaryOperator[] CURVES = {
    t -> 1 - cosine(t / 4),
    t -> t * t,
    t -> t * t * t,
    Easing::growth,
    t -> t * t * ((PULL + 1) * t - PULL),
    t -> growth(t) * cosine((1 - t) / 0.3),
    Easing::bounces,
  };

  /** Returns how much of the change is made when {@code share} of its time, 0 to 1, has passed. */
  public double apply(double share) {
    if (this == LINEAR || share <= 0 || share >= 1) {
      return Math.clamp(share, 0, 1);
    }
    DoubleUnaryOperator curve = CURVES[(ordinal() - 1) / 3];
    return switch ((ordinal() - 1) % 3) {
      case 0 -> curve.applyAsDouble(share);
      case 1 -> 1 - curve.applyAsDouble(1 - share);
      default ->
          share < 0.5
              ? curve.applyAsDouble(2 * share) / 2
              : 1 - curve.applyAsDouble(2 - 2 * share) / 2;
    };
  }

  /** Returns the value between two others when {@code share} of the time has passed. */
  public double between(double from, double to, double share) {
    return share >= 1 ? to : from + (to - from) * apply(share);
  }

  /** The cosine of so many turns, by its series, since the JDK's exact one allocates. */
  private static double cosine(double turns) {
    double angle = 2 * Math.PI * (turns - Math.rint(turns));
    double sum = 1;
    for (int n = 28; n > 0; n -= 2) {
      sum = 1 - sum * angle * angle / (n * (n - 1));
    }
    return sum;
  }

  private static double growth(double t) {
    return (StrictMath.exp(t * StrictMath.log(1024)) - 1) / 1023;
  }

  /** Arcs of one parabola, each twice as wide as the last; the fourth ends at its peak. */
  private static double bounces(double t) {
    double along = t * 2.75;
    double radius = 0.125;
    while (radius < 1 && along > 2 * radius) {
      along -= 2 * radius;
      radius *= 2;
    }
    return along * (2 * radius - along);
  }
}
