package dev.glyphweft.sim;

import dev.glyphweft.format.Spelling;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A simulation as a save holds it. Each array of bytes is a column in {@link Packing}'s form. */
record SimState(
    int format,
    int tickRate,
    long tick,
    double alpha,
    long[] random,
    Slots slots,
    Waiting timers,
    Map<String, Component> components) {
  static final int FORMAT = 1;

  record Slots(int count, byte[] generations, int freeCount, byte[] free) {}

  record Waiting(int count, List<String> names, byte[] kinds, byte[] dues, byte[] entities) {}

  record Component(int count, byte[] slots, Map<String, Field> columns) {}

  /** A column: a list of objects, or packed numbers, which are read back as their Base64 text. */
  record Field(String kind, Object values) {
    byte[] packed() {
      if (values instanceof String text) {
        return Base64.getDecoder().decode(text);
      }
      throw new IllegalArgumentException("its numbers are not packed");
    }
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  /** Does some work, and names the place in any complaint that it makes. */
  static <T> T within(String what, String name, Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          what + " " + Spelling.quote(name) + ": " + e.getMessage(), e);
    }
  }

  /** Refuses a state with a null, as a plain save may have after an edit by hand. */
  static void requirePresent(@Nullable Object... parts) {
    require(Arrays.stream(parts).allMatch(Objects::nonNull), "a part of it is null");
  }
}
