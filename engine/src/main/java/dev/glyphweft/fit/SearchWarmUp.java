package dev.glyphweft.fit;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Simd;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Gets the vector search compiled on a thread of its own. Until the JIT has done that, it is far
 * slower than the plain one. Both give the same cells, so when it takes over cannot be seen.
 */
final class SearchWarmUp {
  /** A program that fits fewer cells than this, two 1080p frames, would not win the time back. */
  private static final long WORTHWHILE_CELLS = 350_000;

  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final int WINS_NEEDED = 20;
  private static final AtomicLong FITTED = new AtomicLong();
  private static volatile boolean ready;

  private SearchWarmUp() {}

  static boolean isReady() {
    return ready;
  }

  static void count(int cells) {
    long before = FITTED.getAndAdd(cells);
    if (before < WORTHWHILE_CELLS && before + cells >= WORTHWHILE_CELLS) {
      Thread.ofPlatform().name("fit-warm-up").daemon().start(SearchWarmUp::race);
    }
  }

  private static void race() {
    if (!Simd.isAvailable()) {
      return;
    }
    Repertoire glyphs = new Repertoire(CellFont.builtIn(CellFont.ART_CELL), GlyphFitter.ASCII);
    BlockSearch plain = new OpaqueSearch(glyphs);
    BlockSearch vector = new VectorSearch(glyphs);
    long end = System.nanoTime() + PATIENCE.toNanos();
    for (int wins = 0; !ready && System.nanoTime() - end < 0; ) {
      wins = time(vector, glyphs.area) < time(plain, glyphs.area) ? wins + 1 : 0;
      ready = wins == WINS_NEEDED;
    }
  }

  /** Blocks from flat to noisy, and an odd number of them, take every branch of a search. */
  private static long time(BlockSearch search, int area) {
    CellBuffer cells = new CellBuffer(251, 1);
    int[] block = new int[area];
    long start = System.nanoTime();
    for (int index = 0; index < cells.width(); index++) {
      block[index % area] = index * index * 0x010305;
      search.fit(block, cells, index);
    }
    search.finish();
    return System.nanoTime() - start;
  }
}
