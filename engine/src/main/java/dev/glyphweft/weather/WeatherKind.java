package dev.glyphweft.weather;

import java.util.List;

/**
 * One named state of the weather.
 *
 * @param name what a game and a weather file call it
 * @param conditions what it is like
 * @param leastSeconds the shortest that it lasts when the weather changes by itself
 * @param mostSeconds the longest
 * @param next what may follow it; with none, any other may
 */
public record WeatherKind(
    String name, Conditions conditions, double leastSeconds, double mostSeconds, List<Next> next) {
  /** A state that may follow, with its weight against the others. */
  public record Next(String name, double weight) {}

  /** Keeps a copy. */
  public WeatherKind {
    next = List.copyOf(next);
  }
}
