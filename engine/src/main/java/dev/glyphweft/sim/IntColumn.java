package dev.glyphweft.sim;

import java.util.Arrays;
import java.util.Objects;

/** An int for each entity of a store. */
public final class IntColumn extends NumberColumn {
  private int[] values = new int[0];

  IntColumn(Store store, String name) {
    super(store, name, "int");
  }

  /** Returns a row's value. */
  public int get(int row) {
    return values[Objects.checkIndex(row, store.size)];
  }

  /** Returns an entity's value. */
  public int get(long entity) {
    return values[store.row(entity)];
  }

  /** Sets a row's value. */
  public void set(int row, int value) {
    values[Objects.checkIndex(row, store.size)] = value;
  }

  /** Sets an entity's value. */
  public void set(long entity, int value) {
    values[store.row(entity)] = value;
  }

  /** Adds to a row's value. */
  public void add(int row, int amount) {
    values[Objects.checkIndex(row, store.size)] += amount;
  }

  /** Adds to an entity's value. */
  public void add(long entity, int amount) {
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
    values[row] = (int) bits;
  }
}
