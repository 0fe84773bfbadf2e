package dev.glyphweft.stage;

/** Sorts things by depth, keeping the order of ties, without allocating once it has grown. */
final class DrawOrder {
  private double[] depths = new double[256];
  private int[] order = new int[256];
  private int[] spare = new int[256];
  private int count;

  /** Starts again, for things numbered from 0 up to {@code most}. */
  void clear(int most) {
    count = 0;
    if (most > depths.length) {
      depths = new double[2 * most];
      order = new int[2 * most];
      spare = new int[2 * most];
    }
  }

  void add(int thing, double depth) {
    depths[thing] = depth;
    order[count++] = thing;
  }

  int size() {
    return count;
  }

  int get(int place) {
    return order[place];
  }

  // The JDK's sorts allocate for input that is nearly sorted, as this is.
  void sort() {
    for (int width = 1; width < count; width *= 2) {
      for (int from = 0; from < count; from += 2 * width) {
        merge(from, Math.min(count, from + width), Math.min(count, from + 2 * width));
      }
      int[] merged = spare;
      spare = order;
      order = merged;
    }
  }

  private void merge(int from, int middle, int to) {
    for (int i = from, left = from, right = middle; i < to; i++) {
      boolean takesLeft =
          right == to || (left < middle && depths[order[left]] <= depths[order[right]]);
      spare[i] = takesLeft ? order[left++] : order[right++];
    }
  }
}
