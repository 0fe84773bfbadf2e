package dev.glyphweft.stage;

import dev.glyphweft.light.Lighting;
import dev.glyphweft.light.TimeOfDay;
import dev.glyphweft.weather.Weather;

/** A stage's clock, weather and light, and how each bears on the others. */
final class Climate {
  final Lighting lighting = new Lighting();
  final TimeOfDay time = new TimeOfDay();
  Weather weather = new Weather();
}
