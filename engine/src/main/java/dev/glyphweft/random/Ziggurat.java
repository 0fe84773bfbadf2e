package dev.glyphweft.random;

/**
 * Normal deviates by Marsaglia and Tsang's method: the bell is covered by 256 strips of equal area,
 * and a point in a strip's inner rectangle, as nearly all are, needs no further test.
 */
final class Ziggurat {
  private static final int STRIPS = 256;
  private static final double TAIL_START = 3.654152885361009;
  private static final double STRIP_AREA = 0.004928673233974655;
  private static final double MANTISSA = 0x1p52;

  private static final long[] INNER = new long[STRIPS];
  private static final double[] WIDTH = new double[STRIPS];
  private static final double[] HEIGHT = new double[STRIPS];

  static {
    double edge = TAIL_START;
    WIDTH[STRIPS - 1] = edge / MANTISSA;
    HEIGHT[STRIPS - 1] = bell(edge);
    INNER[0] = (long) (edge * bell(edge) / STRIP_AREA * MANTISSA);
    WIDTH[0] = STRIP_AREA / bell(edge) / MANTISSA;
    HEIGHT[0] = 1;
    for (int strip = STRIPS - 2; strip > 0; strip--) {
      double next = Math.sqrt(-2 * StrictMath.log(STRIP_AREA / edge + HEIGHT[strip + 1]));
      INNER[strip + 1] = (long) (next / edge * MANTISSA);
      WIDTH[strip] = next / MANTISSA;
      HEIGHT[strip] = bell(next);
      edge = next;
    }
  }

  private Ziggurat() {}

  static double next(Pcg64 random) {
    while (true) {
      long bits = random.nextLong();
      int strip = (int) bits & 0xFF;
      long along = bits >>> 9 & 0xFFFFFFFFFFFFFL;
      double x = (double) along * WIDTH[strip] * ((bits & 0x100) == 0 ? 1 : -1);
      if (along < INNER[strip]) {
        return x;
      }
      if (strip == 0) {
        return (along & 0x100) == 0 ? tail(random) : -tail(random);
      }
      if ((HEIGHT[strip - 1] - HEIGHT[strip]) * random.nextDouble() + HEIGHT[strip] < bell(x)) {
        return x;
      }
    }
  }

  private static double tail(Pcg64 random) {
    while (true) {
      double x = -StrictMath.log1p(-random.nextDouble()) / TAIL_START;
      double y = -StrictMath.log1p(-random.nextDouble());
      if (y + y > x * x) {
        return TAIL_START + x;
      }
    }
  }

  private static double bell(double x) {
    return StrictMath.exp(-0.5 * x * x);
  }
}
