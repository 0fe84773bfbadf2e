package dev.glyphweft.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.random.Pcg64;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationTest {
  private final Simulation sim = new Simulation(1);
  private final List<String> log = new ArrayList<>();

  @Test
  void aTickRunsCommandsThenTimersThenSystems() {
    sim.addSystem("b", _ -> log.add("b"));
    sim.addSystem("a", _ -> log.add("a"));
    sim.onTimer("bell", (_, _) -> log.add("bell"));
    sim.schedule(0, "bell");
    sim.enqueue(_ -> sim.enqueue(_ -> log.add("later")));
    sim.enqueue(_ -> log.add("one"));
    sim.enqueue(_ -> log.add("two"));
    sim.step();
    sim.step();
    assertThat(log).containsExactly("one", "two", "bell", "b", "a", "later", "b", "a");
  }

  @ParameterizedTest
  @ValueSource(ints = {24, 49, 60, 75, 144, 1000})
  void tenSecondsAre600TicksAtAnyFrameRate(int frameRate) {
    IntStream.range(0, frameRate * 10).forEach(_ -> sim.advance(1.0 / frameRate));
    assertThat(sim.tick()).isEqualTo(600);
    assertThat(sim.millis()).isCloseTo(10_000, within(0.001));
  }

  @Test
  void aLongFrameSlowsTheGameAndLeavesNoDebt() {
    assertThat(sim.advance(1e300)).isEqualTo(8);
    assertThat(sim.isLagging()).isTrue();
    assertThat(sim.advance(1.5 / 60)).isOne();
    assertThat(sim.isLagging()).isFalse();
    assertThat(sim.alpha()).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void speedAndPauseChangeGameTime() {
    sim.setSpeed(4);
    assertThat(sim.advance(1.0 / 60)).isEqualTo(4);
    sim.enqueue(_ -> sim.setPaused(true));
    assertThat(sim.advance(1.0 / 60)).isOne();
    assertThat(sim.advance(1)).isZero();
  }

  @Test
  void timersRingOnTheirTickInTheOrderOfScheduling() {
    Pcg64 random = new Pcg64(3);
    TreeMap<Long, List<Long>> expected = new TreeMap<>();
    TreeMap<Long, List<Long>> rung = new TreeMap<>();
    Runnable set =
        () -> {
          long delay = random.pick(List.of(1, 2, 7, 4095, 4096, 4097, 8192));
          long entity = sim.entities().create();
          sim.schedule(delay, "bell", entity);
          expected.computeIfAbsent(sim.tick() + delay, _ -> new ArrayList<>()).add(entity);
        };
    sim.onTimer(
        "bell",
        (_, entity) -> {
          rung.computeIfAbsent(sim.tick(), _ -> new ArrayList<>()).add(entity);
          if (sim.tick() < 20_000) {
            set.run();
          }
        });
    IntStream.range(0, 500).forEach(_ -> set.run());
    IntStream.range(0, 30_000).forEach(_ -> sim.step());
    assertThat(rung).isEqualTo(expected);
    assertThat(sim.waitingTimers()).isZero();
  }

  @Test
  void aDestroyedEntitysTimerStaysSilent() {
    sim.onTimer("bell", (_, _) -> log.add("bell"));
    long entity = sim.entities().create();
    sim.schedule(1, "bell", entity);
    sim.entities().destroy(entity);
    sim.entities().create();
    sim.step();
    assertThat(log).isEmpty();
  }

  @Test
  void misuseIsNamed() {
    sim.onTimer("job-done", (_, _) -> {});
    assertThatThrownBy(() -> sim.schedule(1, "job-don")).hasMessageContaining("Did you mean");
    assertThatThrownBy(() -> sim.schedule(-1, "job-done")).hasMessageContaining("ago");
    assertThatThrownBy(() -> sim.onTimer("job-done", (_, _) -> {})).hasMessageContaining("already");
    assertThatThrownBy(() -> sim.advance(Double.NaN)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> new Simulation(0, 1)).hasMessageContaining("tick rate");
    sim.enqueue(Simulation::step);
    assertThatThrownBy(sim::step).hasMessageContaining("inside a tick");
  }

  @Test
  void aMillionEntitiesTakeLittleMemoryAndASteadyTickAllocatesNothing() {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long start = threads.getCurrentThreadAllocatedBytes();
    Entities entities = sim.entities();
    BusyGame.Positions positions = entities.register(new BusyGame.Positions());
    for (int i = 0; i < 1_000_000; i++) {
      positions.add(entities.create());
    }
    // Every array that was outgrown on the way counts too.
    assertThat(threads.getCurrentThreadAllocatedBytes() - start).isLessThan(110_000_000);

    GridIndex grid = new GridIndex(entities);
    sim.onTimer("die", (_, entity) -> entities.destroy(entity));
    sim.addSystem(
        "move",
        entities.query(positions),
        entity -> {
          positions.x.add(entity, 1);
          int slot = EntityId.slot(entity);
          if (slot % 1000 == 0) {
            long shot = entities.create();
            positions.add(shot);
            grid.place(shot, slot / 1000, 0, 1, 1);
            sim.schedule(1, "die", shot);
          }
        });
    IntStream.range(0, 4).forEach(_ -> sim.step());
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 4; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      sim.step();
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
    assertThat(grid.size()).isGreaterThanOrEqualTo(1000);
  }
}
