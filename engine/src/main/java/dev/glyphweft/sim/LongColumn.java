package dev.glyphweft.sim;

import java.util.Arrays;
import java.util.Objects;

/** A long, or another entity's id, for each entity of a store. */
public final class LongColumn extends NumberColumn {
  private long[] values = new long[0];

  LongColumn(Store store, String name) {
    super(store, name, "long");
  }

  /** Returns a row's value. */
  public long get(int row) {
    return values[Objects.checkIndex(row, store.size)];
  }

  /** Returns an entity's value. */
  public long get(long entity) {
    return values[store.row(entity)];
  }

  /** Sets a row's value. */
  public void set(int row, long value) {
    values[Objects.checkIndex(row, store.size)] = value;
  }

  /** Sets an entity's value. */
  public void set(long entity, long value) {
    values[store.row(entity)] = value;
  }

  /** Adds to a row's value. */
  public void add(int row, long amount) {
    values[Objects.checkIndex(row, store.size)] += amount;
  }

  /** Adds to an entity's value. */
  public void add(long entity, long amount) {
    values[store.row(entity)] += amount;
  }

  @Override
  void resize(int rows) {
    values = Arrays.copyOf(values, rows);
  }

  @Override
  void fillGap(int gap, int last) {
    values[gap] = values[last];
    values[last] = 0;
  }

  @Override
  long bits(int row) {
    return values[row];
  }

  @Override
  void setBits(int row, long bits) {
    values[row] = bits;
  }
}
