package dev.glyphweft.host;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.FileNames;
import dev.glyphweft.format.WholeFile;
import dev.glyphweft.replay.Replay;
import dev.glyphweft.settings.GameSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a run's saves are. A replay gets the saves that its recording had, and never the player's.
 */
final class SaveFolder {
  private SaveFolder() {}

  static Path of(GameSettings settings, @Nullable Replay replay) {
    Path own = settings.userFolder().resolve("saves");
    if (replay == null) {
      return own;
    }
    try {
      Path folder =
          Files.createTempDirectory(
              Files.createDirectories(settings.userFolder()), "replay-saves-");
      for (Map.Entry<String, byte[]> file : replay.start().saves().entrySet()) {
        if (FileNames.isPlain(file.getKey())) {
          Files.write(folder.resolve(file.getKey()), file.getValue());
        }
      }
      return folder;
    } catch (IOException e) {
      throw BadFileException.of(settings.userFolder().toString(), e);
    }
  }

  /** Returns the files that a game could read from a folder of saves, by name. */
  static Map<String, byte[]> contents(Path folder) {
    Map<String, byte[]> files = new TreeMap<>();
    Stream.ofNullable(folder.toFile().list())
        .flatMap(Stream::of)
        .filter(name -> name.matches(".*\\.(gwsave|gwinfo|gwsave\\.bak)"))
        .forEach(name -> files.put(name, WholeFile.read(folder.resolve(name), name)));
    return files;
  }
}
