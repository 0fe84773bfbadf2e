package dev.glyphweft.weather;

import dev.glyphweft.format.Spelling;
import java.util.Collection;
import java.util.List;

/**
 * The weather that a world can have: what a {@code .gwweather} file holds.
 *
 * @param states its states, of which there is at least one
 * @param start the name of the first
 * @param blendSeconds how long a change takes
 * @param soakSeconds how long the hardest rain takes to soak the ground
 * @param drySeconds how long soaked ground takes to dry
 * @param settleSeconds how long the hardest snow takes to cover the ground
 * @param meltSeconds how long a full cover takes to melt
 */
public record WeatherDefinition(
    List<WeatherKind> states,
    String start,
    double blendSeconds,
    double soakSeconds,
    double drySeconds,
    double settleSeconds,
    double meltSeconds) {
  /** One state, {@code clear}, with no wind; its times are those of a file that gives none. */
  public static final WeatherDefinition CALM =
      new WeatherDefinition(
          List.of(new WeatherKind("clear", Conditions.CALM, 40, 90, List.of())),
          "clear",
          8,
          20,
          60,
          30,
          60);

  /** Keeps a copy, and checks that the states named are there. */
  public WeatherDefinition {
    states = List.copyOf(states);
    List<String> names = states.stream().map(WeatherKind::name).toList();
    require(start, names);
    states.forEach(state -> state.next().forEach(next -> require(next.name(), names)));
  }

  /** Returns the names of the states, in their order. */
  public List<String> names() {
    return states.stream().map(WeatherKind::name).toList();
  }

  /** Returns a state, and throws if there is none of that name. */
  public WeatherKind state(String name) {
    require(name, names());
    return states.get(names().indexOf(name));
  }

  /** Returns the end of a sentence which says that a name is not among the states. */
  static String unknown(String name, Collection<String> names) {
    String hint = Spelling.suggest(name, names);
    return Spelling.quote(name)
        + ", which is not a state of the weather."
        + (hint.isEmpty() ? " The states are " + String.join(", ", names) + "." : hint);
  }

  private static void require(String name, List<String> names) {
    if (!names.contains(name)) {
      throw new IllegalArgumentException("Asked for " + unknown(name, names));
    }
  }
}
