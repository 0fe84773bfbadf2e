package dev.glyphweft.settings;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.Problem;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.format.WholeFile;
import dev.glyphweft.input.Binding;
import dev.glyphweft.input.Rebindings;
import dev.glyphweft.log.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings in force: the game's file, under the player's, under the command line. Only what the
 * player has chosen is ever saved.
 */
public final class GameSettings implements Rebindings {
  private static final String USER_FILE = "settings.json";

  private final Path gameFolder;
  private final Path userFolder;
  private final RunOptions options;
  private final ProjectSettings project;
  private final Choices player;
  private final Choices inForce;
  private List<Problem> playerProblems = List.of();
  private boolean playerFileIsWrong;
  private int revision;

  private GameSettings(Path gameFolder, RunOptions options) {
    this.gameFolder = gameFolder;
    this.options = options;
    project = ProjectSettings.in(gameFolder);
    userFolder = UserFolders.choose(options, project.gameId());
    player = new Choices(project.choices);
    inForce = new Choices(player);
    inForce.putAll(options.overrides);
  }

  /**
   * Reads the settings of the game in a folder; with no file there, they are the defaults. Mistakes
   * in the player's file stop nothing: see {@link #playerProblems}.
   *
   * @throws BadFileException if the game's file is wrong
   */
  public static GameSettings load(Path gameFolder, RunOptions options) {
    GameSettings settings = new GameSettings(gameFolder, options);
    Path file = settings.userFolder.resolve(USER_FILE);
    try {
      if (Files.exists(file)) {
        settings.player.read(
            TextFile.read(file),
            Setting::isThePlayers,
            _ -> "is the game's setting, which a player cannot change.");
      }
    } catch (BadFileException e) {
      settings.playerProblems = e.problems();
      settings.playerFileIsWrong = true;
    }
    return settings;
  }

  /**
   * Reads a game's settings with a recording's in place of the player's, which are left alone.
   *
   * @param recorded what {@link #toRecordedText} gave
   */
  public static GameSettings forReplay(Path gameFolder, RunOptions options, TextFile recorded) {
    GameSettings settings = new GameSettings(gameFolder, options);
    settings.player.read(recorded, _ -> true, _ -> "");
    return settings;
  }

  /** Returns all that the player and the command line have chosen, but for how pixels are shown. */
  public String toRecordedText() {
    Choices chosen = new Choices(project.choices);
    chosen.putAll(player);
    chosen.putAll(inForce);
    chosen.remove(Setting.RENDERER);
    return chosen.toJson().toString();
  }

  /** Returns a setting's value. */
  public <T> T get(Setting<T> setting) {
    return inForce.get(setting);
  }

  /**
   * Changes one of {@linkplain Setting#isThePlayers the player's settings}, over any option. The
   * window follows in the next frame, and {@link #saveUser} keeps it.
   *
   * @throws IllegalArgumentException if it is the game's setting, or the value is out of range
   */
  public <T> void set(Setting<T> setting, T value) {
    // Through the file's own reader, so that nothing is saved which would not load.
    String json =
        new JsonObject().put(setting.name(), setting.write(value, project.get(setting))).toString();
    try {
      new Choices(project.choices)
          .read(
              new TextFile(USER_FILE, json), Setting::isThePlayers, _ -> "is the game's setting.");
    } catch (BadFileException e) {
      throw new IllegalArgumentException(e.problems().getFirst().message(), e);
    }
    player.put(setting, value);
    inForce.remove(setting);
    revision++;
  }

  /** Takes back the player's choice for a setting. */
  public void reset(Setting<?> setting) {
    player.remove(setting);
    revision++;
  }

  /**
   * Writes the player's file, and returns whether it could; if not, the log says why. A file that
   * had mistakes is first copied to {@code settings.broken.json}, so that nothing typed is lost.
   */
  public boolean saveUser() {
    if (options.replay != null) {
      return true;
    }
    Path file = userFolder.resolve(USER_FILE);
    try {
      if (playerFileIsWrong && Files.isRegularFile(file)) {
        Files.copy(
            file, userFolder.resolve("settings.broken.json"), StandardCopyOption.REPLACE_EXISTING);
      }
      WholeFile.write(file, player.toJson().toFileText());
      playerFileIsWrong = false;
      return true;
    } catch (IOException e) {
      Log.error(
          "settings", "Could not save " + BadFileException.of(file.toString(), e).getMessage());
      return false;
    }
  }

  /**
   * Returns what was wrong in the player's file. The settings in it that were right are in force.
   */
  public List<Problem> playerProblems() {
    return playerProblems;
  }

  /** Returns a number that changes whenever a setting does. */
  public int revision() {
    return revision;
  }

  /** Returns the game's title. */
  public String title() {
    return get(Setting.TITLE);
  }

  /** Returns the name of the player's folder. */
  public String gameId() {
    return project.gameId();
  }

  /** Returns the camera's view. */
  public ViewKind view() {
    return get(Setting.VIEW);
  }

  /** Returns whether the volumes or {@code --mute} ask for silence. */
  public boolean isMuted() {
    return options.mute || get(Setting.AUDIO).mute();
  }

  /** Returns the folder that {@code glyphweft.json} is in. */
  public Path gameFolder() {
    return gameFolder;
  }

  /** Returns the player's folder for this game. */
  public Path userFolder() {
    return userFolder;
  }

  /** Returns the asset folders, the one that overrides all others last. */
  public List<Path> assetFolders() {
    List<Path> own = options.assets.isEmpty() ? project.assetFolders(gameFolder) : options.assets;
    return Stream.concat(options.baseAssets.stream(), own.stream()).toList();
  }

  @Override
  public Map<String, List<Binding>> rebindings() {
    return get(Setting.INPUT);
  }

  @Override
  public void rebind(String action, @Nullable List<Binding> keys) {
    Map<String, List<Binding>> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all.putAll(rebindings());
    all.compute(action, (_, _) -> keys);
    set(Setting.INPUT, Collections.unmodifiableMap(all));
  }
}
