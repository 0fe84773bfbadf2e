package dev.glyphweft.anim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TweenTest {
  @ParameterizedTest
  @EnumSource
  void everyEasingRunsFromZeroToOneWithoutAJump(Easing easing) {
    assertThat(easing.apply(0)).isZero();
    assertThat(easing.apply(1)).isOne();
    for (int i = 0; i < 1000; i++) {
      assertThat(easing.apply((i + 1) / 1000.0)).isCloseTo(easing.apply(i / 1000.0), within(0.03));
    }
  }

  @Test
  void easingsHaveTheirUsualShapes() {
    assertThat(Easing.IN_QUAD.apply(0.5)).isEqualTo(0.25);
    assertThat(Easing.OUT_CUBIC.apply(0.5)).isEqualTo(0.875);
    assertThat(Easing.IN_OUT_SINE.apply(1 / 3.0)).isCloseTo(0.25, within(1e-12));
    assertThat(Easing.OUT_BACK.apply(0.58)).isCloseTo(1.1, within(1e-3));
    assertThat(Easing.OUT_BOUNCE.apply(1 / 2.75)).isCloseTo(1, within(1e-9));
  }

  @Test
  void timeCarriesOverFromLegToLeg() {
    Tween tween = Tween.from(0).to(10, 1, Easing.LINEAR).pause(1).to(0, 2, Easing.IN_QUAD);

    assertThat(DoubleStream.of(0.5, 1, 1.5, 99).map(tween::update))
        .containsExactly(5.0, 10.0, 7.5, 0.0);
    assertThat(tween.isFinished()).isTrue();
  }

  @Test
  void repeatsThereAndBack() {
    Tween tween = Tween.from(0).to(8, 1, Easing.LINEAR).andBack().times(2);

    assertThat(DoubleStream.of(1, 1.25, 2.5, 7).map(tween::valueAt))
        .containsExactly(8.0, 6.0, 4.0, 0.0);
    assertThat(tween.forever().valueAt(1000.5)).isEqualTo(4);
  }

  @Test
  void oneTweensEndCanStartAnother() {
    List<Double> seen = new ArrayList<>();
    Tweens tweens = new Tweens();
    Tween second = Tween.from(5).to(7, 1, Easing.LINEAR).onChange(seen::add);
    tweens.start(
        Tween.from(0)
            .to(1, 0.5, Easing.LINEAR)
            .onChange(seen::add)
            .onFinish(() -> tweens.start(second)));

    tweens.update(0.5);
    tweens.update(0.5);
    tweens.stopAll();
    tweens.update(0.5);

    assertThat(seen).containsExactly(1.0, 6.0);
    assertThat(tweens.isIdle()).isTrue();
  }
}
