package dev.glyphweft.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.input.Binding;
import dev.glyphweft.input.Input;
import dev.glyphweft.input.Key;
import dev.glyphweft.log.Log;
import dev.glyphweft.testing.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputScriptTest {
  @TempDir Path folder;

  @Test
  void eachCommandTakesItsFrames() throws IOException {
    List<String> frames = new ArrayList<>();
    play(
        """
        \uFEFF# comment\r
        PRESS ctrl+z # undo\r

        hold Shift
        press Shift+A
        wait 2
        release shift
        type a # b
        move 30 40
        click right
        wheel -1.5
        pad A
        stick left 0 1
        quit
        press B
        """,
        game -> {
          Input input = game.input();
          frames.add(
              Stream.of("Ctrl+Z", "Shift", "A", "B", "MouseRight", "PadSouth", "PadLeftStickUp")
                      .filter(key -> input.held(Binding.parse(key)))
                      .collect(Collectors.joining(" "))
                  + input.text()
                  + (input.mouseDelta().isZero() ? "" : input.mouseCell(game.ui()))
                  + (input.wheel() == 0 ? "" : input.wheel()));
        });
    assertThat(frames)
        .containsExactly(
            "Ctrl+Z",
            "Shift",
            "Shift A",
            "Shift",
            "Shift",
            "",
            "a # b",
            "Point[x=5, y=5]",
            "MouseRight",
            "-1.5",
            "PadSouth",
            "PadLeftStickUp",
            "PadLeftStickUp");
  }

  @Test
  void aPadButtonOnTheFirstLineIsAPress() throws IOException {
    List<Boolean> presses = new ArrayList<>();
    play("pad south\nwait 1", game -> presses.add(game.input().pressed(Binding.parse("PadSouth"))));
    assertThat(presses).containsExactly(true, false);
  }

  @Test
  void expectTakesNoFrameAndUntilWaits() throws IOException {
    long frames =
        play(
            "expect Frame 0\nexpect Frame 0\nuntil 10 Frame 4\nexpect Frame 4\nuntil 3 quest: done",
            game -> {
              game.ui().cells().text(0, 0, "Frame " + game.frame(), Rgb.WHITE);
              if (game.frame() == 7) {
                Log.info("quest", "done");
              }
            });
    assertThat(frames).isEqualTo(8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "wait 1;expect hello;wait 1;expect hello|4: expected 'hello'",
        "until 5 never|1: expected 'never' on the screen or in the log within 5 frames",
        "press Escape;wait 5;expect later|3: the game closed without showing",
        "wait 3;wait 99|2: the script had not ended when --frames 20",
        "wait 1;expect world|2: expected 'world'"
      })
  void aScriptThatDoesNotGetWhereItShouldFailsWithItsLine(String script, String message) {
    assertThatThrownBy(() ->
            play(
                script.replace(';', '\n'),
                game -> {
                  game.world().cells().text(0, 0, "world", Rgb.WHITE);
                  if (game.frame() == 0) {
                    Log.info("test", "hello");
                  }
                  if (game.input().pressed(Key.ESCAPE)) {
                    game.exit();
                  }
                }))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining("demo.gws:" + message);
  }

  @Test
  void everyMistakeStopsTheGameAtStart() {
    assertThatThrownBy(() ->
            play(
                "press Spacebar\nwiat 3\nmove 1\nwait -1\nscreenshot ../x\nquit now\nstick up 0 0",
                _ -> {}))
        .message()
        .contains(
            "demo.gws:1: 'Spacebar' is not a key or mouse button. Did you mean 'Space'?",
            ":2: 'wiat' is not a command. Did you mean 'wait'?",
            ":3: something is missing. Write: move X Y",
            ":4: '-1' is not a whole number",
            ":5: '../x' is not a plain file name",
            ":6: 'now' is too much",
            ":7: 'up' is not left or right");
  }

  @Test
  void aWindowOfNothingOrOnePixelLeavesTheGameThereOnReturn() throws IOException {
    play(
"""
screenshot before
resize 0 0
resize 1 1
press F12
press F12
screenshot dot
resize 120 80
screenshot after
""",
        game -> {
          game.world().cells().clear(Rgb.hex(0x336699));
          game.ui().cells().text(1, 1, "here", Rgb.WHITE);
        });
    Path shots = folder.resolve("player/screenshots");
    assertThat(shots.resolve("after.png")).hasSameBinaryContentAs(shots.resolve("before.png"));
    assertThat(ImageIO.read(shots.resolve("dot.png").toFile()).getWidth()).isOne();
  }

  private long play(String script, Consumer<Sandbox> eachFrame) throws IOException {
    Files.writeString(folder.resolve("demo.gws"), script);
    try (GameRun<Sandbox> run =
        Sandbox.start(
            folder, "--input-script", "demo.gws", "--window", "120x80", "--frames", "20")) {
      run.game().onUpdate = eachFrame;
      while (run.frame()) {
        assertThat(run.game().time()).isCloseTo(run.game().frame() / 60.0, within(1e-9));
      }
      return run.game().frame();
    }
  }
}
