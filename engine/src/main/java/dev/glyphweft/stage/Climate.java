package dev.glyphweft.stage;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.light.Lighting;
import dev.glyphweft.light.TimeOfDay;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.view.WorldView;
import dev.glyphweft.weather.Weather;
import dev.glyphweft.weather.WeatherPainter;

/** A stage's clock, weather and light, and how each bears on the others. */
final class Climate {
  final Lighting lighting = new Lighting();
  final TimeOfDay time = new TimeOfDay();
  final WeatherPainter painter;
  Weather weather = new Weather();
  private final WorldView view;
  private double seconds;
  private long updateNanos;
  private long groundNanos;
  private long fallNanos;
  private long lightNanos;

  Climate(WorldView view) {
    this.view = view;
    painter = new WeatherPainter(view, lighting);
    view.setBackdropLook(lighting.sky());
  }

  void update(double dt, Vector2 around) {
    long start = System.nanoTime();
    seconds += dt;
    time.advance(dt);
    weather.update(dt, around);
    updateNanos = System.nanoTime() - start;
  }

  void begin() {
    painter.begin(weather, time);
  }

  void drawGround(CellBuffer cells) {
    long start = System.nanoTime();
    painter.drawGround(cells);
    groundNanos = System.nanoTime() - start;
  }

  /** Fog and light are one pass over the cells, and what falls is then drawn in that light. */
  void drawLight(CellBuffer cells) {
    long start = System.nanoTime();
    painter.drawAir();
    lighting.addObjectLights(view, time.darkness());
    lighting.apply(cells, view, seconds);
    lighting.clearLights();
    long lit = System.nanoTime();
    painter.drawFall(cells);
    lightNanos = lit - start;
    fallNanos = System.nanoTime() - lit;
  }

  WeatherFigures figures() {
    return new WeatherFigures(
        painter.drops(),
        painter.flakes(),
        updateNanos / 1e6,
        groundNanos / 1e6,
        fallNanos / 1e6,
        lightNanos / 1e6);
  }
}
