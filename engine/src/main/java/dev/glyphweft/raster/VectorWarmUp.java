package dev.glyphweft.raster;

import dev.glyphweft.log.Log;
import dev.glyphweft.math.Simd;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/**
 * Gets some vector code compiled on a thread of its own, by racing it against its plain twin. Until
 * the JIT has done that it is far slower, and on a JVM without an optimising compiler it stays so.
 */
public final class VectorWarmUp {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final int WINS_NEEDED = 20;

  private final String name;
  private final long worthwhile;
  private final Function<Kernel, Runnable> trial;
  private final AtomicLong done = new AtomicLong();
  private volatile boolean ready;

  /**
   * Makes a warm-up that has not started.
   *
   * @param worthwhile the work below which a program would never win the time back
   * @param trial makes a short job that takes every branch of a kernel, so that no later one sends
   *     it back to be compiled
   */
  public VectorWarmUp(String name, long worthwhile, Function<Kernel, Runnable> trial) {
    this.name = name;
    this.worthwhile = worthwhile;
    this.trial = trial;
  }

  /** Returns whether the vector code has proved the faster. */
  public boolean isReady() {
    return ready;
  }

  /** Counts work done, and starts the race when there has been enough. */
  public void count(long work) {
    long before = done.getAndAdd(work);
    if (before < worthwhile && before + work >= worthwhile) {
      Thread.ofPlatform().name(name + "-warm-up").daemon().start(this::race);
    }
  }

  /** Returns whether some work is for the vector code, and counts it while that is undecided. */
  public boolean chooses(Kernel kernel, long work) {
    if (kernel == Kernel.FASTEST && !ready) {
      count(work);
    }
    return kernel == Kernel.FASTEST ? ready : kernel == Kernel.VECTOR;
  }

  private void race() {
    if (!Simd.isAvailable()) {
      return;
    }
    Runnable plain = trial.apply(Kernel.PLAIN);
    Runnable vector = trial.apply(Kernel.VECTOR);
    long end = System.nanoTime() + PATIENCE.toNanos();
    int wins = 0;
    while (wins < WINS_NEEDED && System.nanoTime() - end < 0) {
      wins = time(vector) < time(plain) ? wins + 1 : 0;
    }
    ready = wins == WINS_NEEDED;
    Log.debug(name, "Using the " + (ready ? "vector" : "plain") + " kernel.");
  }

  private static long time(Runnable job) {
    long start = System.nanoTime();
    job.run();
    return System.nanoTime() - start;
  }
}
