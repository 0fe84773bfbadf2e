package dev.glyphweft.particle;

import dev.glyphweft.format.JsonValue;
import java.util.List;

/** Two numbers: the least and most that chance may choose, or a start and an end. */
public record Range(double from, double to) {
  /** Returns a range of one value. */
  public static Range of(double value) {
    return new Range(value, value);
  }

  /** Returns the value a share of the way along. */
  public double at(double share) {
    return from + (to - from) * share;
  }

  double most() {
    return Math.max(from, to);
  }

  static Range read(JsonValue value, double least, double most, Range base) {
    if (!value.isList()) {
      return value.isPresent() ? of(value.number(least, most, base.from)) : base;
    }
    List<JsonValue> ends = value.list();
    if (ends.size() != 2) {
      value.problem("must be a number, or two as [from, to].");
      return base;
    }
    return new Range(
        ends.get(0).number(least, most, base.from), ends.get(1).number(least, most, base.to));
  }

  Object write() {
    return from == to ? from : List.of(from, to);
  }
}
