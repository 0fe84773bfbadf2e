package dev.glyphweft.stage;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.light.Lighting;
import dev.glyphweft.light.TimeOfDay;
import dev.glyphweft.log.Stopwatch;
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
  private final Stopwatch updating = new Stopwatch();
  private final Stopwatch wetting = new Stopwatch();
  private final Stopwatch falling = new Stopwatch();
  private final Stopwatch shining = new Stopwatch();
  private double seconds;

  Climate(WorldView view) {
    this.view = view;
    painter = new WeatherPainter(view, lighting);
    view.setBackdropLook(lighting.sky());
  }

  void update(double dt, Vector2 around) {
    updating.start();
    seconds += dt;
    time.advance(dt);
    weather.update(dt, around);
    updating.stop();
  }

  void begin() {
    painter.begin(weather, time);
  }

  void drawGround(CellBuffer cells) {
    wetting.start();
    painter.drawGround(cells);
    wetting.stop();
  }

  /** Fog and light are one pass over the cells, and what falls is then drawn in that light. */
  void drawLight(CellBuffer cells) {
    shining.start();
    painter.drawAir();
    lighting.addObjectLights(view, time.darkness());
    lighting.apply(cells, view, seconds);
    lighting.clearLights();
    shining.stop();
    falling.start();
    painter.drawFall(cells);
    falling.stop();
  }

  WeatherFigures figures() {
    return new WeatherFigures(
        painter.drops(), painter.flakes(), updating.ms(), wetting.ms(), falling.ms(), shining.ms());
  }
}
