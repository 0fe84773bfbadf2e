package dev.glyphweft.material;

/** What a game sets for a whole grid. */
final class Tuning {
  /** The rate that a material's flow is reckoned at. */
  static final int USUAL_RATE = 20;

  /** In tiles a second. */
  static final int STRONGEST_WIND = 1000;

  // What the game has set and what the weather brings, together.
  double windX;
  double windY;
  double rain;

  double fireSpread = 1;
  double smokeRate = 1;
  double gasSpread = 1;
  int tickRate = USUAL_RATE;

  private double ownX;
  private double ownY;
  private double ownRain;
  private double weatherX;
  private double weatherY;
  private double weatherRain;

  void setWind(double east, double south) {
    ownX = east;
    ownY = south;
    combine();
  }

  void setRain(double strength) {
    ownRain = strength;
    combine();
  }

  void setWeather(double east, double south, double strength) {
    weatherX = east;
    weatherY = south;
    weatherRain = strength;
    combine();
  }

  private void combine() {
    windX = Math.clamp(ownX + weatherX, -STRONGEST_WIND, STRONGEST_WIND);
    windY = Math.clamp(ownY + weatherY, -STRONGEST_WIND, STRONGEST_WIND);
    rain = Math.max(ownRain, weatherRain);
  }

  /** Returns the share of a difference, in 256ths, that a material evens out in a step. */
  int share(MaterialDef material, int atFullFlow) {
    double flow = Math.min(1, material.flow() * USUAL_RATE / tickRate);
    return (int) Math.ceil(flow * atFullFlow);
  }
}
