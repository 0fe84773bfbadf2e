package dev.glyphweft.material;

/** What a game sets for a whole grid. */
final class Tuning {
  /** The rate that a material's flow is reckoned at. */
  static final int USUAL_RATE = 20;

  double windX;
  double windY;
  double rain;
  double fireSpread = 1;
  double smokeRate = 1;
  double gasSpread = 1;
  int tickRate = USUAL_RATE;

  /** Returns the share of a difference, in 256ths, that a material evens out in a step. */
  int share(MaterialDef material, int atFullFlow) {
    double flow = Math.min(1, material.flow() * USUAL_RATE / tickRate);
    return (int) Math.ceil(flow * atFullFlow);
  }
}
