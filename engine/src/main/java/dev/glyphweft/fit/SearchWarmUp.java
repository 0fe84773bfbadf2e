package dev.glyphweft.fit;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Simd;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.Kernel;
import java.time.Duration;
import java.util.Arrays;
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
    BlockFitter plain = new BlockFitter(glyphs, Kernel.PLAIN);
    BlockFitter vector = new BlockFitter(glyphs, Kernel.VECTOR);
    // Blocks from flat to noisy to clear, in rows of an odd length, take every branch.
    Picture sample = new Picture(250, 16);
    Arrays.setAll(sample.pixels(), i -> i % 999 == 998 ? 0 : i < 1000 ? -1 : i * i | 0xFF000000);
    long end = System.nanoTime() + PATIENCE.toNanos();
    for (int wins = 0; !ready && System.nanoTime() - end < 0; ) {
      wins = time(vector, sample) < time(plain, sample) ? wins + 1 : 0;
      ready = wins == WINS_NEEDED;
    }
  }

  private static long time(BlockFitter fitter, Picture sample) {
    CellBuffer cells = new CellBuffer(83, 4);
    long start = System.nanoTime();
    fitter.fit(sample, cells, 0, cells.glyphs().length);
    return System.nanoTime() - start;
  }
}
