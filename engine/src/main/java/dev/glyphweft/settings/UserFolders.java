package dev.glyphweft.settings;

import dev.glyphweft.format.BadFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where players' settings, logs and screenshots are kept. */
final class UserFolders {
  private UserFolders() {}

  /** Returns the folder for a run, which may not exist yet. */
  static Path choose(RunOptions options, String gameId) {
    try {
      if (options.userDir != null) {
        return options.userDir.toAbsolutePath().normalize();
      }
      return options.isRepeatable()
          ? Files.createTempDirectory("glyphweft-" + gameId + "-")
          : localData().resolve("glyphweft", gameId);
    } catch (IOException e) {
      throw BadFileException.of(System.getProperty("java.io.tmpdir"), e);
    }
  }

  private static Path localData() {
    String system = System.getProperty("os.name");
    Path home = Path.of(System.getProperty("user.home"));
    if (system.startsWith("Windows")) {
      return variable("LOCALAPPDATA", home.resolve("AppData", "Local"));
    }
    home = variable("HOME", home);
    return system.startsWith("Mac")
        ? home.resolve("Library", "Application Support")
        : variable("XDG_DATA_HOME", home.resolve(".local", "share"));
  }

  private static Path variable(String name, Path otherwise) {
    String value = System.getenv(name);
    return value != null && Path.of(value).isAbsolute() ? Path.of(value) : otherwise;
  }
}
