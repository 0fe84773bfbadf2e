package dev.glyphweft.world;

/** The latest tiles to change, for caches that rebuild only what they must. */
public final class TileJournal {
  private static final int KEPT = 4096;

  /** Hears of a tile that changed. */
  @FunctionalInterface
  public interface Reader {
    /** Takes the tile's column and row. */
    void changed(int tileX, int tileY);
  }

  private final int[] columns = new int[KEPT];
  private final int[] rows = new int[KEPT];
  private long version;
  private long resetAt;

  TileJournal() {}

  /** Returns a number that rises whenever a tile changes, or the world is reloaded or restored. */
  public long version() {
    return version;
  }

  /**
   * Tells of each change since a {@link #version}. It returns false instead if anything may have
   * changed: there were too many, or the world was reloaded or restored.
   */
  public boolean replay(long since, Reader reader) {
    if (since < resetAt || version - since > KEPT) {
      return false;
    }
    for (long i = since; i < version; i++) {
      reader.changed(columns[(int) (i % KEPT)], rows[(int) (i % KEPT)]);
    }
    return true;
  }

  void add(int tileX, int tileY) {
    columns[(int) (version % KEPT)] = tileX;
    rows[(int) (version++ % KEPT)] = tileY;
  }

  void reset() {
    resetAt = ++version;
  }
}
