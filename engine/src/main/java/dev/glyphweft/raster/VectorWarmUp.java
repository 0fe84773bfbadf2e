package dev.glyphweft.raster;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.log.Log;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Simd;
import dev.glyphweft.math.Size;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Gets the vector kernel compiled away from the frame. Until the JIT has done that it takes 200 ms
 * a frame, and on a JVM without an optimising compiler it always would.
 */
final class VectorWarmUp {
  /** A program that draws less than this, about ten 1080p frames, would never win the time back. */
  private static final long WORTHWHILE_PIXELS = 20_000_000;

  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final int WINS_NEEDED = 20;
  private static final AtomicLong DRAWN = new AtomicLong();
  private static volatile boolean ready;

  private VectorWarmUp() {}

  static boolean isReady() {
    return ready;
  }

  /** Counts pixels drawn, and starts warming up when there have been enough. */
  static void count(long pixels) {
    long before = DRAWN.getAndAdd(pixels);
    if (before < WORTHWHILE_PIXELS && before + pixels >= WORTHWHILE_PIXELS) {
      Thread.ofPlatform().name("raster-warm-up").daemon().start(VectorWarmUp::race);
    }
  }

  private static void race() {
    if (!Simd.isAvailable()) {
      return;
    }
    // Between them these cell sizes take every branch, so no later one sends it back to be
    // compiled.
    Screen screen = new Screen();
    screen.resize(new Size(333, 24), 1);
    for (Size cell : List.of(CellFont.ART_CELL, CellFont.TEXT_CELL, new Size(4, 8))) {
      CellBuffer cells = screen.add(new Layer(CellFont.builtIn(cell))).cells();
      cells.fill(new Rect(0, 0, cells.width(), 2), '#', Rgb.WHITE, Rgb.TRANSPARENT);
      cells.draw(1, 2, '#', Rgb.WHITE, Rgb.TRANSPARENT);
    }
    Compositor plain = new Compositor(Kernel.PLAIN);
    Compositor vector = new Compositor(Kernel.VECTOR);
    long end = System.nanoTime() + PATIENCE.toNanos();
    int wins = 0;
    while (wins < WINS_NEEDED && System.nanoTime() - end < 0) {
      wins = time(vector, screen) < time(plain, screen) ? wins + 1 : 0;
    }
    ready = wins == WINS_NEEDED;
    Log.debug("raster", "Drawing with the " + (ready ? "vector" : "plain") + " kernel.");
  }

  private static long time(Compositor compositor, Screen screen) {
    long start = System.nanoTime();
    for (int i = 0; i < 10; i++) {
      compositor.invalidate();
      compositor.compose(screen, (_, _) -> {});
    }
    return System.nanoTime() - start;
  }
}
