package dev.glyphweft.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_COUNT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLJoystick.SDL_DetachVirtualJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD;
import static org.lwjgl.sdl.SDLJoystick.SDL_OpenJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_SetJoystickVirtualAxis;
import static org.lwjgl.sdl.SDLJoystick.SDL_SetJoystickVirtualButton;

import dev.glyphweft.host.GameRun;
import dev.glyphweft.input.Actions;
import dev.glyphweft.input.Gamepad;
import dev.glyphweft.input.Input;
import dev.glyphweft.input.PadButton;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.testing.Sandbox;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** Plugs SDL's virtual gamepads in and out of a running game. */
class GamepadTest {
  @TempDir Path folder;

  @BeforeAll
  static void needNoDisplay() {
    System.setProperty("org.lwjgl.system.memoryBackend", "ffm");
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // So that a pad on the developer's desk takes no slot.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
  }

  @Test
  void padsKeepTheirSlotsAndAFifthTakesTheLowestToComeFree() {
    try (GameRun<Sandbox> run = start()) {
      Input input = run.game().input();
      int[] pads = IntStream.range(0, 5).map(_ -> attach()).toArray();
      run.frame();
      assertThat(input.gamepads()).extracting(Gamepad::slot).containsExactly(0, 1, 2, 3);

      long fifth = SDL_OpenJoystick(pads[4]);
      SDL_SetJoystickVirtualButton(fifth, SDL_GAMEPAD_BUTTON_NORTH, true);
      run.frame();
      assertThat(input.held(PadButton.NORTH)).isFalse();

      SDL_DetachVirtualJoystick(pads[1]);
      SDL_DetachVirtualJoystick(pads[2]);
      run.frame();
      assertThat(input.gamepads()).extracting(Gamepad::slot).containsExactly(0, 1, 3);
      assertThat(input.gamepad(1).held(PadButton.NORTH)).isTrue();
      assertThat(input.pressed(PadButton.NORTH)).isFalse();
    }
  }

  @Test
  void buttonsSticksAndTriggersWorkActions() {
    try (GameRun<Sandbox> run = start()) {
      Actions actions = run.game().actions();
      actions.define("jump", "PadSouth");
      actions.define("up", "PadLeftStickUp");
      actions.define("fire", "PadRightTrigger");
      actions.define("right", "PadRight");
      long pad = SDL_OpenJoystick(attach());
      run.frame();

      SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
      SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT, true);
      SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, Short.MIN_VALUE);
      SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MAX_VALUE);
      run.frame();
      assertThat(actions.names()).allMatch(actions::pressed);
      assertThat(run.game().input().gamepad(0).leftStick()).isEqualTo(new Vector2(0, 1));
    }
  }

  private GameRun<Sandbox> start() {
    GameRun<Sandbox> run =
        GameRun.start(
            Sandbox::new,
            "--lockstep",
            "--window=64x64",
            "--renderer=cpu",
            "--disable-console-log",
            "--user-dir=" + folder);
    run.frame();
    run.frame();
    return run;
  }

  private static int attach() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      SDL_VirtualJoystickDesc pad =
          SDL_VirtualJoystickDesc.calloc(stack)
              .version(SDL_VirtualJoystickDesc.SIZEOF)
              .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
              .naxes((short) SDL_GAMEPAD_AXIS_COUNT)
              .nbuttons((short) 15);
      // The wrapper refuses the callbacks that are left unset.
      return JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
    }
  }
}
