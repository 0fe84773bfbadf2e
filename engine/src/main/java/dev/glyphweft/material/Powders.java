package dev.glyphweft.material;

import java.util.Arrays;

/** Loose ground: heaped, dug, and slumping wherever it stands steeper than it can hold. */
final class Powders {
  /** How deep a powder lies loose on a tile that is made of it. */
  private static final int NATURAL = 24 * Amounts.PIXEL;

  private final Planes planes;
  private final Tuning tuning;
  private final int[] sides;
  private final int[] slopes;
  private final Blocks.Work slider = this::slide;

  Powders(Planes planes, Tuning tuning) {
    this.planes = planes;
    this.tuning = tuning;
    int down = planes.stride;
    sides = new int[] {1, down + 1, down, down - 1, -1, -down - 1, -down, 1 - down};
    slopes = Arrays.stream(planes.materials).mapToInt(one -> Amounts.pixels(one.slope())).toArray();
  }

  void lay(int at, int material) {
    planes.pave(at, material);
    if (planes.loose[material].length > 0) {
      planes.loose[material][at] = NATURAL;
    }
    planes.disturb(at);
  }

  void heap(int at, int powder, int amount) {
    planes.loose[powder][at] += amount;
    planes.ground[at] += amount;
    if (planes.surface[at] != powder) {
      planes.show(at, powder);
    }
    planes.disturb(at);
  }

  void dig(int at, int amount) {
    int left = amount;
    while (left > 0 && looseOnTop(at) > 0) {
      int taken = Math.min(left, looseOnTop(at));
      take(at, taken);
      left -= taken;
    }
    if (left > 0) {
      planes.ground[at] -= left;
      String beneath = planes.materials[planes.bed[at]].digsInto();
      planes.pave(at, beneath.isEmpty() ? planes.bed[at] : planes.set.id(beneath));
      planes.disturb(at);
    }
  }

  void step() {
    if (planes.sliding.begin()) {
      planes.sliding.visit(planes, slider);
    }
  }

  private int looseOnTop(int at) {
    int[] powder = planes.loose[planes.surface[at]];
    return powder.length == 0 ? 0 : powder[at];
  }

  private void take(int at, int amount) {
    planes.loose[planes.surface[at]][at] -= amount;
    planes.ground[at] -= amount;
    planes.disturb(at);
    if (looseOnTop(at) == 0) {
      int top = planes.bed[at];
      for (int id = 0; id < planes.loose.length; id++) {
        top = planes.loose[id].length > 0 && planes.loose[id][at] > 0 ? id : top;
      }
      planes.show(at, top);
    }
  }

  private void slide(int left, int top, int right, int bottom) {
    for (int y = top; y < bottom; y++) {
      for (int at = planes.index(left, y); at < planes.index(right, y); at++) {
        if (looseOnTop(at) > 0 && planes.blocked[at] == 0) {
          shed(at);
        }
      }
    }
  }

  /** Every side is measured from the same height, so that a heap settles round. */
  private void shed(int at) {
    int powder = planes.surface[at];
    int height = planes.ground[at];
    for (int turn = 0; turn < sides.length && planes.surface[at] == powder; turn++) {
      int side = (turn + planes.step) & 7;
      int to = at + sides[side];
      boolean corner = side % 2 == 1;
      int excess =
          height - planes.ground[to] - (corner ? slopes[powder] * 17 / 12 : slopes[powder]);
      if (excess <= Amounts.FILM
          || (corner
              && (planes.blocked[at + sides[side - 1]] | planes.blocked[at + sides[(side + 1) & 7]])
                  != 0)) {
        continue;
      }
      // A spring's hollow keeps its banks, or every beach would slide into its lake.
      boolean bank = planes.spring[to] != Planes.NONE && planes.bed[at] == powder;
      if (planes.blocked[to] == 0 && !bank) {
        long share = (long) excess * tuning.share(planes.materials[powder], 26);
        int amount = (int) Math.min(looseOnTop(at), (share + 255) >> 8);
        if (amount > 0) {
          take(at, amount);
          heap(to, powder, amount);
        }
      }
    }
  }
}
