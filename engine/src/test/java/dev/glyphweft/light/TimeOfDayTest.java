package dev.glyphweft.light;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.cell.Rgb;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimeOfDayTest {
  @Test
  void theClockGoesRoundCountsDaysAndCanBePutBack() {
    TimeOfDay time = new TimeOfDay(17.5, 240);
    assertThat(time.clock()).isEqualTo("17:30");
    TimeOfDay.State saved = time.state();
    time.advance(240 + 80);
    assertThat(time.clock()).isEqualTo("01:30");
    assertThat(time.day()).isEqualTo(2);
    time.restore(saved);
    assertThat(time.state()).isEqualTo(new TimeOfDay.State(0, 17.5, 240));
  }

  @Test
  void daylightRunsSmoothlyFromWhiteThroughAmberToBlue() {
    TimeOfDay time = new TimeOfDay();
    assertThat(time.ambient()).isEqualTo(Rgb.WHITE);
    assertThat(time.darkness()).isZero();
    assertThat(time.setHours(17.5).ambient().red()).isGreaterThan(time.ambient().blue() + 60);
    assertThat(time.setHours(0).ambient().blue()).isGreaterThan(time.ambient().red() + 60);
    assertThat(time.darkness()).isEqualTo(1);
    for (int minute = 0; minute < 24 * 60; minute++) {
      int before = time.setHours(minute / 60.0).ambient().red();
      assertThat(time.setHours((minute + 1) / 60.0).ambient().red())
          .isBetween(before - 4, before + 4);
    }
  }

  @Test
  void keysLeadRoundMidnight() {
    TimeOfDay time =
        new TimeOfDay(0, 0)
            .setKeys(List.of(new TimeOfDay.Key(22, Rgb.BLACK), new TimeOfDay.Key(2, Rgb.WHITE)));
    assertThat(time.ambient().red()).isEqualTo(128);
  }
}
