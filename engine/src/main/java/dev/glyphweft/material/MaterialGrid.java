package dev.glyphweft.material;

import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.log.Stopwatch;
import dev.glyphweft.math.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Materials on a rectangle of world tiles. Heights and depths are in world pixels. A change to a
 * tile outside the rectangle does nothing, and such a tile reads as level, dry and blocked.
 */
public final class MaterialGrid {
  /** The most tiles along a side. */
  public static final int MAX_SIDE = 1024;

  /** The most steps that one {@link #advance} takes; time beyond them is dropped. */
  public static final int MAX_STEPS = 4;

  private static final int DAMP_SECONDS = 8;

  final Planes planes;
  final Tuning tuning = new Tuning();
  final Gases gases;
  final Fires fires;

  /** The share of a step that has passed since the last. */
  double owed;

  /** Rises whenever anything may have changed. */
  long version;

  private final Rect area;
  private final Powders powders;
  private final Liquids liquids;
  private final Stopwatch stopwatch = new Stopwatch();

  /** Makes level ground. Its seed decides where sparks fall. */
  public MaterialGrid(Rect area, MaterialSet materials, long seed) {
    Amounts.check("A grid's width", area.width(), 1, MAX_SIDE);
    Amounts.check("A grid's height", area.height(), 1, MAX_SIDE);
    this.area = area;
    planes = new Planes(materials, area.width(), area.height());
    gases = new Gases(planes, tuning);
    fires = new Fires(planes, tuning, gases, seed);
    powders = new Powders(planes, tuning);
    liquids = new Liquids(planes, tuning, gases, fires);
  }

  /** Returns the tiles that it covers. */
  public Rect area() {
    return area;
  }

  /** Returns what it can hold. */
  public MaterialSet materials() {
    return planes.set;
  }

  /** Takes the steps that are due after so many more seconds, and returns how many. */
  public int advance(double dt) {
    owed += Amounts.check("The time to advance by", dt, 0, Float.MAX_VALUE) * tuning.tickRate;
    // The hair makes three sixtieths of a second a whole twentieth.
    int steps = (int) Math.min(MAX_STEPS, owed + 1e-9);
    owed = Math.max(0, owed - steps) % 1;
    for (int i = 0; i < steps; i++) {
      step();
    }
    return steps;
  }

  /** Takes one step now. */
  public void step() {
    stopwatch.start();
    planes.step++;
    planes.visited = 0;
    powders.step();
    liquids.step();
    fires.step();
    gases.step();
    version += planes.visited;
    stopwatch.stop();
  }

  /** Returns how many blocks of 16 x 16 tiles the last step worked on. */
  public int activeBlocks() {
    return planes.visited;
  }

  /** Returns how many milliseconds the last step took, for a status line. */
  public double stepMs() {
    return stopwatch.ms();
  }

  /** Returns how many tiles are on fire. */
  public int burning() {
    return fires.burning;
  }

  /** Adds a depth of liquid. It returns false if the tile is blocked or full of another. */
  public boolean pour(int x, int y, String liquid, double depth) {
    int id = planes.set.id(liquid, MaterialState.LIQUID);
    int amount = Amounts.pixels(depth);
    return opens(x, y)
        && amount > 0
        && liquids.pour(index(x, y), id, roomFor(amount, planes.depth[index(x, y)]));
  }

  /** Heaps a height of powder on a tile. */
  public void pile(int x, int y, String powder, double height) {
    int id = planes.set.id(powder, MaterialState.POWDER);
    int amount = Amounts.pixels(height);
    if (opens(x, y) && amount > 0) {
      powders.heap(index(x, y), id, roomFor(amount, planes.ground[index(x, y)]));
    }
  }

  /** Lowers a tile, taking its loose powder first. */
  public void dig(int x, int y, double depth) {
    int amount = Amounts.pixels(depth);
    if (opens(x, y)) {
      powders.dig(index(x, y), roomFor(amount, -planes.ground[index(x, y)]));
    }
  }

  /** Lights a tile, and returns whether it caught. */
  public boolean ignite(int x, int y) {
    return opens(x, y) && fires.ignite(index(x, y));
  }

  /** Puts a tile's fire out, sets its lava, and leaves it too damp to burn for eight seconds. */
  public void douse(int x, int y) {
    if (opens(x, y)) {
      fires.putOut(index(x, y));
      liquids.quench(index(x, y));
      planes.dampUntil[index(x, y)] = planes.step + DAMP_SECONDS * tuning.tickRate;
    }
  }

  /** Lets off gas. A density of 1 hides the ground, and a tile holds 4 at most. */
  public void release(int x, int y, String gas, double density) {
    int id = planes.set.id(gas, MaterialState.GAS);
    double amount = Math.min(4, Amounts.check("A density", density, 0, Float.MAX_VALUE));
    if (opens(x, y)) {
      gases.add(id, x - area.x(), y - area.y(), (int) (amount * Amounts.THICK));
    }
  }

  /** Closes a tile to everything, or opens it. Closing takes away its liquid, spring and fire. */
  public void setBlocked(int x, int y, boolean blocked) {
    if (area.contains(x, y)) {
      int at = change(x, y);
      planes.blocked[at] = blocked ? 1 : 0;
      if (blocked) {
        fires.putOut(at);
        planes.depth[at] = 0;
        planes.spring[at] = Planes.NONE;
      }
    }
  }

  /** Fills a tile to a depth and keeps it up to that level, until ground buries the spring. */
  public void addSpring(int x, int y, String liquid, double depth) {
    int id = planes.set.id(liquid, MaterialState.LIQUID);
    int amount = Amounts.pixels(depth);
    if (opens(x, y)) {
      int at = change(x, y);
      planes.spring[at] = id;
      planes.springLevel[at] = planes.ground[at] + amount;
      if (amount > planes.depth[at]) {
        liquids.pour(at, id, amount - planes.depth[at]);
      }
    }
  }

  /** Stops a spring. What it has given stays. */
  public void removeSpring(int x, int y) {
    if (area.contains(x, y)) {
      planes.spring[change(x, y)] = Planes.NONE;
    }
  }

  /** Makes a tile of a ground, or of a powder 24 pixels deep, at the height that it has. */
  public void setSurface(int x, int y, String material) {
    int id = planes.set.surfaceId(material);
    if (area.contains(x, y)) {
      powders.lay(change(x, y), id);
    }
  }

  /** Raises or lowers a tile with all that is on it. */
  public void setHeight(int x, int y, double height) {
    int level = Amounts.pixels(Math.abs(height)) * (height < 0 ? -1 : 1);
    if (area.contains(x, y)) {
      int at = change(x, y);
      planes.springLevel[at] += level - planes.ground[at];
      planes.ground[at] = level;
    }
  }

  /** Stands something on a tile, such as a tree, that burns for so many seconds; 0 for nothing. */
  public void setFuel(int x, int y, double seconds) {
    int fuel = Amounts.millis(seconds);
    if (area.contains(x, y)) {
      planes.standing[change(x, y)] = fuel;
    }
  }

  /** Returns the height of the ground. */
  public double height(int x, int y) {
    return planes.ground[index(x, y)] / (double) Amounts.PIXEL;
  }

  /** Returns the ground or powder that is uppermost. */
  public MaterialDef surface(int x, int y) {
    return planes.materials[planes.surface[index(x, y)]];
  }

  /** Returns the liquid on a tile, or null if it is dry or all but. */
  public @Nullable MaterialDef liquid(int x, int y) {
    return planes.isWet(index(x, y)) ? planes.materials[planes.liquid[index(x, y)]] : null;
  }

  /** Returns the depth of the liquid. */
  public double depth(int x, int y) {
    return planes.depth[index(x, y)] / (double) Amounts.PIXEL;
  }

  /** Returns the heat of a molten liquid, from 1 when fresh to 0 as it sets. */
  public double heat(int x, int y) {
    MaterialDef liquid = liquid(x, y);
    return liquid != null && liquid.isMolten()
        ? planes.heat[index(x, y)] / (double) Amounts.HOT
        : 0;
  }

  /** Returns how much of a material a tile has: loose powder, liquid, or the density of a gas. */
  public double amount(int x, int y, String material) {
    int id = planes.set.id(material);
    int at = index(x, y);
    return switch (planes.materials[id].state()) {
      case GROUND -> 0;
      case POWDER -> planes.loose[id][at] / (double) Amounts.PIXEL;
      case LIQUID -> planes.liquid[at] == id ? depth(x, y) : 0;
      case GAS -> gases.density[id][planes.y(at) + 1][planes.x(at) + 1] / (double) Amounts.THICK;
    };
  }

  /** Returns the {@link #amount} on all tiles together. */
  public double total(String material) {
    double sum = 0;
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        sum += amount(x, y, material);
      }
    }
    return sum;
  }

  /** Returns whether a tile is on fire. */
  public boolean isBurning(int x, int y) {
    return planes.fire[index(x, y)] > 0;
  }

  /** Returns whether a tile lets nothing through. */
  public boolean isBlocked(int x, int y) {
    return planes.blocked[index(x, y)] != 0;
  }

  /** Sets the wind, in tiles a second. It carries gases and fans fire. */
  public void setWind(double east, double south) {
    tuning.setWind(
        Amounts.check("The wind", east, -Tuning.STRONGEST_WIND, Tuning.STRONGEST_WIND),
        Amounts.check("The wind", south, -Tuning.STRONGEST_WIND, Tuning.STRONGEST_WIND));
  }

  /** Sets how hard it rains, from 0 to 1. Rain hinders and drowns fire, and cools lava. */
  public void setRain(double strength) {
    tuning.setRain(Amounts.check("The rain", strength, 0, 1));
  }

  /** Sets how readily fire catches. It is 1 at first. */
  public void setFireSpread(double factor) {
    tuning.fireSpread = Amounts.check("The spread of fire", factor, 0, 100);
  }

  /** Sets how much fire smokes. It is 1 at first. */
  public void setSmokeRate(double factor) {
    tuning.smokeRate = Amounts.check("The rate of smoke", factor, 0, 100);
  }

  /** Sets how fast gases spread in still air. It is 1 at first. */
  public void setGasSpread(double factor) {
    tuning.gasSpread = Amounts.check("The spread of gas", factor, 0, 100);
  }

  /** Sets the steps in a second, 20 at first. Below that, the runniest liquids slow down. */
  public void setTickRate(int steps) {
    tuning.tickRate = (int) Amounts.check("The tick rate", steps, 1, 240);
  }

  /** Returns all that the tiles hold, for a save. The wind and other settings are left out. */
  public JsonObject toJson() {
    return new GridState(this).write();
  }

  /**
   * Reads what {@link #toJson} wrote, and returns a grid's state to {@link #restore}. Problems are
   * reported to the file, as for any of its fields.
   */
  public Saved read(JsonFields fields) {
    return new Saved(this, new GridState(this).read(fields));
  }

  /** Goes back to a saved state, and from there goes on exactly as the saved grid would have. */
  public void restore(Saved saved) {
    if (!saved.grid.equals(this)) {
      throw new IllegalArgumentException("A grid restores only what it has read itself.");
    }
    saved.restoring.run();
    version++;
  }

  /** A state that has been read, and has changed nothing yet. */
  public static final class Saved {
    private final MaterialGrid grid;
    private final Runnable restoring;

    private Saved(MaterialGrid grid, Runnable restoring) {
      this.grid = grid;
      this.restoring = restoring;
    }
  }

  /** Returns a tile's place in the planes. All outside share a corner of the blocked ring. */
  int index(int x, int y) {
    return area.contains(x, y) ? planes.index(x - area.x(), y - area.y()) : 0;
  }

  private boolean opens(int x, int y) {
    version++;
    return !isBlocked(x, y);
  }

  private int change(int x, int y) {
    version++;
    planes.disturb(index(x, y));
    return index(x, y);
  }

  private static int roomFor(int amount, int had) {
    return Math.clamp(Amounts.MOST_PIXELS * Amounts.PIXEL - had, 0, amount);
  }
}
