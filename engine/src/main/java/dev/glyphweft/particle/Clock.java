package dev.glyphweft.particle;

/** The particles' time, and how far the wind has blown in all of it. */
final class Clock {
  double now;
  double blownX;
  double blownY;
  double windX;
  double windY;

  void advance(double dt, double newWindX, double newWindY) {
    windX = newWindX;
    windY = newWindY;
    now += dt;
    blownX += windX * dt;
    blownY += windY * dt;
  }
}
