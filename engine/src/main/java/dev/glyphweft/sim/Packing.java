package dev.glyphweft.sim;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * Writes a column of numbers as the differences between neighbours, so that columns that are
 * constant, or that count up, take a few bytes in all. A library's compression would not do: its
 * bytes, and so the state hash, may differ from one JVM to the next.
 *
 * <p>Each difference has a head byte: its sign (bit 7), whether it repeats (6), how many low zero
 * bytes are left out (3 to 5), and how many bytes follow, less one (0 to 2). Those bytes follow,
 * lowest first; then, if it repeats, the number of rows in three bytes, less one.
 */
final class Packing {
  private static final int NEGATIVE = 0x80;
  private static final int REPEATS = 0x40;
  private static final int RUN_BYTES = 3;
  private static final int LONGEST_ENTRY = 1 + Long.BYTES + RUN_BYTES;

  /** What takes each row's number. */
  @FunctionalInterface
  interface Sink {
    void put(int row, long value);
  }

  private Packing() {}

  static byte[] pack(int count, IntToLongFunction values) {
    ByteBuffer out = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
    long previous = 0;
    long step = 0;
    int run = 0;
    for (int row = 0; row < count; row++) {
      long value = values.applyAsLong(row);
      if (run > 0 && value - previous != step) {
        out = write(out, step, run);
        run = 0;
      }
      step = value - previous;
      previous = value;
      run++;
    }
    if (run > 0) {
      out = write(out, step, run);
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  static void unpack(byte[] packed, int count, Sink sink) {
    long value = 0;
    int row = 0;
    int at = 0;
    while (at < packed.length) {
      int head = packed[at++];
      int length = (head & 7) + 1;
      int runBytes = (head & REPEATS) == 0 ? 0 : RUN_BYTES;
      SimState.require(length + runBytes <= packed.length - at, "its numbers are cut short");
      long size = read(packed, at, length) << Byte.SIZE * (head >> 3 & 7);
      long step = (head & NEGATIVE) == 0 ? size : -size;
      int run = (int) read(packed, at + length, runBytes) + 1;
      at += length + runBytes;
      SimState.require(run <= count - row, "it has too many numbers");
      for (; run > 0; run--) {
        value += step;
        sink.put(row++, value);
      }
    }
    SimState.require(row == count, "it has too few numbers");
  }

  static int[] ints(byte[] packed, int count) {
    int[] values = new int[checked(count)];
    unpack(packed, count, (row, value) -> values[row] = (int) value);
    return values;
  }

  static long[] longs(byte[] packed, int count) {
    long[] values = new long[checked(count)];
    unpack(packed, count, (row, value) -> values[row] = value);
    return values;
  }

  static int checked(int count) {
    SimState.require(
        count >= 0 && count <= Entities.MOST,
        "it counts " + count + " things, and the limit is " + Entities.MOST);
    return count;
  }

  private static ByteBuffer write(ByteBuffer buffer, long step, int run) {
    ByteBuffer out =
        buffer.remaining() >= LONGEST_ENTRY + 1
            ? buffer
            : ByteBuffer.allocate(buffer.capacity() * 2).order(buffer.order()).put(buffer.flip());
    long size = step < 0 ? -step : step;
    int zeros = Long.numberOfTrailingZeros(size) / Byte.SIZE & 7;
    size >>>= zeros * Byte.SIZE;
    int length = Long.BYTES - Long.numberOfLeadingZeros(size | 1) / Byte.SIZE;
    out.put((byte) ((step < 0 ? NEGATIVE : 0) | (run > 1 ? REPEATS : 0) | zeros << 3 | length - 1));
    out.putLong(out.position(), size).position(out.position() + length);
    if (run > 1) {
      out.putInt(out.position(), run - 1).position(out.position() + RUN_BYTES);
    }
    return out;
  }

  private static long read(byte[] packed, int at, int length) {
    long value = 0;
    for (int i = 0; i < length; i++) {
      value |= (packed[at + i] & 0xFFL) << Byte.SIZE * i;
    }
    return value;
  }
}
