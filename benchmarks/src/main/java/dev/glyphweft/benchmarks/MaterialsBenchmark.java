package dev.glyphweft.benchmarks;

import dev.glyphweft.material.MaterialGrid;
import dev.glyphweft.material.MaterialSet;
import dev.glyphweft.math.Rect;
import dev.glyphweft.random.Noise;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A step of 256 x 256 tiles: with a quarter of them burning or flowing, and then calm. */
final class MaterialsBenchmark implements Benchmark {
  private static final int SIDE = 256;

  /** The fire and the flood are each this many tiles across, and half the grid down. */
  private static final int PATCH = 64;

  private final MaterialGrid busy = meadow();
  private int turn;

  @Override
  public Result run(Trial trial) {
    MaterialGrid calm = meadow();
    for (int i = 0; i < PATCH * SIDE / 2; i++) {
      int x = i % PATCH;
      int y = 40 + i / PATCH;
      busy.setSurface(20 + x, y, "rock");
      busy.setHeight(150 + x, y, -200 + 0.5 * i / PATCH + 20 * Noise.smooth(1, x / 9.0, y / 9.0));
      calm.dig(150 + x, y, 12);
      calm.addSpring(150 + x, y, "water", 10);
    }
    double[] millis =
        trial.medians(
            new Trial.Work(this::stir, busy::step), Trial.Work.of(calm::step), Trial.copy());
    int flowing = flowing();
    if (busy.burning() + flowing < SIDE * SIDE / 4 * 0.95 || calm.activeBlocks() != 0) {
      throw new IllegalStateException(
          busy.burning()
              + " tiles burnt and "
              + flowing
              + " flowed; the calm grid worked on "
              + calm.activeBlocks()
              + " blocks.");
    }
    return new Result(
        millis[0],
        "copy",
        millis[2],
        List.of(
            Trial.note("copies", millis[0] / millis[2]),
            String.format(Locale.ROOT, "calm-copies=%.4f", millis[1] / millis[2]),
            "burning=" + busy.burning(),
            "flowing=" + flowing));
  }

  private static MaterialGrid meadow() {
    MaterialGrid grid =
        new MaterialGrid(new Rect(0, 0, SIDE, SIDE), MaterialSet.createDefault(), 1);
    grid.setWind(1.5, 0.5);
    return grid;
  }

  /** Every so often, relights what has burnt out, and fills a basin again in heaps. */
  private void stir() {
    boolean refills = turn++ % 40 == 0;
    for (int i = 0; i < PATCH * SIDE / 2; i++) {
      int x = i % PATCH;
      int y = 40 + i / PATCH;
      if (!busy.isBurning(20 + x, y)) {
        busy.setSurface(20 + x, y, "grass");
        busy.setFuel(20 + x, y, 6 * Noise.white(turn, x, y));
        busy.ignite(20 + x, y);
      }
      if (refills) {
        busy.setBlocked(150 + x, y, true);
        busy.setBlocked(150 + x, y, false);
        busy.pour(150 + x, y, "water", 20 + 40 * Noise.white(turn, x, y));
      }
    }
  }

  private int flowing() {
    double[] before =
        IntStream.range(0, SIDE * SIDE).mapToDouble(i -> busy.depth(i % SIDE, i / SIDE)).toArray();
    busy.step();
    return (int)
        IntStream.range(0, SIDE * SIDE)
            .filter(i -> busy.depth(i % SIDE, i / SIDE) != before[i])
            .count();
  }
}
