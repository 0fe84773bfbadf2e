package dev.glyphweft.random;

import java.util.Collections;
import java.util.List;

/**
 * The engine's random generator. A seed gives the same numbers on every machine, and the same as
 * numpy's {@code default_rng(seed)}. Use each from one thread.
 */
public final class Pcg64 {
  private static final long MULTIPLIER_HIGH = 0x2360ED051FC65DA4L;
  private static final long MULTIPLIER_LOW = 0x4385DF649FCCF645L;
  private static final long NO_SPARE = -1;
  private static final int STATE_WORDS = 5;

  private long high;
  private long low;
  private long incrementHigh;
  private long incrementLow;

  /** Small whole numbers take 32 bits each, so half of a step may wait here. */
  private long spare = NO_SPARE;

  /** Makes a generator. A negative seed counts as unsigned. */
  public Pcg64(long seed) {
    this(SeedSequence.expand(seed, new int[0]));
  }

  private Pcg64(long[] seed) {
    incrementHigh = seed[2] << 1 | seed[3] >>> 63;
    incrementLow = seed[3] << 1 | 1;
    step();
    add(seed[0], seed[1]);
    step();
  }

  /**
   * Returns one of a seed's independent streams, such as that of a chunk: {@code stream(seed, x,
   * y)}. It is numpy's {@code SeedSequence(seed, spawn_key=path)}.
   */
  public static Pcg64 stream(long seed, int... path) {
    return new Pcg64(SeedSequence.expand(seed, path));
  }

  /** Returns a seed's independent stream of a name, such as {@code "drawing"}. */
  public static Pcg64 stream(long seed, String name) {
    return stream(seed, name.codePoints().toArray());
  }

  /** Returns 64 random bits. */
  public long nextLong() {
    step();
    return Long.rotateRight(high ^ low, (int) (high >>> 58));
  }

  /** Returns a number from 0 up to, but not including, 1. */
  public double nextDouble() {
    return (double) (nextLong() >>> 11) * 0x1p-53;
  }

  /** Returns a number from {@code least} up to {@code bound}. */
  public double nextDouble(double least, double bound) {
    return least + (bound - least) * nextDouble();
  }

  /** Returns a whole number from 0 up to, but not including, {@code bound}. */
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  /** Returns a whole number from {@code least} up to, but not including, {@code bound}. */
  public int nextInt(int least, int bound) {
    long count = (long) bound - least;
    if (count <= 0) {
      throw new IllegalArgumentException(
          "There is no whole number from " + least + " up to, but not including, " + bound);
    }
    if (count == 1) {
      return least;
    }
    // Lemire's method: the product's high half is fair once a few low halves are thrown away.
    long product = nextHalf() * count;
    while ((product & 0xFFFFFFFFL) < count && (product & 0xFFFFFFFFL) < (1L << 32) % count) {
      product = nextHalf() * count;
    }
    return least + (int) (product >>> 32);
  }

  /** Returns true with a probability from 0 to 1. */
  public boolean chance(double probability) {
    return nextDouble() < probability;
  }

  /** Returns a normally distributed number. It equals numpy's to twelve digits. */
  public double normal(double mean, double deviation) {
    return mean + deviation * Ziggurat.next(this);
  }

  /** Returns one of a list that is not empty. */
  public <T> T pick(List<T> choices) {
    return choices.get(nextInt(choices.size()));
  }

  /** Puts a list in a random order. */
  public void shuffle(List<?> list) {
    for (int last = list.size() - 1; last > 0; last--) {
      int mask = -1 >>> Integer.numberOfLeadingZeros(last);
      int other;
      do {
        other = (int) nextHalf() & mask;
      } while (other > last);
      Collections.swap(list, last, other);
    }
  }

  /** Returns the generator's whole state, to save or hash. */
  public long[] state() {
    return new long[] {high, low, incrementHigh, incrementLow, spare};
  }

  /** Goes back to what {@link #state} returned. */
  public void restore(long[] state) {
    if (state.length != STATE_WORDS
        || (state[3] & 1) == 0
        || state[4] < NO_SPARE
        || state[4] > 0xFFFFFFFFL) {
      throw new IllegalArgumentException("This is not a state that Pcg64.state() returned.");
    }
    high = state[0];
    low = state[1];
    incrementHigh = state[2];
    incrementLow = state[3];
    spare = state[4];
  }

  private long nextHalf() {
    long half = spare;
    if (half != NO_SPARE) {
      spare = NO_SPARE;
      return half;
    }
    long both = nextLong();
    spare = both >>> 32;
    return both & 0xFFFFFFFFL;
  }

  private void step() {
    high =
        Math.unsignedMultiplyHigh(low, MULTIPLIER_LOW)
            + low * MULTIPLIER_HIGH
            + high * MULTIPLIER_LOW;
    low *= MULTIPLIER_LOW;
    add(incrementHigh, incrementLow);
  }

  private void add(long addHigh, long addLow) {
    low += addLow;
    high += addHigh + (Long.compareUnsigned(low, addLow) < 0 ? 1 : 0);
  }
}
