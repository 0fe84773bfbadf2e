package examples;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.input.Key;
import dev.glyphweft.math.Rect;
import dev.glyphweft.sim.GridIndex;
import dev.glyphweft.sim.IntColumn;
import dev.glyphweft.sim.SimSaver;
import dev.glyphweft.sim.Simulation;
import dev.glyphweft.sim.Store;

/** Machines on a grid that sleep between jobs. Space builds more; S saves and L loads. */
public final class Factory extends GlyphHost {
  private static final class Machines extends Store {
    final IntColumn made = ints("made");
  }

  private final Simulation sim = new Simulation(seed());
  private final Machines machines = sim.entities().register(new Machines());
  private final GridIndex grid = new GridIndex(sim.entities());

  @Override
  protected void load() {
    sim.onTimer(
        "job-done",
        (_, machine) -> {
          machines.made.add(machine, 1);
          sim.schedule(sim.random().nextInt(10, 90), "job-done", machine);
        });
    new SimSaver(sim).component("machine", machines).component("grid", grid).register(state());
    sim.enqueue(_ -> build(200));
  }

  @Override
  protected void update(double dt) {
    if (input().pressed(Key.SPACE)) {
      sim.enqueue(_ -> build(200));
    }
    if (input().pressed(Key.S)) {
      saves().write("factory", state().capture(saveInfoNow("Factory", "", sim.millis() / 1000)));
    }
    if (input().pressed(Key.L) && saves().exists("factory")) {
      state().restore(saves().read("factory"));
    }
    sim.advance(dt);
  }

  @Override
  protected void draw() {
    CellBuffer cells = world().cells();
    cells.clear(Rgb.of(14, 18, 24));
    grid.inArea(
        cells.bounds(),
        machine ->
            cells.fill(
                grid.footprint(machine),
                '.',
                Rgb.of(250, 220, 140),
                Rgb.of(40 + machines.made.get(machine) % 8 * 28, 70, 90)));
    ui().cells().clear();
    ui().cells()
        .text(1, 1, "Space: build   S: save   L: load   Machines: " + grid.size(), Rgb.WHITE);
  }

  private void build(int count) {
    for (int i = 0; i < count; i++) {
      // Each takes the next plot along, 40 to a row.
      int plot = grid.size();
      long machine = sim.entities().create();
      grid.place(machine, new Rect(6 + plot % 40 * 5, 8 + plot / 40 * 4, 4, 3));
      machines.add(machine);
      sim.schedule(1, "job-done", machine);
    }
  }
}
