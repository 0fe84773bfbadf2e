package dev.glyphweft.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.log.LogLevel;
import dev.glyphweft.math.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  private static final String EVERYTHING =
      """
      { "title": "Tide Keeper", "window": [800, 600], "cell": [4, 6], "uiCell": [8, 16], "font": "a.bdf",
        "uiFont": ["a.bdf", "b.ttf"], "pixelScale": 2, "vsync": false, "fullscreen": true, "resizable": false,
        "renderer": "cpu", "clearColor": "#102030", "view": "firstPerson", "assets": ["shared", "own"],
        "hotReload": false, "actions": "keys.gwinput", "id": "tide", "saves": "plain",
        "icon": { "art": "i.gwart", "background": "#2B4A2A", "corner": 0.5 },
        "splash": { "cards": [ { "image": "l.png", "text": "hello", "seconds": 2.6 } ], "madeWith": true },
        "loading": { "accent": "#112233", "tips": ["One."] },
        "audio": { "music": 0.25, "mute": true } }
      """;

  @TempDir Path folder;

  @Test
  void aWrittenFileReadsBackAndWritesTheSameInAnyLocale() {
    Locale before = Locale.getDefault();
    String written = parse(EVERYTHING).toFileText();
    try {
      for (String language : List.of("tr", "de")) {
        Locale.setDefault(Locale.of(language));
        assertThat(
                parse(written.replace("title", "TITLE").replace("firstPerson", "FIRSTPERSON"))
                    .toFileText())
            .isEqualTo(written);
      }
    } finally {
      Locale.setDefault(before);
    }
    assertThat(written.replaceAll("\\s", ""))
        .isEqualTo(EVERYTHING.replaceAll("\\s", "").replaceFirst("\\{", "{\"schemaVersion\":1,"));
  }

  @Test
  void defaultsAreLeftOutOfAWrittenFile() {
    assertThat(parse("{\"cell\": [3, 4], \"vsync\": true, \"audio\": {\"master\": 1}}").toJson())
        .hasToString(new ProjectSettings().toJson().toString());
  }

  @Test
  void aFileAsNotepadSavesItIsTheSameAsACleanOne() throws IOException {
    Files.writeString(
        folder.resolve("Glyphweft.JSON"),
        "\uFEFF{\r\n  // mine\r\n  \"Title\": \"Ö\",\r\n\r\n  \"CELL\": [6, 8,],\r\n}\r\n");
    assertThat(ProjectSettings.in(folder).toFileText())
        .isEqualTo(parse("{\"title\": \"Ö\", \"cell\": [6, 8]}").toFileText());
  }

  @Test
  void everyMistakeIsNamedWithItsLineAndWhatWouldBeRight() {
    assertThatThrownBy(() ->
            parse(
"""
{
"cell": [0, 4],
"titel": "x",
"input": {},
"id": "../x",
"view": "up"}
"""))
        .message()
        .contains(
            "glyphweft.json:2: \"cell\" must be [width, height] with values 1..32",
            ":3: \"titel\" is not a known field. Did you mean 'title'?",
            ":4: \"input\" does not belong here",
            ":5: \"id\" is not a plain file name",
            ":6: \"view\" must be one of topDown,");
  }

  @Test
  void aNewerOrEndlesslyNestedFileIsRefused() {
    assertThatThrownBy(() -> parse("{\"schemaVersion\": 2}")).hasMessageContaining("reads up to 1");
    assertThatThrownBy(() -> parse("{\"title\": " + "[".repeat(100_000)))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining("limit");
  }

  @Test
  void theCommandLineIsOverThePlayerWhoIsOverTheGameAndOnlyThePlayersChoicesAreSaved()
      throws IOException {
    Files.writeString(
        folder.resolve("glyphweft.json"),
        "{\"window\": [10, 10], \"pixelScale\": 2, \"vsync\": false, \"audio\": {\"sfx\": 0.5}}");
    Files.writeString(
        folder.resolve("settings.json"),
        "{\"window\": [20, 20], \"pixelScale\": 3, \"audio\": {\"music\": 0}}");
    GameSettings settings = load("--scale", "4", "--mute");
    assertThat(
            List.of(
                settings.get(Setting.VSYNC),
                settings.get(Setting.WINDOW),
                settings.get(Setting.PIXEL_SCALE)))
        .isEqualTo(List.of(false, new Size(20, 20), 4));
    assertThat(settings.get(Setting.AUDIO)).isEqualTo(new Volumes(1, 0, 0.5, 0.8, 0.8, false));
    assertThat(settings.isMuted()).isTrue();

    settings.set(Setting.FULLSCREEN, true);
    assertThat(settings.saveUser()).isTrue();
    assertThat(folder.resolve("settings.json"))
        .content()
        .isEqualToIgnoringWhitespace(
            "{\"schemaVersion\": 1, \"window\": [20, 20], \"pixelScale\": 3, \"fullscreen\": true,"
                + " \"audio\": {\"music\": 0}}");
  }

  @Test
  void aPlayersMistakeStopsNothingAndLosesNothing() throws IOException {
    String typed =
        "{\"pixelScale\": 3, \"vsync\": \"maybe\", \"input\": {\"jump\": [\"Spacebar\"]}}";
    Files.writeString(folder.resolve("settings.json"), typed);
    GameSettings settings = load();
    assertThat(settings.playerProblems()).hasSize(2);
    assertThat(settings.get(Setting.PIXEL_SCALE)).isEqualTo(3);
    assertThat(settings.rebindings()).isEmpty();

    settings.saveUser();
    assertThat(folder.resolve("settings.broken.json")).hasContent(typed);
    assertThat(load().playerProblems()).isEmpty();
  }

  @Test
  void codeCannotSetWhatWouldNotLoad() {
    assertThatThrownBy(() -> load().set(Setting.PIXEL_SCALE, 0))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("1..16");
    assertThatThrownBy(() -> load().set(Setting.TITLE, "x"))
        .hasMessageContaining("the game's setting");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--cell 0x4|--cell must be WxH with values 1..32, not '0x4'.",
        "--vsync=maybe|--vsync must be on or off, not 'maybe'.",
        "--frames --headless|--frames needs a value. Write: --frames N",
        "--log_level loud|--log_level must be one of debug, info, warning, error, not 'loud'.",
        "--headless=1|--headless takes no value."
      })
  void aWrongOptionSaysWhatWouldBeRight(String line, String message) {
    assertThatThrownBy(() -> RunOptions.parse(List.of(line.split(" "))))
        .isInstanceOf(UsageException.class)
        .hasMessage(message);
  }

  @Test
  void theGameGetsWhatTheEngineDoesNotKnow() {
    RunOptions options =
        RunOptions.parse(
            List.of("--level", "3", "-l", "v", "--hedless", "--seed", "-5", "--", "--mute"));
    assertThat(options.rest()).containsExactly("--level", "3", "--hedless", "--mute");
    assertThat(options.logLevel()).isEqualTo(LogLevel.DEBUG);
    assertThat(options.seed()).contains(-5L);
    assertThat(options.ignored()).element(2).asString().endsWith("Did you mean '--headless'?");
  }

  private GameSettings load(String... options) {
    return GameSettings.load(
        folder,
        RunOptions.parse(
            Stream.concat(Stream.of("--user-dir", folder.toString()), Stream.of(options))
                .toList()));
  }

  private static ProjectSettings parse(String text) {
    return ProjectSettings.parse(new TextFile("glyphweft.json", text));
  }
}
