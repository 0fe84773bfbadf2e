package dev.glyphweft.material;

import dev.glyphweft.random.Noise;
import java.util.Arrays;

/** Fire: each burning tile throws one spark a step, which is likelier to catch downwind. */
final class Fires {
  private static final int[] STEP_X = {1, 0, -1, 0, 1, -1, -1, 1};
  private static final int[] STEP_Y = {0, 1, 0, -1, 1, 1, -1, -1};

  /** How many times a second a fire lights a tile beside it in still air. */
  private static final double CATCHING = 0.42;

  private static final int CERTAIN = 1 << 24;

  long seed;
  int burning;

  private final Planes planes;
  private final Tuning tuning;
  private final Gases gases;
  private final int[] fuels;
  private final int[] odds = new int[STEP_X.length];
  private final int[] roofedOdds = new int[STEP_X.length];
  private final Blocks.Work burner = this::burn;

  /** Tiles to light when the step is over, so that fire runs no faster one way than another. */
  private int[] caught = new int[256];

  private int caughtCount;
  private int spent;
  private int smoke;

  Fires(Planes planes, Tuning tuning, Gases gases, long seed) {
    this.planes = planes;
    this.tuning = tuning;
    this.gases = gases;
    this.seed = seed;
    fuels = Arrays.stream(planes.materials).mapToInt(one -> Amounts.millis(one.fuel())).toArray();
  }

  /** Returns how long a tile would burn, in milliseconds. */
  int fuel(int at) {
    if (planes.isWet(at) && !planes.materials[planes.liquid[at]].isMolten()) {
      return fuels[planes.liquid[at]] == 0 ? 0 : fuels[planes.liquid[at]] + planes.standing[at];
    }
    return fuels[planes.surface[at]] + planes.standing[at];
  }

  boolean ignite(int at) {
    if (!mayCatch(at)) {
      return false;
    }
    planes.fire[at] = fuel(at);
    planes.alight.wake(planes.x(at), planes.y(at));
    burning++;
    return true;
  }

  void putOut(int at) {
    if (planes.fire[at] > 0) {
      planes.fire[at] = 0;
      burning--;
      gases.boil(at, Amounts.THICK);
    }
  }

  void step() {
    if (!planes.alight.begin()) {
      return;
    }
    double dt = 1.0 / tuning.tickRate;
    spent = (int) Math.round(1000 * dt);
    smoke = (int) (Amounts.THICK * 0.7 * tuning.smokeRate * dt);
    double rate = CATCHING * tuning.fireSpread * dt * odds.length;
    for (int way = 0; way < odds.length; way++) {
      double nearness = way < 4 ? 1 : 0.7;
      double tailwind = (STEP_X[way] * tuning.windX + STEP_Y[way] * tuning.windY) * nearness;
      double fanned = tailwind > 0 ? 1 + 0.8 * tailwind : 1 / (1 - 0.9 * tailwind);
      double sheltered = rate * nearness * nearness;
      roofedOdds[way] = (int) (CERTAIN * Math.min(1, sheltered));
      odds[way] = (int) (CERTAIN * Math.min(1, sheltered * fanned * (1 - 0.85 * tuning.rain)));
    }
    planes.alight.visit(planes, burner);
    for (int i = 0; i < caughtCount; i++) {
      ignite(caught[i]);
    }
    caughtCount = 0;
  }

  private boolean mayCatch(int at) {
    return (planes.fire[at] | planes.blocked[at]) == 0
        && planes.dampUntil[at] <= planes.step
        && fuel(at) > 0;
  }

  private void burn(int left, int top, int right, int bottom) {
    int[] fire = planes.fire;
    int drowning = (int) (CERTAIN * 0.5 * tuning.rain / tuning.tickRate);
    for (int y = top; y < bottom; y++) {
      for (int x = left, at = planes.index(left, y); x < right; x++, at++) {
        if (fire[at] == 0) {
          continue;
        }
        long luck = Noise.hash(seed, planes.step, at);
        if (fuel(at) == 0 || ((int) (luck >>> 40) < drowning && !planes.roofed[at])) {
          putOut(at);
        } else if (fire[at] <= spent) {
          burnOut(at);
        } else {
          fire[at] -= spent;
          planes.alight.wake(x, y);
          gases.add(gases.smoke, x, y, planes.standing[at] > 0 ? 3 * smoke : smoke);
          int way = (int) luck & 7;
          if (((int) luck >>> 8) < (planes.roofed[at] ? roofedOdds : odds)[way]) {
            spark(at, STEP_X[way], STEP_Y[way] * planes.stride);
          }
        }
      }
    }
  }

  private void spark(int from, int across, int down) {
    boolean walled = (planes.blocked[from + across] & planes.blocked[from + down]) != 0;
    if (!walled && mayCatch(from + across + down)) {
      if (caughtCount == caught.length) {
        caught = Arrays.copyOf(caught, 2 * caughtCount);
      }
      caught[caughtCount++] = from + across + down;
    }
  }

  private void burnOut(int at) {
    planes.fire[at] = 0;
    burning--;
    if (planes.standing[at] > 0) {
      planes.standing[at] = 0;
      planes.felled[at] = 1;
      planes.markAltered(at);
    }
    MaterialDef burnt = planes.materials[planes.surface[at]];
    if (planes.isWet(at) && fuels[planes.liquid[at]] > 0) {
      planes.depth[at] = 0;
      planes.disturb(at);
    }
    if (burnt.fuel() > 0 && !burnt.burnsInto().isEmpty()) {
      planes.pave(at, planes.set.id(burnt.burnsInto()));
    }
  }
}
