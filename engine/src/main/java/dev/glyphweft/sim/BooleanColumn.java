package dev.glyphweft.sim;

import java.util.Arrays;
import java.util.Objects;

/** A yes or no for each entity of a store. */
public final class BooleanColumn extends NumberColumn {
  private boolean[] values = new boolean[0];

  BooleanColumn(Store store, String name) {
    super(store, name, "boolean");
  }

  /** Returns a row's value. */
  public boolean get(int row) {
    return values[Objects.checkIndex(row, store.size)];
  }

  /** Returns an entity's value. */
  public boolean get(long entity) {
    return values[store.row(entity)];
  }

  /** Sets a row's value. */
  public void set(int row, boolean value) {
    values[Objects.checkIndex(row, store.size)] = value;
  }

  /** Sets an entity's value. */
  public void set(long entity, boolean value) {
    values[store.row(entity)] = value;
  }

  @Override
  void resize(int rows) {
    values = Arrays.copyOf(values, rows);
  }

  @Override
  void fillGap(int gap, int last) {
    values[gap] = values[last];
    values[last] = false;
  }

  @Override
  long bits(int row) {
    return values[row] ? 1 : 0;
  }

  @Override
  void setBits(int row, long bits) {
    values[row] = bits != 0;
  }
}
