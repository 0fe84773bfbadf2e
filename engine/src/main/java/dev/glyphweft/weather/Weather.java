package dev.glyphweft.weather;

import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.light.TimeOfDay;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.random.Noise;
import dev.glyphweft.random.Pcg64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The weather over a world: which state it is in, how far it has turned to the next, and what it
 * has left on the ground. The same seed and the same updates give the same weather. A stage updates
 * and draws the weather that it is given.
 */
public final class Weather {
  /** A strike is over after this many seconds. */
  static final double STRIKE_SECONDS = 0.5;

  private static final int LIGHTNING = 0xFFE6ECFF;

  private final Pcg64 random;
  private final List<Consumer<Vector2>> listeners = new ArrayList<>();
  private WeatherDefinition definition;
  private WeatherKind kind;
  private Conditions from;
  private double blendSeconds;
  private double elapsed;
  private double lasts;
  private boolean auto;
  private double wetness;
  private double cover;
  private double seconds;

  // Only for drawing: how far the air has moved, and the last strike.
  double driftX;
  double driftY;
  Vector2 struck = Vector2.ZERO;
  double sinceStrike = STRIKE_SECONDS;

  /** Makes calm, clear weather. */
  public Weather() {
    this(WeatherDefinition.CALM, 0);
  }

  /** Makes weather that is in its first state, and stays there until it is told to change. */
  public Weather(WeatherDefinition definition, long seed) {
    this.definition = definition;
    random = Pcg64.stream(seed, "weather");
    kind = definition.state(definition.start());
    from = kind.conditions();
    lasts = pickLength();
  }

  /** Loads a weather file, and follows edits to it. A broken edit leaves the weather as it was. */
  public static Weather load(AssetStore assets, String path, long seed) {
    Weather weather = new Weather(assets.load(path, WeatherDefinition.class), seed);
    assets.follow(weather, (live, _) -> live.redefine(assets.load(path, WeatherDefinition.class)));
    return weather;
  }

  /** Returns its states and times. */
  public WeatherDefinition definition() {
    return definition;
  }

  /** Takes other states and times. If the present state is gone, it turns to the first. */
  public void redefine(WeatherDefinition fresh) {
    definition = fresh;
    if (fresh.names().contains(kind.name())) {
      kind = fresh.state(kind.name());
    } else {
      set(fresh.start());
    }
  }

  /** Returns the name of the state that it is in, or turning to. */
  public String name() {
    return kind.name();
  }

  /** Turns to a state over the definition's {@code blendSeconds}. */
  public Weather set(String name) {
    return set(name, definition.blendSeconds());
  }

  /** Turns to a state over so many seconds; with 0, at once. The ground takes its own time. */
  public Weather set(String name, double overSeconds) {
    WeatherKind next = definition.state(name);
    from = conditions();
    kind = next;
    blendSeconds = overSeconds > 0 ? overSeconds : 0;
    elapsed = 0;
    lasts = blendSeconds + pickLength();
    return this;
  }

  /** Returns whether it changes by itself. */
  public boolean isAuto() {
    return auto;
  }

  /** Sets whether it changes by itself when a state has lasted its time. */
  public Weather setAuto(boolean changes) {
    auto = changes;
    return this;
  }

  /** Moves the weather on. Lightning strikes within a few hundred pixels of {@code around}. */
  public void update(double dt, Vector2 around) {
    if (!(dt > 0)) {
      return;
    }
    seconds += dt;
    elapsed += dt;
    sinceStrike += dt;
    if (auto && elapsed >= lasts) {
      set(pickNext());
    }
    driftX += windX() * dt;
    driftY += windY() * dt;
    double rain = rain();
    double snow = snow();
    // Drizzle never soaks the ground as a downpour does, and rain hastens a thaw.
    double soaked = Math.min(1, 1.5 * rain);
    wetness =
        wetness < soaked
            ? Math.min(soaked, wetness + dt * rain / definition.soakSeconds())
            : Math.max(soaked, wetness - dt / definition.drySeconds());
    double melting = snow > rain ? 0 : (1 + 2 * rain) / definition.meltSeconds();
    cover = Math.clamp(cover + dt * (snow / definition.settleSeconds() - melting), 0, 1);
    double strikes = blend(from.lightning(), kind.conditions().lightning());
    if (strikes > 0 && random.chance(strikes / 60 * dt)) {
      strike(around.plus(new Vector2(random.nextDouble(-420, 420), random.nextDouble(-260, 200))));
    }
  }

  /** Has lightning strike a position now. */
  public void strike(Vector2 position) {
    struck = position;
    sinceStrike = 0;
    List.copyOf(listeners).forEach(listener -> listener.accept(position));
  }

  /** Tells a listener where each strike of lightning lands. */
  public void onStruck(Consumer<Vector2> listener) {
    listeners.add(listener);
  }

  /** Returns what it is like now, part way through any change. */
  public Conditions conditions() {
    Conditions to = kind.conditions();
    return new Conditions(
        cloud(),
        rain(),
        snow(),
        fog(),
        new Vector2(blend(from.wind().x(), to.wind().x()), blend(from.wind().y(), to.wind().y())),
        blend(from.gusts(), to.gusts()),
        blend(from.lightning(), to.lightning()),
        new Rgb(fogColour()));
  }

  /** Returns how much of the sky is cloud, from 0 to 1. */
  public double cloud() {
    return blend(from.cloud(), kind.conditions().cloud());
  }

  /** Returns how hard it rains, from 0 to 1. */
  public double rain() {
    return blend(from.rain(), kind.conditions().rain());
  }

  /** Returns how hard it snows, from 0 to 1. */
  public double snow() {
    return blend(from.snow(), kind.conditions().snow());
  }

  /** Returns how thick the fog is, from 0 to 1. */
  public double fog() {
    return blend(from.fog(), kind.conditions().fog());
  }

  /** Returns the wind this moment, gusts included, in pixels a second. */
  public Vector2 wind() {
    return new Vector2(windX(), windY());
  }

  /** Returns the wind this moment, in pixels a second to the east. */
  public double windX() {
    return blend(from.wind().x(), kind.conditions().wind().x()) * gust();
  }

  /** Returns the wind this moment, in pixels a second to the south. */
  public double windY() {
    return blend(from.wind().y(), kind.conditions().wind().y()) * gust();
  }

  /** Returns how wet the ground is, from 0 to 1. Puddles gather from about a third. */
  public double wetness() {
    return wetness;
  }

  /** Sets how wet the ground is, as for a scene that opens after rain. */
  public Weather setWetness(double amount) {
    wetness = amount > 0 ? Math.min(1, amount) : 0;
    return this;
  }

  /** Returns how much of the ground is under snow, from 0 to 1. */
  public double cover() {
    return cover;
  }

  /** Sets how much of the ground is under snow, as for a scene that opens in winter. */
  public Weather setCover(double amount) {
    cover = amount > 0 ? Math.min(1, amount) : 0;
    return this;
  }

  /** Returns how brightly lightning lights the sky, from 0 to 1. Each strike flashes twice. */
  public double flash() {
    return sinceStrike < 0.2
        ? Math.max(0, 1 - sinceStrike / 0.14)
        : 0.8 * Math.max(0, (STRIKE_SECONDS - sinceStrike) / (STRIKE_SECONDS - 0.2));
  }

  /** Returns what is left of some daylight under the cloud, or what lightning makes of it. */
  public Rgb ambient(Rgb daylight) {
    return new Rgb(ambient(daylight.argb()));
  }

  /** Returns the weather, to save. */
  public WeatherState state() {
    List<Long> words = Arrays.stream(random.state()).boxed().toList();
    return new WeatherState(
        kind.name(), from, blendSeconds, elapsed, lasts, auto, wetness, cover, seconds, words);
  }

  /** Puts saved weather back. A state that the definition has since lost becomes its first. */
  public void restore(WeatherState state) {
    random.restore(state.random().stream().mapToLong(Long::longValue).toArray());
    kind =
        definition.state(
            definition.names().contains(state.name()) ? state.name() : definition.start());
    from = state.from();
    blendSeconds = state.blendSeconds();
    elapsed = state.elapsed();
    lasts = state.lasts();
    auto = state.auto();
    wetness = state.wetness();
    cover = state.cover();
    seconds = state.seconds();
    sinceStrike = STRIKE_SECONDS;
  }

  int ambient(int daylight) {
    // Part cloud works by its shadows, and a night is dark enough already.
    double day = 1 - 0.8 * TimeOfDay.darknessOf(daylight);
    double dimmed = Math.min(0.55, 0.14 * cloud() * cloud() + 0.26 * rain() * cloud()) * day;
    int luma =
        (77 * Argb.red(daylight) + 150 * Argb.green(daylight) + 29 * Argb.blue(daylight)) >> 8;
    int greyed =
        Argb.mix(daylight, Argb.pack(luma, luma, luma, 255), (int) (170 * cloud() * cloud() * day));
    int shade =
        Argb.pack(level(1 - dimmed * 1.12), level(1 - dimmed), level(1 - dimmed * 0.72), 255);
    return Argb.mix(Argb.multiply(greyed, shade), LIGHTNING, level(0.8 * flash()));
  }

  int fogColour() {
    return Argb.mix(
        from.fogColour().argb(), kind.conditions().fogColour().argb(), level(blend(0, 1)));
  }

  double seconds() {
    return seconds;
  }

  private double gust() {
    double swell =
        0.7 * Noise.smooth(1, seconds / 2.6, 0) + 0.3 * Noise.smooth(2, seconds / 0.7, 0);
    return 1 + blend(from.gusts(), kind.conditions().gusts()) * (2 * swell - 1);
  }

  private double blend(double start, double end) {
    if (elapsed >= blendSeconds) {
      return end;
    }
    double way = elapsed / blendSeconds;
    return start + (end - start) * way * way * (3 - 2 * way);
  }

  private double pickLength() {
    return kind.leastSeconds() + (kind.mostSeconds() - kind.leastSeconds()) * random.nextDouble();
  }

  private String pickNext() {
    if (kind.next().isEmpty()) {
      List<String> others =
          definition.names().stream().filter(name -> !name.equals(name())).toList();
      return others.isEmpty() ? name() : random.pick(others);
    }
    double left =
        random.nextDouble() * kind.next().stream().mapToDouble(WeatherKind.Next::weight).sum();
    for (WeatherKind.Next next : kind.next()) {
      left -= next.weight();
      if (left < 0) {
        return next.name();
      }
    }
    return name();
  }

  private static int level(double share) {
    return (int) (255 * share + 0.5);
  }
}
