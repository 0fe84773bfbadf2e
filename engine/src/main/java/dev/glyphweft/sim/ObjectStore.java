package dev.glyphweft.sim;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The components of one plain class or record, from {@link Entities#store}. */
public final class ObjectStore<T> extends Store {
  static final String COLUMN = "value";

  /** What is done with an entity and its component. */
  @FunctionalInterface
  public interface Visitor<T> {
    /** Does it. */
    void visit(long entity, T component);
  }

  /** What is done with an entity and two of its components. */
  @FunctionalInterface
  public interface PairVisitor<A, B> {
    /** Does it. */
    void visit(long entity, A first, B second);
  }

  private final Class<T> type;
  private final ObjectColumn<T> values;
  private final IdentityHashMap<Store, Query> queries = new IdentityHashMap<>();

  ObjectStore(Class<T> type) {
    this.type = type;
    values = objects(COLUMN, type);
  }

  /** Refuses: a component of this kind needs its object, which {@link #put} takes. */
  @Override
  public int add(long entity) {
    throw new UnsupportedOperationException("Use put(entity, value) to add a " + label() + ".");
  }

  /** Gives an entity the component, in place of any that it has. */
  public void put(long entity, T component) {
    T checked = type.cast(requireNonNull(component));
    values.set(has(entity) ? row(entity) : super.add(entity), checked);
  }

  /** Returns a row's component. */
  public T get(int row) {
    return requireNonNull(values.get(row));
  }

  /** Returns an entity's component, which it must have. */
  public T get(long entity) {
    return get(row(entity));
  }

  /** Returns an entity's component, or null if it is not alive or has none. */
  public @Nullable T find(long entity) {
    return has(entity) ? get(entity) : null;
  }

  /** Visits each component, as safely as {@link Query#forEach}. */
  public void forEach(Visitor<? super T> visitor) {
    try (Walks.Walk walk = with(this).walk()) {
      for (long entity = walk.next(); entity != EntityId.NONE; entity = walk.next()) {
        visitor.visit(entity, get(entity));
      }
    }
  }

  Query with(Store other) {
    Query query = queries.get(other);
    if (query == null) {
      query = entities().query(this, other);
      queries.put(other, query);
    }
    return query;
  }

  @Override
  String label() {
    return type.getSimpleName();
  }
}
