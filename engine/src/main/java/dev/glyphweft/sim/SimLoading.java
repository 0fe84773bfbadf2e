package dev.glyphweft.sim;

import dev.glyphweft.format.Spelling;
import dev.glyphweft.random.Pcg64;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One load. All of a save is checked before any of it is put in, so a bad one changes nothing. */
final class SimLoading {
  private final Simulation simulation;
  private final List<Runnable> steps = new ArrayList<>();
  private int[] generations = {};

  private SimLoading(Simulation simulation) {
    this.simulation = simulation;
  }

  static void load(Simulation simulation, Map<String, Store> saved, SimState state) {
    SimState.requirePresent(state.random(), state.slots(), state.timers(), state.components());
    SimLoading loading = new SimLoading(simulation);
    loading.clock(state);
    loading.slots(state.slots());
    loading.timers(state.timers());
    loading.components(saved, state.components());
    loading.steps.forEach(Runnable::run);
    simulation.entities().groups.forEach(Group::gather);
  }

  private void clock(SimState state) {
    SimState.require(
        state.format() == SimState.FORMAT,
        "its simulation is in format "
            + state.format()
            + ", and this engine reads "
            + SimState.FORMAT);
    SimState.require(
        state.tickRate() == simulation.tickRate(),
        "it has " + state.tickRate() + " ticks a second, and the game " + simulation.tickRate());
    SimState.require(
        state.tick() >= 0 && state.alpha() >= 0 && state.alpha() < 1, "its clock is impossible");
    new Pcg64(0).restore(state.random());
    steps.add(() -> simulation.random().restore(state.random()));
    steps.add(() -> simulation.restart(state.tick(), state.alpha()));
  }

  private void slots(SimState.Slots slots) {
    SimState.requirePresent(slots.generations(), slots.free());
    generations = Packing.ints(slots.generations(), slots.count());
    int[] free = distinctSlots(slots.free(), slots.freeCount(), false);
    steps.add(() -> simulation.entities().load(generations, free));
  }

  private void timers(SimState.Waiting timers) {
    SimState.requirePresent(timers.names(), timers.kinds(), timers.dues(), timers.entities());
    SimState.requirePresent(timers.names().toArray());
    steps.add(simulation.timers.prepare(timers));
  }

  private void components(Map<String, Store> saved, Map<String, SimState.Component> components) {
    SimState.requirePresent(components.values().toArray());
    for (Store store : simulation.entities().stores) {
      steps.add(() -> store.reset(new int[0]));
      steps.add(store.prepareDerived(new int[0], Map.of()));
    }
    components.forEach((name, component) -> {
      Store store = saved.get(name);
      if (store == null) {
        throw new IllegalArgumentException("the game saves no component " + Spelling.quote(name));
      }
      steps.addAll(SimState.within("component", name, () -> component(store, component)));
    });
  }

  private List<Runnable> component(Store store, SimState.Component component) {
    SimState.requirePresent(component.slots(), component.columns());
    int[] slots = distinctSlots(component.slots(), component.count(), true);
    for (String name : component.columns().keySet()) {
      SimState.require(
          Stream.of(store.columns).anyMatch(column -> column.name.equals(name)),
          "the game has no column " + Spelling.quote(name));
    }
    List<Runnable> filling = new ArrayList<>();
    filling.add(() -> store.reset(slots));
    for (Column column : store.columns) {
      filling.add(SimState.within("column", column.name, () -> column(column, component)));
    }
    filling.add(store.prepareDerived(slots, component.columns()));
    return filling;
  }

  private static Runnable column(Column column, SimState.Component component) {
    SimState.Field field = component.columns().get(column.name);
    if (field == null) {
      throw new IllegalArgumentException("the save lacks it");
    }
    SimState.require(
        column.kind.equals(field.kind()),
        "it is saved as " + field.kind() + ", and the game has " + column.kind);
    return column.prepare(field, component.count());
  }

  private int[] distinctSlots(byte[] packed, int count, boolean alive) {
    int[] slots = Packing.ints(packed, count);
    BitSet seen = new BitSet();
    for (int slot : slots) {
      if (slot < 0
          || slot >= generations.length
          || seen.get(slot)
          || (generations[slot] & 1) != (alive ? 1 : 0)) {
        throw new IllegalArgumentException(
            "slot " + slot + " is listed twice, or is not " + (alive ? "alive" : "free"));
      }
      seen.set(slot);
    }
    return slots;
  }
}
