package dev.glyphweft.host;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.log.Log;
import dev.glyphweft.log.LogFile;
import dev.glyphweft.log.LogLevel;
import dev.glyphweft.log.LogSink;
import dev.glyphweft.log.LogStyle;
import dev.glyphweft.settings.GameSettings;
import dev.glyphweft.settings.RunOptions;
import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where one run's log goes: the console, the player's folder, and any file that was named. */
final class RunLog implements AutoCloseable {
  /** The category of why a run failed, which is printed bare whatever the log options are. */
  static final String LAST_WORDS = "stopped";

  private static final int FILES_KEPT = 10;
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("-yyyyMMdd-HHmmss", Locale.ROOT);

  private final List<LogSink> sinks = new ArrayList<>();
  private final LogLevel levelBefore = Log.minimumLevel();

  /** Starts logging. A log file that was named and cannot be opened is thrown. */
  RunLog(RunOptions options, GameSettings settings) {
    LogStyle plain = options.logStyle(false);
    options.logFile().ifPresent(file -> add(open(file, plain)));
    Log.setMinimumLevel(options.logLevel());
    if (options.logsToConsole()) {
      LogStyle style = options.logStyle(isColourTerminal());
      add(entry -> {
        if (!entry.category().equals(LAST_WORDS)) {
          System.err.println(style.format(entry));
        }
      });
    }
    try {
      add(open(newFile(settings.userFolder().resolve("logs"), settings.gameId()), plain));
    } catch (BadFileException e) {
      Log.warning("log", "There will be no log file: " + e.getMessage());
    }
  }

  /** Returns a name with the date and time after it. */
  static String dated(String name) {
    return name + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
  }

  @Override
  public void close() {
    for (LogSink sink : sinks) {
      Log.removeSink(sink);
      try {
        if (sink instanceof LogFile file) {
          file.close();
        }
      } catch (IOException e) {
        System.err.println("The end of the log could not be written: " + e.getMessage());
      }
    }
    Log.setMinimumLevel(levelBefore);
  }

  private void add(LogSink sink) {
    sinks.add(sink);
    Log.addSink(sink);
  }

  private static boolean isColourTerminal() {
    if (System.getenv("NO_COLOR") != null
        || Optional.ofNullable(System.console()).filter(Console::isTerminal).isEmpty()) {
      return false;
    }
    if (System.getProperty("os.name").startsWith("Windows")) {
      // The old console prints the codes themselves.
      return System.getenv("WT_SESSION") != null;
    }
    try {
      // The console is standard input and output; the log may have been sent elsewhere.
      return Files.isSameFile(Path.of("/dev/stdout"), Path.of("/dev/stderr"));
    } catch (IOException _) {
      return false;
    }
  }

  private static LogFile open(Path file, LogStyle style) {
    try {
      return new LogFile(file, style);
    } catch (IOException e) {
      throw BadFileException.of(file.toString(), e);
    }
  }

  private static Path newFile(Path folder, String gameId) {
    try {
      Files.createDirectories(folder);
      prune(folder, gameId);
      String name = dated(gameId);
      for (int twin = 1; ; twin++) {
        try {
          return Files.createFile(folder.resolve(name + (twin == 1 ? "" : "-" + twin) + ".log"));
        } catch (FileAlreadyExistsException _) {
          // Another run started in the same second.
        }
      }
    } catch (IOException e) {
      throw BadFileException.of(folder.toString(), e);
    }
  }

  // Only files named as ours are, since the folder may be one that the user chose.
  private static void prune(Path folder, String gameId) throws IOException {
    Pattern ours = Pattern.compile(Pattern.quote(gameId) + "-\\d{8}-\\d{6}(-\\d+)?\\.log");
    try (Stream<Path> files = Files.list(folder)) {
      files
          .map(Path::toFile)
          .filter(file -> ours.matcher(file.getName()).matches())
          .sorted(Comparator.comparingLong(File::lastModified).reversed())
          .skip(FILES_KEPT - 1)
          .forEach(File::delete);
    }
  }
}
