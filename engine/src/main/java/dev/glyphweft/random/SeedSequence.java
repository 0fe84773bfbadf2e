package dev.glyphweft.random;

/** Spreads a seed, and the path of a stream under it, over a generator's 256 bits as numpy does. */
final class SeedSequence {
  private static final int POOL = 4;

  private final int[] pool = new int[POOL];
  private int multiplier = 0x43B0D7E5;

  private SeedSequence(int[] words) {
    for (int i = 0; i < POOL; i++) {
      pool[i] = hash(words[i]);
    }
    for (int from = 0; from < words.length; from++) {
      for (int to = 0; to < POOL; to++) {
        if (from != to) {
          pool[to] = mix(pool[to], hash(from < POOL ? pool[from] : words[from]));
        }
      }
    }
  }

  /** Returns four words: the high and low halves of the first state, then of the stream. */
  static long[] expand(long seed, int[] path) {
    int[] words = new int[POOL + path.length];
    words[0] = (int) seed;
    words[1] = (int) (seed >>> 32);
    System.arraycopy(path, 0, words, POOL, path.length);
    int[] pool = new SeedSequence(words).pool;
    long[] state = new long[4];
    int multiplier = 0x8B51F9DD;
    for (int i = 0; i < 8; i++) {
      int value = pool[i % POOL] ^ multiplier;
      multiplier *= 0x58F38DED;
      value *= multiplier;
      state[i / 2] |= Integer.toUnsignedLong(value ^ value >>> 16) << 32 * (i % 2);
    }
    return state;
  }

  private int hash(int word) {
    int value = word ^ multiplier;
    multiplier *= 0x931E8875;
    value *= multiplier;
    return value ^ value >>> 16;
  }

  private static int mix(int a, int b) {
    int value = 0xCA01F9DD * a - 0x4973F715 * b;
    return value ^ value >>> 16;
  }
}
