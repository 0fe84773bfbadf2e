package dev.glyphweft.sim;

import java.util.Arrays;
import java.util.Objects;

/** A float for each entity of a store. */
public final class FloatColumn extends NumberColumn {
  private float[] values = new float[0];

  FloatColumn(Store store, String name) {
    super(store, name, "float");
  }

  /** Returns a row's value. */
  public float get(int row) {
    return values[Objects.checkIndex(row, store.size)];
  }

  /** Returns an entity's value. */
  public float get(long entity) {
    return values[store.row(entity)];
  }

  /** Sets a row's value. */
  public void set(int row, float value) {
    values[Objects.checkIndex(row, store.size)] = value;
  }

  /** Sets an entity's value. */
  public void set(long entity, float value) {
    values[store.row(entity)] = value;
  }

  /** Adds to a row's value. */
  public void add(int row, float amount) {
    values[Objects.checkIndex(row, store.size)] += amount;
  }

  /** Adds to an entity's value. */
  public void add(long entity, float amount) {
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
    return Float.floatToIntBits(values[row]);
  }

  @Override
  void setBits(int row, long bits) {
    values[row] = Float.intBitsToFloat((int) bits);
  }
}
