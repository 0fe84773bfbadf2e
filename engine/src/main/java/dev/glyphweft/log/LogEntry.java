package dev.glyphweft.log;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One entry in the log.
 *
 * @param time when it was written
 * @param level how much it matters
 * @param category a short name for the part of the game that wrote it
 * @param message what happened
 * @param thread the id of the thread that wrote it
 * @param exception what was thrown, if anything
 */
public record LogEntry(
    Instant time,
    LogLevel level,
    String category,
    String message,
    long thread,
    @Nullable Throwable exception) {}
