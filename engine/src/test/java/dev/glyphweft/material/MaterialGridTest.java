package dev.glyphweft.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Rect;
import dev.glyphweft.random.Noise;
import dev.glyphweft.random.Pcg64;
import dev.glyphweft.world.TileJournal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialGridTest {
  private static final Rect AREA = new Rect(-25, -21, 53, 45);

  private static MaterialGrid grid(String surface, long seed) {
    MaterialGrid grid = new MaterialGrid(AREA, MaterialSet.createDefault(), seed);
    each((x, y) -> grid.setSurface(x, y, surface));
    return grid;
  }

  private static void each(TileJournal.Reader reader) {
    for (int y = AREA.y(); y < AREA.bottom(); y++) {
      for (int x = AREA.x(); x < AREA.right(); x++) {
        reader.changed(x, y);
      }
    }
  }

  private static void run(MaterialGrid grid, int steps) {
    for (int i = 0; i < steps; i++) {
      grid.step();
    }
  }

  private static void settle(MaterialGrid grid) {
    int steps = 0;
    do {
      grid.step();
      assertThat(steps++).as("steps to settle").isLessThan(20_000);
    } while (grid.activeBlocks() > 0);
  }

  private static MaterialGrid eventful(long seed) {
    MaterialGrid grid = grid("grass", seed);
    grid.setWind(2, -1);
    grid.pour(-9, 0, "water", 300);
    grid.pour(-2, 0, "lava", 300);
    grid.pile(7, 11, "sand", 500);
    grid.addSpring(20, 20, "water", 3);
    grid.ignite(10, -10);
    return grid;
  }

  private static MaterialGrid.Saved read(MaterialGrid grid, String text) {
    return JsonValue.read(
        TextFile.decode("save.json", text.getBytes(StandardCharsets.UTF_8)), grid::read);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void liquidAndPowdersAreConservedOnRoughGroundAndComeToRest(long seed) {
    MaterialGrid grid = grid("rock", seed);
    Pcg64 random = new Pcg64(seed);
    each((x, y) -> {
      grid.setHeight(x, y, 60 * Noise.smooth(seed, x / 7.0, y / 7.0));
      grid.setBlocked(x, y, random.chance(0.05));
    });
    for (int i = 0; i < 60; i++) {
      int x = random.nextInt(AREA.x(), AREA.right());
      int y = random.nextInt(AREA.y(), AREA.bottom());
      grid.setBlocked(x, y, false);
      grid.pour(x, y, "water", 100);
      grid.pile(x, y, i % 3 == 0 ? "dirt" : "sand", 90);
      run(grid, 3);
    }
    settle(grid);
    assertThat(grid.total("water")).isEqualTo(6000);
    assertThat(grid.total("sand")).isEqualTo(3600);
    assertThat(grid.total("dirt")).isEqualTo(1800);
    each((x, y) -> assertThat(grid.depth(x, y)).isBetween(0.0, grid.isBlocked(x, y) ? 0 : 100.0));
  }

  @Test
  void waterRunsDownhillAndLiesLevelInAHollow() {
    MaterialGrid grid = grid("rock", 0);
    each((x, y) -> grid.setHeight(x, y, 3 * Math.hypot(x + 9, y + 5)));
    grid.pour(20, 15, "water", 900);
    settle(grid);
    assertThat(grid.liquid(20, 15)).isNull();
    assertThat(grid.depth(-9, -5)).isGreaterThan(15);
    assertThat(grid.height(-6, -3) + grid.depth(-6, -3)).isCloseTo(grid.depth(-9, -5), within(0.2));
  }

  @Test
  void sandSlumpsToItsSlope() {
    MaterialGrid grid = grid("rock", 0);
    grid.pile(7, 11, "sand", 600);
    settle(grid);
    assertThat(grid.surface(9, 11).name()).isEqualTo("sand");
    each((x, y) -> assertThat(Math.abs(grid.height(x, y) - grid.height(x + 1, y))).isLessThan(6.2));
  }

  @Test
  void fireRunsFasterDownwindAndLeavesAsh() {
    int downwind = 0;
    int upwind = 0;
    for (int seed = 0; seed < 5; seed++) {
      MaterialGrid grid = grid("grass", seed);
      grid.setWind(3, 0);
      grid.ignite(0, 0);
      run(grid, 120);
      assertThat(grid.surface(0, 0).name()).isEqualTo("ash");
      assertThat(grid.total("smoke")).isPositive();
      for (int i = 0; i < 24 * 9; i++) {
        downwind += grid.isBurning(1 + i / 9, i % 9 - 4) ? 1 + i / 9 : 0;
        upwind += grid.isBurning(-1 - i / 9, i % 9 - 4) ? 1 + i / 9 : 0;
      }
    }
    assertThat(downwind).isGreaterThan(100).isGreaterThan(4 * upwind);
  }

  @Test
  void rainWaterAndDousingPutFireOut() {
    MaterialGrid grid = grid("wood", 0);
    grid.setFireSpread(0);
    IntStream.range(0, 3).forEach(x -> grid.ignite(10 * x, 0));
    grid.douse(0, 0);
    grid.pour(10, 0, "water", 1);
    grid.step();
    assertThat(grid.burning()).isOne();
    assertThat(grid.ignite(0, 0)).isFalse();
    grid.setRain(1);
    run(grid, 170);
    assertThat(grid.burning()).isZero();
    assertThat(grid.surface(20, 0).name()).isEqualTo("wood");
    assertThat(grid.ignite(0, 0)).isTrue();
  }

  @Test
  void lavaMeetingWaterLeavesRockAndSteam() {
    MaterialGrid grid = grid("ash", 0);
    grid.dig(2, 0, 20);
    grid.pour(2, 0, "water", 15);
    grid.pour(0, 0, "lava", 80);
    run(grid, 4);
    assertThat(grid.surface(1, 0).name()).isEqualTo("rock");
    assertThat(grid.height(1, 0)).isPositive();
    assertThat(grid.total("steam")).isGreaterThan(1);
    assertThat(grid.total("water")).isLessThan(15);
    assertThat(grid.heat(0, 0)).isGreaterThan(0.9);
  }

  @Test
  void lavaLightsWhatItTouchesAndCoolsIntoAsMuchRock() {
    MaterialGrid grid = grid("grass", 0);
    grid.setFireSpread(0);
    grid.pour(0, 0, "lava", 200);
    run(grid, 20);
    assertThat(grid.isBurning(2, 0)).isTrue();
    settle(grid);
    double[] rock = {0};
    each((x, y) -> rock[0] += grid.height(x, y));
    assertThat(rock[0]).isEqualTo(200);
    assertThat(grid.surface(1, 1).name()).isEqualTo("rock");
  }

  @Test
  void gasDriftsWithTheWindAndThinsAway() {
    MaterialGrid grid = grid("rock", 0);
    grid.setWind(0, -5);
    grid.release(0, -2, "steam", 4);
    run(grid, 20);
    assertThat(grid.amount(0, -7, "steam")).isGreaterThan(0.05);
    assertThat(grid.amount(0, 1, "steam")).isZero();
    settle(grid);
    assertThat(grid.total("steam")).isZero();
  }

  @Test
  void aWallLetsNothingThrough() {
    MaterialGrid grid = grid("grass", 0);
    each((x, y) -> grid.setBlocked(x, y, x == y));
    grid.setWind(-4, 4);
    grid.setFireSpread(5);
    grid.pour(1, 0, "water", 200);
    grid.pile(9, 8, "sand", 200);
    grid.ignite(-9, -10);
    run(grid, 100);
    assertThat(grid.burning()).isPositive();
    each((x, y) ->
        assertThat(
                x > y
                    || (grid.depth(x, y) + grid.height(x, y) + grid.amount(x, y, "smoke") == 0
                        && grid.surface(x, y).name().equals("grass")))
            .isTrue());
  }

  @Test
  void aSpringFillsAChannelAndThenDoesNoWork() {
    MaterialGrid grid = grid("grass", 0);
    grid.dig(0, 0, 12);
    grid.addSpring(0, 0, "water", 10);
    settle(grid);
    IntStream.rangeClosed(1, 12).forEach(x -> grid.dig(x, 0, 8));
    assertThat(grid.surface(5, 0).name()).isEqualTo("dirt");
    settle(grid);
    assertThat(grid.depth(12, 0)).isCloseTo(6, within(0.3));
    grid.step();
    assertThat(grid.activeBlocks()).isZero();
    grid.ignite(-18, -14);
    grid.step();
    assertThat(grid.activeBlocks()).isOne();
  }

  @Test
  void aGameCanAddALiquidThatBurns() {
    MaterialSet set =
        MaterialSet.createDefault()
            .with(MaterialDef.of("oil", MaterialState.LIQUID, 0x201810).burning(4, ""));
    MaterialGrid grid = new MaterialGrid(AREA, set, 0);
    grid.pour(0, 0, "oil", 30);
    settle(grid);
    grid.setFireSpread(10);
    assertThat(grid.ignite(0, 0)).isTrue();
    settle(grid);
    assertThat(grid.total("oil")).isLessThan(1);
  }

  @Test
  void timeIsTakenInFixedStepsAndAtMostFour() {
    MaterialGrid grid = grid("rock", 0);
    assertThat(IntStream.range(0, 600).map(_ -> grid.advance(1 / 60.0)).sum()).isEqualTo(200);
    assertThat(grid.advance(10)).isEqualTo(4);
    assertThat(grid.advance(0)).isZero();
  }

  @Test
  void aSeedGivesTheSameResultTwice() {
    List<String> states =
        Stream.of(5, 5, 6)
            .map(seed -> {
              MaterialGrid grid = eventful(seed);
              run(grid, 150);
              return grid.toJson().fields().get("planes").toString();
            })
            .toList();
    assertThat(states.get(0)).isEqualTo(states.get(1)).isNotEqualTo(states.get(2));
  }

  @Test
  void aRestoredGridGoesOnAsTheSavedOneDoes() {
    MaterialGrid saved = eventful(5);
    run(saved, 40);
    MaterialGrid restored = eventful(9);
    run(restored, 77);
    restored.restore(read(restored, saved.toJson().toFileText()));
    run(saved, 100);
    run(restored, 100);
    assertThat(restored.burning()).isEqualTo(saved.burning()).isPositive();
    assertThat(restored.toJson().toString()).isEqualTo(saved.toJson().toString());
  }

  @Test
  void aSaveOutlastsAChangeToTheSet() {
    MaterialGrid saved = eventful(5);
    MaterialSet set =
        new MaterialSet(saved.materials().all().reversed())
            .with(MaterialDef.of("snow", MaterialState.POWDER, 0xFFFFFF));
    MaterialGrid other = new MaterialGrid(AREA, set, 0);
    other.restore(read(other, saved.toJson().toFileText()));
    assertThat(other.amount(-2, 0, "lava")).isEqualTo(300);
    assertThat(other.surface(7, 11).name()).isEqualTo("sand");
  }

  @Test
  void mistakesAreNamed() {
    MaterialGrid grid = eventful(1);
    String text = grid.toJson().toFileText();
    assertThatThrownBy(() -> read(grid, text.replace("\"depth\": \"0*", "\"depth\": \"0*9")))
        .hasMessageContaining("save.json")
        .hasMessageContaining("numbers from 0");
    assertThatThrownBy(
            () -> read(new MaterialGrid(new Rect(0, 0, 4, 4), grid.materials(), 0), text))
        .hasMessageContaining("another area");
    assertThatThrownBy(() -> grid.pour(0, 0, "watr", 1)).hasMessageContaining("water");
    assertThatThrownBy(() -> grid.pour(0, 0, "sand", 1)).hasMessage("sand is not a liquid.");
    assertThatThrownBy(() -> grid.dig(0, 0, Double.NaN)).hasMessageContaining("NaN");
    assertThat(grid.pour(999, 0, "water", 1)).isFalse();
  }
}
