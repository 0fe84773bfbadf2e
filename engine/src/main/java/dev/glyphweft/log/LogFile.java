package dev.glyphweft.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A log sink that writes a file. Warnings and errors reach the file at once, so a kill loses none.
 */
public final class LogFile implements LogSink, AutoCloseable {
  private final Writer writer;
  private final LogStyle style;

  /** Opens a file to add to, making it and its folder if need be. */
  public LogFile(Path file, LogStyle style) throws IOException {
    Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
    // Unlike Files.newBufferedWriter, this writer does not fail on half of a surrogate pair.
    writer =
        new OutputStreamWriter(
            Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND),
            UTF_8);
    this.style = style;
  }

  @Override
  public void write(LogEntry entry) {
    try {
      writer.append(style.format(entry)).append('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (entry.level().compareTo(LogLevel.WARNING) >= 0) {
      flush();
    }
  }

  @Override
  public void flush() {
    try {
      writer.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }
}
