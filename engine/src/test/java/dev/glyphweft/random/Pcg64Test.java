package dev.glyphweft.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The expected values are numpy 2.4's. */
class Pcg64Test {
  @Test
  void doublesAreNumpys() {
    Pcg64 random = new Pcg64(42);
    assertThat(random.nextDouble()).isEqualTo(0.7739560485559633);
    assertThat(random.nextDouble()).isEqualTo(0.4388784397520523);
    assertThat(new Pcg64(-1).nextDouble()).isEqualTo(0.6800266789616931);
    assertThat(Pcg64.stream(7, 3, 9).nextDouble()).isEqualTo(0.6839115131959962);
  }

  @Test
  void wholeNumbersAndShufflesAreNumpys() {
    Pcg64 random = new Pcg64(42);
    assertThat(IntStream.range(0, 5).map(_ -> random.nextInt(100)))
        .containsExactly(8, 77, 65, 43, 43);
    assertThat(random.nextDouble(-3, 5)).isEqualTo(2.5789442324749112);
    assertThat(random.nextInt(Integer.MIN_VALUE, Integer.MAX_VALUE)).isEqualTo(1540166337);
    List<Integer> list = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
    new Pcg64(1).shuffle(list);
    assertThat(list).containsExactly(8, 4, 7, 0, 1, 2, 5, 9, 6, 3);
    assertThatThrownBy(() -> random.nextInt(0)).hasMessageContaining("no whole number");
  }

  @Test
  void normalsAreNumpysIntoTheTails() {
    Pcg64 random = new Pcg64(5);
    double[] all = IntStream.range(0, 200_000).mapToDouble(_ -> random.normal(0, 1)).toArray();
    assertThat(all[0]).isCloseTo(-0.8019314252534474, within(1e-12));
    assertThat(all[all.length - 1]).isCloseTo(-0.5297185494771829, within(1e-12));
    Arrays.sort(all);
    assertThat(all[0]).isCloseTo(-4.820175842608121, within(1e-12));
    assertThat(all[all.length - 1]).isCloseTo(4.371795668265591, within(1e-12));
  }

  @Test
  void aRestoredGeneratorGoesOnFromHalfAStep() {
    Pcg64 random = Pcg64.stream(3, "loot");
    random.nextInt(10);
    Pcg64 copy = new Pcg64(0);
    copy.restore(random.state());
    for (int i = 0; i < 9; i++) {
      assertThat(copy.nextInt(1000)).isEqualTo(random.nextInt(1000));
    }
    assertThatThrownBy(() -> copy.restore(new long[5])).hasMessageContaining("not a state");
  }

  @Test
  void noiseIsEvenSmoothAndSeamless() {
    assertThat(
            IntStream.range(0, 10_000)
                .mapToDouble(i -> Noise.white(1, i % 100 - 50, i / 100 - 50))
                .average()
                .orElseThrow())
        .isCloseTo(0.5, within(0.01));
    for (double x = -3; x < 3; x += 0.25) {
      assertThat(Noise.smooth(2, x, 0.3)).isCloseTo(Noise.smooth(2, x - 0.001, 0.3), within(0.002));
      assertThat(Noise.seamless(2, x, 0.5, 4, 3)).isEqualTo(Noise.seamless(2, x + 4, -2.5, 4, 3));
      assertThat(Noise.fractal(2, x, 1e9, 4)).isBetween(0.0, 1.0);
    }
    assertThat(Noise.smooth(1, 0.5, 0.5, 0.5)).isNotEqualTo(Noise.smooth(2, 0.5, 0.5, 0.5));
  }
}
