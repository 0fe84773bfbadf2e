package dev.glyphweft.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.content.Assets;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Problem;
import dev.glyphweft.math.Vector2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeatherTest {
  private static final String FILE =
      """
      {
        "blendSeconds": 4,
        "states": {
          "clear": { "seconds": 5, "next": { "storm": 3, "snow": 1 } },
          "storm": { "cloud": 1, "rain": 1, "wind": [80, 10], "lightning": 30, "seconds": [5, 9] },
          "snow": { "snow": 1, "fog": 0.3, "seconds": 6, "next": "clear" }
        }
      }
      """;

  @TempDir Path folder;

  private Weather load(long seed) throws IOException {
    Files.writeString(folder.resolve("a.gwweather"), FILE);
    return Weather.load(new Assets(List.of(folder)), "a.gwweather", seed);
  }

  private static List<Object> run(Weather weather, double seconds) {
    List<Object> course = new ArrayList<>();
    weather.onStruck(course::add);
    for (int i = 0; i < seconds * 20; i++) {
      weather.update(0.05, Vector2.ZERO);
      course.add(List.of(weather.name(), weather.wind(), weather.wetness(), weather.cover()));
    }
    return List.copyOf(course);
  }

  @Test
  void aChangeBlendsFromWhereverTheLastHadGot() throws IOException {
    Weather weather = load(1).set("storm");
    run(weather, 2);
    assertThat(weather.rain()).isCloseTo(0.5, within(0.01));
    assertThat(weather.set("snow").rain()).isCloseTo(0.5, within(0.01));
    run(weather, 60);
    assertThat(List.of(weather.name(), weather.rain(), weather.snow()))
        .containsExactly("snow", 0.0, 1.0);
    assertThat(weather.set("storm", 0).rain()).isEqualTo(1);
    assertThatThrownBy(() -> weather.set("strom")).hasMessageContainingAll("strom", "storm");
  }

  @Test
  void aSeedGivesOneCourseAndASaveGoesOnWithIt() throws IOException {
    Weather weather = load(1).setAuto(true);
    List<Object> course = run(weather, 200);
    assertThat(course)
        .isEqualTo(run(load(1).setAuto(true), 200))
        .isNotEqualTo(run(load(2).setAuto(true), 200));
    assertThat(course.toString()).contains("clear", "storm", "snow");
    assertThat(course).hasAtLeastOneElementOfType(Vector2.class);

    Files.writeString(folder.resolve("save.json"), weather.state().toJson().toFileText());
    Weather restored = load(9);
    restored.restore(
        JsonValue.read(new Assets(List.of(folder)).readText("save.json"), WeatherState::read));
    assertThat(run(restored, 100)).isEqualTo(run(weather, 100));
  }

  @Test
  void theGroundSoaksAndWhitensFasterThanItDriesAndMelts() throws IOException {
    Weather weather = load(1).set("storm", 0);
    run(weather, 21);
    assertThat(weather.wetness()).isEqualTo(1);
    run(weather.set("snow", 0), 31);
    assertThat(weather.wetness()).isBetween(0.4, 0.6);
    assertThat(weather.cover()).isEqualTo(1);
    run(weather.set("clear", 0), 31);
    assertThat(weather.wetness()).isZero();
    assertThat(weather.cover()).isBetween(0.4, 0.6);
  }

  @Test
  void cloudDimsTheDayAndLightningFlashesTwice() throws IOException {
    assertThat(load(1).set("storm", 0).ambient(Rgb.WHITE).green()).isLessThan(180);
    Weather weather = load(1);
    assertThat(weather.ambient(Rgb.WHITE)).isEqualTo(Rgb.WHITE);
    weather.strike(Vector2.ZERO);
    int flashes = 0;
    boolean bright = false;
    for (int i = 0; i < 120; i++) {
      boolean now = weather.ambient(Rgb.BLACK).green() > 90;
      flashes += now && !bright ? 1 : 0;
      bright = now;
      weather.update(1.0 / 60, Vector2.ZERO);
    }
    assertThat(flashes).isEqualTo(2);
  }

  @Test
  void aWrongFileListsEveryProblemWithItsLine() throws IOException {
    Files.writeString(
        folder.resolve("a.gwweather"),
        FILE.replace("\"snow\": 1 }", "\"snwo\": 1 }")
            .replace("[5, 9]", "[9, 5]")
            .replace("0.3", "3"));
    assertThatThrownBy(() -> Weather.load(new Assets(List.of(folder)), "a.gwweather", 0))
        .isInstanceOfSatisfying(
            BadFileException.class,
            e -> assertThat(e.problems()).extracting(Problem::line).containsExactly(4, 5, 6))
        .hasMessageContainingAll("snwo", "shortest", "fog");
  }

  @Test
  void anEditIsFollowedAndABrokenOneIsNot() throws IOException {
    Path file = Files.writeString(folder.resolve("a.gwweather"), FILE);
    try (Assets assets = new Assets(List.of(folder))) {
      Weather weather = Weather.load(assets, "a.gwweather", 0).set("snow", 0);
      Files.writeString(file, FILE.replace("0.3", "0.75"));
      assets.checkForChanges();
      assets.update();
      assertThat(weather.fog()).isEqualTo(0.75);
      Files.writeString(file, "{ \"states\": {} }");
      assets.checkForChanges();
      assets.update();
      assertThat(weather.fog()).isEqualTo(0.75);
      assertThat(assets.problems()).isNotEmpty();
    }
  }
}
