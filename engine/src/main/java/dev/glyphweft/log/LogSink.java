package dev.glyphweft.log;

/** Somewhere that log entries go. The log calls one sink at a time, so none needs a lock. */
@FunctionalInterface
public interface LogSink {
  /** Takes an entry. */
  void write(LogEntry entry);

  /** Sends on whatever is held back. */
  default void flush() {}
}
