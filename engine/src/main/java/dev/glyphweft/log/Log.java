package dev.glyphweft.log;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The log. Each entry has a time, a level, a category and a message. Any thread may write. */
public final class Log {
  private static final int RECENT_ENTRIES = 500;
  private static final int REMEMBERED_KEYS = 10_000;

  private static final Object LOCK = new Object();
  private static final List<LogSink> SINKS = new CopyOnWriteArrayList<>();
  private static final Deque<LogEntry> RECENT = new ArrayDeque<>();
  private static final LinkedHashSet<List<String>> SAID = new LinkedHashSet<>();
  private static final AtomicLong WARNINGS = new AtomicLong();
  private static final AtomicLong ERRORS = new AtomicLong();

  private static volatile LogLevel minimumLevel = LogLevel.INFO;

  private Log() {}

  /** Writes detail that is kept only with {@code --log-level debug}. */
  public static void debug(String category, String message) {
    write(LogLevel.DEBUG, category, message, null);
  }

  /** Says that something happened. */
  public static void info(String category, String message) {
    write(LogLevel.INFO, category, message, null);
  }

  /** Says that something is odd. */
  public static void warning(String category, String message) {
    write(LogLevel.WARNING, category, message, null);
  }

  /** Says that something did not work. */
  public static void error(String category, String message) {
    write(LogLevel.ERROR, category, message, null);
  }

  /** Says that something did not work, with what was thrown. */
  public static void error(String category, String message, Throwable exception) {
    write(LogLevel.ERROR, category, message, exception);
  }

  /**
   * Writes a problem that would repeat every frame, only the first time for its category and key.
   */
  public static void once(LogLevel level, String category, String key, String message) {
    synchronized (LOCK) {
      if (keeps(level) && SAID.add(List.of(category, key))) {
        if (SAID.size() > REMEMBERED_KEYS) {
          SAID.removeFirst();
        }
        write(level, category, message, null);
      }
    }
  }

  /** Writes an entry, unless it is below the minimum level. */
  public static void write(
      LogLevel level, String category, String message, @Nullable Throwable exception) {
    if (!keeps(level)) {
      return;
    }
    synchronized (LOCK) {
      long thread = Thread.currentThread().threadId();
      LogEntry entry = new LogEntry(Instant.now(), level, category, message, thread, exception);
      if (level == LogLevel.WARNING) {
        WARNINGS.incrementAndGet();
      } else if (level == LogLevel.ERROR) {
        ERRORS.incrementAndGet();
      }
      RECENT.addLast(entry);
      if (RECENT.size() > RECENT_ENTRIES) {
        RECENT.removeFirst();
      }
      eachSink(sink -> sink.write(entry));
    }
  }

  /** Returns whether entries of this level are kept, to save building a message that is not. */
  public static boolean keeps(LogLevel level) {
    return level.compareTo(minimumLevel) >= 0;
  }

  /** Returns the level below which entries are dropped. */
  public static LogLevel minimumLevel() {
    return minimumLevel;
  }

  /** Sets the level below which entries are dropped. */
  public static void setMinimumLevel(LogLevel level) {
    minimumLevel = level;
  }

  /** Sends entries to one more place. A sink that throws is removed, and the log says so. */
  public static void addSink(LogSink sink) {
    SINKS.add(sink);
  }

  /** Stops sending entries to a sink. */
  public static void removeSink(LogSink sink) {
    synchronized (LOCK) {
      SINKS.remove(sink);
    }
  }

  /** Flushes every sink. */
  public static void flush() {
    synchronized (LOCK) {
      eachSink(LogSink::flush);
    }
  }

  /** Returns the last 500 entries, oldest first. */
  public static List<LogEntry> recent() {
    synchronized (LOCK) {
      return List.copyOf(RECENT);
    }
  }

  /** Returns how many warnings have been written. */
  public static long warnings() {
    return WARNINGS.get();
  }

  /** Returns how many errors have been written. */
  public static long errors() {
    return ERRORS.get();
  }

  private static void eachSink(Consumer<LogSink> action) {
    for (LogSink sink : List.copyOf(SINKS)) {
      try {
        action.accept(sink);
      } catch (RuntimeException e) {
        if (SINKS.remove(sink)) {
          error("log", "A log sink failed and was removed: " + e);
        }
      }
    }
  }
}
