package dev.glyphweft.host;

import dev.glyphweft.settings.ProjectSettings;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSource;

/** Finds the folder of a game whose command line does not name it. */
final class GameFolder {
  /**
   * Enough to climb from {@code target/classes}, or from a jar in {@code target}, to the project.
   */
  private static final int LEVELS_UP = 3;

  private GameFolder() {}

  /**
   * Returns the folder with a settings file at or just above the game's code, or else the current
   * one.
   */
  static Path of(Class<?> gameCode) {
    CodeSource source = gameCode.getProtectionDomain().getCodeSource();
    URL location = source == null ? null : source.getLocation();
    Path folder =
        location != null && location.getProtocol().equals("file")
            ? Path.of(URI.create(location.toString()))
            : null;
    for (int level = 0; folder != null && level <= LEVELS_UP; level++) {
      if (ProjectSettings.fileIn(folder).isPresent()) {
        return folder;
      }
      folder = folder.getParent();
    }
    return Path.of("");
  }
}
