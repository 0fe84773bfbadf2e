package dev.glyphweft.sim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** A simulation's entities and the stores of their components. */
public final class Entities {
  /** The most entities that can be alive at once, and the most timers that can wait. */
  public static final int MOST = 1 << 24;

  final Walks walks = new Walks(this);
  final List<Group> groups = new ArrayList<>();
  Store[] stores = {};

  private final IdentityHashMap<Class<?>, ObjectStore<?>> byType = new IdentityHashMap<>();

  /** For each slot: odd while its entity lives, and one more at each birth and death. */
  private int[] generations = {};

  private int slotCount;
  private int[] free = {};
  private int freeCount;
  private int count;

  Entities() {}

  /** Makes an entity with no components, and returns its id. */
  public long create() {
    int slot = freeCount > 0 ? free[--freeCount] : newSlot();
    count++;
    return EntityId.of(slot, ++generations[slot]);
  }

  /** Destroys an entity with all its components. Returns false if it was not alive. */
  public boolean destroy(long entity) {
    if (!isAlive(entity)) {
      return false;
    }
    int slot = EntityId.slot(entity);
    for (Store store : stores) {
      store.removeSlot(slot);
    }
    count--;
    // A slot that has been through every generation is retired, or old ids would live again.
    if (++generations[slot] != 0) {
      if (freeCount == free.length) {
        free = Arrays.copyOf(free, grown(freeCount));
      }
      free[freeCount++] = slot;
    }
    return true;
  }

  /** Returns whether an id names a living entity. */
  public boolean isAlive(long entity) {
    int slot = EntityId.slot(entity);
    int generation = EntityId.generation(entity);
    return slot >= 0
        && slot < generations.length
        && generations[slot] == generation
        && (generation & 1) != 0;
  }

  /** Returns how many entities are alive. */
  public int count() {
    return count;
  }

  /** Takes in a new store of columns, and returns it. */
  public <S extends Store> S register(S store) {
    store.attach(this);
    stores = Arrays.copyOf(stores, stores.length + 1);
    stores[stores.length - 1] = store;
    return store;
  }

  /** Returns the one store of a plain class's components, made when first asked for. */
  @SuppressWarnings("unchecked") // Each store is filed under its own type.
  public <T> ObjectStore<T> store(Class<T> type) {
    ObjectStore<T> store = (ObjectStore<T>) byType.get(type);
    if (store == null) {
      if (Store.class.isAssignableFrom(type)) {
        throw new IllegalArgumentException(
            type.getSimpleName() + " is a store itself. Give a new one to register, and keep it.");
      }
      store = register(new ObjectStore<>(type));
      byType.put(type, store);
    }
    return store;
  }

  /** Gives an entity a plain object as the component of its class, in place of any that it has. */
  @SuppressWarnings("unchecked") // An object is of its own class.
  public <T> T add(long entity, T component) {
    Class<?> type =
        component instanceof Enum<?> constant ? constant.getDeclaringClass() : component.getClass();
    store((Class<T>) type).put(entity, component);
    return component;
  }

  /** Returns an entity's component of a plain class, which it must have. */
  public <T> T get(long entity, Class<T> type) {
    return store(type).get(entity);
  }

  /** Returns whether an entity is alive and has a component of a plain class. */
  public boolean has(long entity, Class<?> type) {
    ObjectStore<?> store = byType.get(type);
    return store != null && store.has(entity);
  }

  /** Takes a component of a plain class from an entity, if it has one. */
  public boolean remove(long entity, Class<?> type) {
    return has(entity, type) && store(type).remove(entity);
  }

  /** Returns a query for the entities that are in all of some stores. */
  public Query query(Store first, Store... others) {
    return new Query(this, distinct(first, others), new Store[0]);
  }

  /** Visits the entities that have two plain components, as safely as {@link Query#forEach}. */
  public <A, B> void query(
      Class<A> first, Class<B> second, ObjectStore.PairVisitor<? super A, ? super B> visitor) {
    ObjectStore<A> firsts = store(first);
    ObjectStore<B> seconds = store(second);
    try (Walks.Walk walk = firsts.with(seconds).walk()) {
      for (long entity = walk.next(); entity != EntityId.NONE; entity = walk.next()) {
        visitor.visit(entity, firsts.get(entity), seconds.get(entity));
      }
    }
  }

  /** Keeps stores in step from now on. A store can be in one group. */
  public Group group(Store first, Store... others) {
    Group group = new Group(distinct(first, others));
    for (Store store : group.stores) {
      if (store.group != null) {
        throw new IllegalArgumentException(
            store.label() + " is in a group already. Use a query for the less busy loop.");
      }
    }
    walks.beforeChange();
    for (Store store : group.stores) {
      store.group = group;
    }
    group.gather();
    groups.add(group);
    return group;
  }

  /** Returns a length that has room for an index, and half as much again. */
  static int grown(int index) {
    return index + (index >> 1) + 16;
  }

  long idAt(int slot) {
    return EntityId.of(slot, generations[slot]);
  }

  int livingSlot(long entity) {
    if (!isAlive(entity)) {
      throw notAlive(entity);
    }
    return EntityId.slot(entity);
  }

  <S extends Store> S own(S store) {
    if (store.entities() != this) {
      throw new IllegalArgumentException(store.label() + " belongs to another simulation.");
    }
    return store;
  }

  SimState.Slots save() {
    return new SimState.Slots(
        slotCount,
        Packing.pack(slotCount, slot -> generations[slot]),
        freeCount,
        Packing.pack(freeCount, index -> free[index]));
  }

  void load(int[] newGenerations, int[] newFree) {
    generations = newGenerations;
    slotCount = generations.length;
    free = newFree;
    freeCount = free.length;
    count = Arrays.stream(generations).map(generation -> generation & 1).sum();
  }

  private Store[] distinct(Store first, Store[] others) {
    return Stream.concat(Stream.of(first), Stream.of(others))
        .map(this::own)
        .distinct()
        .toArray(Store[]::new);
  }

  private int newSlot() {
    if (slotCount == MOST) {
      throw new IllegalStateException("A simulation holds at most " + MOST + " entities.");
    }
    if (slotCount == generations.length) {
      generations = Arrays.copyOf(generations, grown(slotCount));
    }
    return slotCount++;
  }

  private static IllegalArgumentException notAlive(long entity) {
    return new IllegalArgumentException(
        EntityId.generation(entity) == 0
            ? entity + " is no entity's id. If it is a row, store.entity(row) gives the id."
            : "Entity " + EntityId.describe(entity) + " has been destroyed.");
  }
}
