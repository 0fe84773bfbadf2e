package dev.glyphweft.settings;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.FileNames;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A {@code glyphweft.json} as it is written, for tools that read and change it. */
public final class ProjectSettings {
  /** The file's name in a game's folder. */
  public static final String FILE_NAME = "glyphweft.json";

  final Choices choices = new Choices(null);

  /** Makes settings that are all at their defaults. */
  public ProjectSettings() {}

  /**
   * Reads the file.
   *
   * @throws BadFileException with everything that is wrong
   */
  public static ProjectSettings parse(TextFile file) {
    ProjectSettings settings = new ProjectSettings();
    settings.choices.read(
        file,
        Setting::isTheGames,
        setting ->
            setting.equals(Setting.INPUT)
                ? "does not belong here. The game's keys go in the input file that \"actions\""
                    + " names."
                : "does not belong here. It goes in the player's settings.json.");
    return settings;
  }

  /**
   * Reads the settings in a game's folder; with no file there, they are the defaults.
   *
   * @throws BadFileException with everything that is wrong
   */
  public static ProjectSettings in(Path folder) {
    return fileIn(folder)
        .map(TextFile::read)
        .map(ProjectSettings::parse)
        .orElseGet(ProjectSettings::new);
  }

  /** Returns the settings file of a game's folder, whatever the letter case of its name. */
  public static Optional<Path> fileIn(Path folder) {
    if (Files.exists(folder.resolve(FILE_NAME))) {
      return Optional.of(folder.resolve(FILE_NAME));
    }
    String[] names =
        folder.toAbsolutePath().toFile().list((_, name) -> name.equalsIgnoreCase(FILE_NAME));
    return Stream.ofNullable(names).flatMap(Stream::of).sorted().findFirst().map(folder::resolve);
  }

  /** Returns a setting's value. */
  public <T> T get(Setting<T> setting) {
    return choices.get(setting);
  }

  /** Changes a setting that {@linkplain Setting#isTheGames is the game's}. */
  public <T> void set(Setting<T> setting, T value) {
    if (!setting.isTheGames()) {
      throw new IllegalArgumentException("\"" + setting.name() + "\" is the player's setting.");
    }
    choices.put(setting, value);
  }

  /** Returns the name of the player's folder: the {@code id}, or else one made from the title. */
  public String gameId() {
    return get(Setting.ID).isEmpty() ? FileNames.fromTitle(get(Setting.TITLE)) : get(Setting.ID);
  }

  /** Returns the asset folders of the game in a folder, the one that overrides all others last. */
  public List<Path> assetFolders(Path gameFolder) {
    return get(Setting.ASSETS).stream()
        .map(folder -> gameFolder.resolve(folder.replace('\\', '/')).normalize())
        .toList();
  }

  /** Returns what the file says, less what is at its default. */
  public JsonObject toJson() {
    return choices.toJson();
  }

  /** Returns the file's canonical text. */
  public String toFileText() {
    return toJson().toFileText();
  }
}
