package dev.glyphweft.sim;

import java.util.Arrays;
import java.util.Objects;

/** A double for each entity of a store. */
public final class DoubleColumn extends NumberColumn {
  private double[] values = new double[0];

  DoubleColumn(Store store, String name) {
    super(store, name, "double");
  }

  /** Returns a row's value. */
  public double get(int row) {
    return values[Objects.checkIndex(row, store.size)];
  }

  /** Returns an entity's value. */
  public double get(long entity) {
    return values[store.row(entity)];
  }

  /** Sets a row's value. */
  public void set(int row, double value) {
    values[Objects.checkIndex(row, store.size)] = value;
  }

  /** Sets an entity's value. */
  public void set(long entity, double value) {
    values[store.row(entity)] = value;
  }

  /** Adds to a row's value. */
  public void add(int row, double amount) {
    values[Objects.checkIndex(row, store.size)] += amount;
  }

  /** Adds to an entity's value. */
  public void add(long entity, double amount) {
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
    return Double.doubleToLongBits(values[row]);
  }

  @Override
  void setBits(int row, long bits) {
    values[row] = Double.longBitsToDouble(bits);
  }
}
