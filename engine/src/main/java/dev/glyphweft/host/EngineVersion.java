package dev.glyphweft.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The engine's version. */
public final class EngineVersion {
  private EngineVersion() {}

  /** Returns the version of its Maven artifacts, such as {@code 1.2.0}. */
  public static String get() {
    try (InputStream file = EngineVersion.class.getResourceAsStream("version.txt")) {
      return new String(requireNonNull(file).readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
