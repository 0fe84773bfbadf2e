package dev.glyphweft.sim;

import dev.glyphweft.format.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/**
 * The waiting timers, on a wheel: a timer joins the end of the list for its tick, modulo the
 * wheel's size. So scheduling and ringing take constant time, and order is kept.
 */
final class Timers {
  private static final int SPOKES = 1 << 12;

  private final List<String> names = new ArrayList<>();
  private final List<ObjLongConsumer<Simulation>> handlers = new ArrayList<>();
  private final Map<String, Integer> kindsByName = new HashMap<>();

  // Timer 0 is never used, so that 0 can end a list.
  private final int[] heads = new int[SPOKES];
  private final int[] tails = new int[SPOKES];
  private int[] next = new int[1];
  private int[] kinds = new int[1];
  private long[] dues = new long[1];
  private long[] entities = new long[1];
  private int used = 1;
  private int firstFree;
  private int count;

  void define(String name, ObjLongConsumer<Simulation> handler) {
    if (kindsByName.putIfAbsent(name, names.size()) != null) {
      throw new IllegalArgumentException(
          "There is a timer called " + Spelling.quote(name) + " already.");
    }
    names.add(name);
    handlers.add(handler);
  }

  int kind(String name) {
    Integer kind = kindsByName.get(name);
    if (kind == null) {
      throw new IllegalArgumentException(
          "No onTimer says what the timer "
              + Spelling.quote(name)
              + " does."
              + Spelling.suggest(name, names));
    }
    return kind;
  }

  int count() {
    return count;
  }

  void add(long due, int kind, long entity) {
    if (count == Entities.MOST) {
      throw new IllegalStateException("At most " + Entities.MOST + " timers can wait.");
    }
    int timer = take();
    dues[timer] = due;
    kinds[timer] = kind;
    entities[timer] = entity;
    next[timer] = 0;
    int spoke = spoke(due);
    link(spoke, tails[spoke], timer);
    tails[spoke] = timer;
    count++;
  }

  void ring(Simulation simulation) {
    long now = simulation.tick();
    int spoke = spoke(now);
    int kept = 0;
    for (int timer = heads[spoke]; timer != 0; timer = kept == 0 ? heads[spoke] : next[kept]) {
      if (dues[timer] > now) {
        kept = timer;
        continue;
      }
      link(spoke, kept, next[timer]);
      if (tails[spoke] == timer) {
        tails[spoke] = kept;
      }
      next[timer] = firstFree;
      firstFree = timer;
      count--;
      long entity = entities[timer];
      if (entity == EntityId.NONE || simulation.entities().isAlive(entity)) {
        handlers.get(kinds[timer]).accept(simulation, entity);
      }
    }
  }

  SimState.Waiting save() {
    int[] order = new int[count];
    int at = 0;
    // Only the names in use, so that a game may define others in any order.
    List<String> usedNames = new ArrayList<>();
    int[] savedKinds = new int[names.size()];
    Arrays.fill(savedKinds, -1);
    for (int head : heads) {
      for (int timer = head; timer != 0; timer = next[timer]) {
        order[at++] = timer;
        if (savedKinds[kinds[timer]] < 0) {
          savedKinds[kinds[timer]] = usedNames.size();
          usedNames.add(names.get(kinds[timer]));
        }
      }
    }
    return new SimState.Waiting(
        count,
        usedNames,
        Packing.pack(count, i -> savedKinds[kinds[order[i]]]),
        Packing.pack(count, i -> dues[order[i]]),
        Packing.pack(count, i -> entities[order[i]]));
  }

  /** Checks saved timers, and returns what puts them in place of these. */
  Runnable prepare(SimState.Waiting saved) {
    int[] known = saved.names().stream().mapToInt(this::kind).toArray();
    int[] newKinds = Packing.ints(saved.kinds(), saved.count());
    long[] newDues = Packing.longs(saved.dues(), saved.count());
    long[] newEntities = Packing.longs(saved.entities(), saved.count());
    SimState.require(
        Arrays.stream(newKinds).allMatch(kind -> kind >= 0 && kind < known.length),
        "a timer has no name");
    return () -> {
      Arrays.fill(heads, 0);
      Arrays.fill(tails, 0);
      used = 1;
      firstFree = 0;
      count = 0;
      for (int i = 0; i < newKinds.length; i++) {
        add(newDues[i], known[newKinds[i]], newEntities[i]);
      }
    };
  }

  private static int spoke(long tick) {
    return (int) (tick & (SPOKES - 1));
  }

  private void link(int spoke, int after, int timer) {
    if (after == 0) {
      heads[spoke] = timer;
    } else {
      next[after] = timer;
    }
  }

  private int take() {
    if (firstFree != 0) {
      int timer = firstFree;
      firstFree = next[timer];
      return timer;
    }
    if (used == next.length) {
      int length = Entities.grown(used);
      next = Arrays.copyOf(next, length);
      kinds = Arrays.copyOf(kinds, length);
      dues = Arrays.copyOf(dues, length);
      entities = Arrays.copyOf(entities, length);
    }
    return used++;
  }
}
