package dev.glyphweft.log;

/** Times work for a status line. What it reads differs from run to run, so play must not use it. */
public final class Stopwatch {
  private long started;
  private long nanos;

  /** Starts at 0. */
  public Stopwatch() {}

  /** Marks the start of the work. */
  public void start() {
    started = System.nanoTime();
  }

  /** Marks its end. */
  public void stop() {
    nanos = System.nanoTime() - started;
  }

  /** Returns how many milliseconds the last work took. */
  public double ms() {
    return nanos / 1e6;
  }
}
