package dev.glyphweft.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.raster.Layer;
import dev.glyphweft.raster.Screen;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InputTest {
  private static final Map<Key, String> AZERTY =
      Map.of(
          Key.W,
          "z",
          Key.Z,
          "w",
          Key.Q,
          "a",
          Key.A,
          "q",
          Key.SEMICOLON,
          "m",
          Key.M,
          ",",
          Key.DIGIT_1,
          "&");

  private final Screen screen = new Screen();
  private final InputFeed feed = new InputFeed(screen);
  private final Input input = feed.input();

  @Test
  void aPressAndReleaseInsideOneFrameIsOnePress() {
    frame(down(Key.A), up(Key.A));
    assertThat(List.of(input.pressed(Key.A), input.released(Key.A), input.held(Key.A)))
        .containsExactly(true, true, false);
    assertThat(input.pressedKeys()).containsExactly(Key.A);
    frame();
    assertThat(input.pressed(Key.A)).isFalse();
  }

  @Test
  void aRepeatIsNoNewPress() {
    frame(down(Key.LEFT));
    frame(down(Key.LEFT));
    assertThat(input.pressed(Key.LEFT)).isFalse();
    assertThat(input.repeated(Key.LEFT)).isTrue();
  }

  @Test
  void pressesNeedExactlyTheirModifiersAndHoldingOnlyNeedsThem() {
    frame(
        down(Key.RIGHT_CTRL),
        down(Key.Z),
        up(Key.Z),
        up(Key.RIGHT_CTRL),
        down(Key.LEFT_SHIFT),
        down(Key.W));
    assertThat(
            Stream.of("Ctrl+Z", "Z", "Ctrl+Shift+Z", "W", "Shift+W", "Shift")
                .filter(text -> input.pressed(Binding.parse(text))))
        .containsExactly("Ctrl+Z", "Shift+W", "Shift");
    assertThat(
            Stream.of("W", "Shift+W", "Ctrl+W", "Shift")
                .filter(text -> input.held(Binding.parse(text))))
        .containsExactly("W", "Shift+W", "Shift");
  }

  @Test
  void onAzertyMovementStaysUnderTheFingersAndShortcutsFollowTheLetter() {
    frame(new InputEvent.LayoutChanged(AZERTY), down(Key.W));
    assertThat(input.pressed(Binding.parse("W"))).isTrue();
    assertThat(Stream.of("W", "Ctrl+Z", "1", "Space").map(text -> input.label(Binding.parse(text))))
        .containsExactly("Z", "Ctrl+Z", "1", "Space");

    frame(up(Key.W), down(Key.LEFT_CTRL), down(Key.W));
    assertThat(input.pressed(Binding.parse("Ctrl+Z"))).isTrue();
    assertThat(input.pressed(Binding.parse("Ctrl+W"))).isFalse();
    assertThat(input.chosenBinding()).contains(Binding.parse("Ctrl+Z"));
  }

  @Test
  void deadKeysAndAltGrTypeAndFireNothing() {
    frame(down(Key.E), new InputEvent.Typed("ê"));
    assertThat(input.text()).isEqualTo("ê");
    assertThat(input.pressedKeys()).isEmpty();
    frame(up(Key.E));
    assertThat(input.released(Key.E)).isFalse();

    for (Key altGr : List.of(Key.ALT_GR, Key.RIGHT_ALT)) {
      frame(down(altGr), down(Key.Q), new InputEvent.Typed("@"), up(Key.Q), up(altGr));
      assertThat(input.text()).isEqualTo("@");
      assertThat(input.pressed(Key.Q)).isFalse();
    }
    frame(down(Key.E), new InputEvent.Typed("e\u001b"));
    assertThat(input.text()).isEqualTo("e");
    assertThat(input.pressed(Key.E)).isTrue();
  }

  @Test
  void losingTheFocusLeavesNothingHeld() {
    frame(down(Key.D), down(Key.LEFT_ALT), down(MouseButton.LEFT));
    frame(new InputEvent.FocusChanged(false));
    assertThat(Stream.<Control>of(Key.D, Key.ALT, Key.LEFT_ALT, MouseButton.LEFT))
        .noneMatch(input::held)
        .allMatch(input::released);
  }

  @Test
  void theMouseIsOnTheCellUnderItAtAnyScaleAndFastStrokesHaveNoGaps() {
    screen.resize(new Size(600, 400), 2);
    Layer world = screen.add(new Layer(CellFont.builtIn(CellFont.ART_CELL)));
    frame(moveTo(63, 28), down(MouseButton.LEFT));
    assertThat(input.mouseCellExact(world)).isEqualTo(new Vector2(10.5, 3.5));
    assertThat(input.strokeCells(world)).containsExactly(new Point(10, 3));

    frame(moveTo(81, 36));
    assertThat(input.strokeCells(world))
        .containsExactly(new Point(10, 3), new Point(11, 3), new Point(12, 4), new Point(13, 4));
    frame(up(MouseButton.LEFT), moveTo(-1, 5));
    assertThat(input.strokeCells(world)).isEmpty();
    assertThat(input.mouseOver(world)).isFalse();
  }

  @Test
  void whatIsConsumedNoLongerReadsAsPressed() {
    frame(down(MouseButton.LEFT), down(Key.ENTER), down(Key.A), new InputEvent.WheelTurned(0, 2));
    assertThat(input.wheel()).isEqualTo(2);
    input.consumeMouse();
    input.consumeKey(Key.ENTER);
    assertThat(input.pressed(MouseButton.LEFT)).isFalse();
    assertThat(input.wheel()).isZero();
    assertThat(input.pressedKeys()).containsExactly(Key.A);
  }

  @Test
  void aButtonThatIsDownAsItsPadConnectsIsHeldButNotPressed() {
    frame(
        new InputEvent.PadConnected(2, "Pad"),
        new InputEvent.PadSwitched(2, PadButton.SOUTH, true));
    assertThat(input.gamepads()).extracting(Gamepad::slot).containsExactly(2);
    assertThat(input.held(PadButton.SOUTH)).isTrue();
    assertThat(input.pressed(PadButton.SOUTH)).isFalse();

    frame(new InputEvent.PadDisconnected(2));
    assertThat(input.gamepads()).isEmpty();
    assertThat(input.held(PadButton.SOUTH)).isFalse();
  }

  @Test
  void sticksRestInADeadZoneStayInTheUnitDiscAndPressOnceWhileTheyTremble() {
    frame(new InputEvent.PadConnected(0, "Pad"));
    frame(lean(PadAxis.LEFT_X, 0.12), lean(PadAxis.LEFT_Y, -0.1), lean(PadAxis.LEFT_TRIGGER, 0.03));
    assertThat(input.gamepad(0).leftStick()).isEqualTo(Vector2.ZERO);
    assertThat(input.gamepad(0).value(PadButton.LEFT_TRIGGER)).isZero();

    frame(lean(PadAxis.LEFT_X, 1), lean(PadAxis.LEFT_Y, 1));
    assertThat(input.gamepad(0).leftStick().length()).isCloseTo(1, within(1e-9));

    int presses = 0;
    for (double x : new double[] {0.59, 0.61, 0.59, 0.62, 0.58, 0.61}) {
      frame(lean(PadAxis.RIGHT_X, x));
      presses += input.pressed(PadButton.RIGHT_STICK_RIGHT) ? 1 : 0;
    }
    assertThat(presses).isOne();
  }

  @Test
  void everyControlsNameReadsBack() {
    Stream.<Control[]>of(Key.values(), MouseButton.values(), PadButton.values())
        .flatMap(Stream::of)
        .forEach(control ->
            assertThat(Binding.parse(control.bindingName().toUpperCase(Locale.ROOT)).control())
                .isEqualTo(control));
    assertThat(Binding.parse(" alt + control + page up")).hasToString("Ctrl+Alt+PageUp");
  }

  private void frame(InputEvent... events) {
    feed.beginFrame();
    Stream.of(events).forEach(feed);
  }

  private static InputEvent down(Control control) {
    return new InputEvent.Switched(control, true);
  }

  private static InputEvent up(Control control) {
    return new InputEvent.Switched(control, false);
  }

  private static InputEvent moveTo(double x, double y) {
    return new InputEvent.MouseMoved(x, y, 0, 0);
  }

  private static InputEvent lean(PadAxis axis, double value) {
    return new InputEvent.PadMoved(0, axis, value);
  }
}
