package dev.glyphweft.platform;

import java.util.concurrent.locks.LockSupport;

/** Holds frames to a rate by sleeping, where there is no display to wait for. */
public final class Pacer {
  private long due = System.nanoTime();

  /** Makes one that counts from now. */
  public Pacer() {}

  /** Sleeps until the next frame is due. Time lost to a slow frame is not made up afterwards. */
  public void await(double framesPerSecond) {
    long period = (long) (1e9 / framesPerSecond);
    long now = System.nanoTime();
    due += period;
    if (now - due > period) {
      due = now;
    }
    while (due - now > 0 && !Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(due - now);
      now = System.nanoTime();
    }
  }
}
