package dev.glyphweft.desktop;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_ADDED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_REMOVED;
import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadAxis;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadButton;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadName;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_SetGamepadPlayerIndex;
import static org.lwjgl.sdl.SDLGamepad.SDL_UpdateGamepads;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;

import dev.glyphweft.input.Gamepad;
import dev.glyphweft.input.InputEvent;
import dev.glyphweft.input.PadAxis;
import dev.glyphweft.input.PadButton;
import dev.glyphweft.log.Log;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.lwjgl.sdl.SDL_Event;

/** Gives gamepads their slots as they come and go. A fifth waits for one to be free. */
final class SdlGamepads {
  // SDL numbers buttons and axes in the order of ours.
  private static final List<PadButton> BUTTONS =
      List.copyOf(EnumSet.range(PadButton.SOUTH, PadButton.RIGHT));
  private static final List<PadAxis> AXES = List.of(PadAxis.values());
  private static final int NONE = 0;

  private final int[] ids = new int[Gamepad.SLOTS];
  private final long[] handles = new long[Gamepad.SLOTS];
  private final Deque<Integer> waiting = new ArrayDeque<>();
  private boolean tried;
  private boolean started;

  void start() {
    if (!tried) {
      tried = true;
      started = SDL_InitSubSystem(SDL_INIT_GAMEPAD);
      if (!started) {
        Log.warning("input", "Gamepads are not available: " + SDL_GetError());
      }
    }
  }

  void translate(SDL_Event event, Consumer<InputEvent> events) {
    switch (event.type()) {
      case SDL_EVENT_GAMEPAD_ADDED -> {
        waiting.add(event.gdevice().which());
        seatWaiting(events);
      }
      case SDL_EVENT_GAMEPAD_REMOVED -> {
        remove(event.gdevice().which(), events);
        seatWaiting(events);
      }
      case SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDL_EVENT_GAMEPAD_BUTTON_UP -> {
        int slot = slotOf(event.gbutton().which());
        int button = Byte.toUnsignedInt(event.gbutton().button());
        if (slot >= 0 && button < BUTTONS.size()) {
          events.accept(
              new InputEvent.PadSwitched(slot, BUTTONS.get(button), event.gbutton().down()));
        }
      }
      case SDL_EVENT_GAMEPAD_AXIS_MOTION -> {
        int slot = slotOf(event.gaxis().which());
        if (slot >= 0) {
          events.accept(moved(slot, AXES.get(event.gaxis().axis()), event.gaxis().value()));
        }
      }
      default -> {
        // Nothing that a game reads.
      }
    }
  }

  void close() {
    LongStream.of(handles)
        .filter(handle -> handle != NONE)
        .forEach(handle -> SDL_CloseGamepad(handle));
    if (started) {
      SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    }
  }

  private void seatWaiting(Consumer<InputEvent> events) {
    while (slotOf(NONE) >= 0 && !waiting.isEmpty()) {
      int id = waiting.removeFirst();
      long handle = slotOf(id) < 0 ? SDL_OpenGamepad(id) : NONE;
      if (handle != NONE) {
        seat(slotOf(NONE), id, handle, events);
      }
    }
  }

  private void seat(int slot, int id, long handle, Consumer<InputEvent> events) {
    ids[slot] = id;
    handles[slot] = handle;
    String name = Objects.requireNonNullElse(SDL_GetGamepadName(handle), "Gamepad");
    SDL_SetGamepadPlayerIndex(handle, slot);
    SDL_UpdateGamepads();
    Log.info("input", name + " is in gamepad slot " + slot + ".");
    events.accept(new InputEvent.PadConnected(slot, name));
    BUTTONS.stream()
        .filter(button -> SDL_GetGamepadButton(handle, button.ordinal()))
        .forEach(button -> events.accept(new InputEvent.PadSwitched(slot, button, true)));
    AXES.forEach(
        axis -> events.accept(moved(slot, axis, SDL_GetGamepadAxis(handle, axis.ordinal()))));
  }

  private void remove(int id, Consumer<InputEvent> events) {
    waiting.remove(id);
    int slot = slotOf(id);
    if (slot >= 0) {
      SDL_CloseGamepad(handles[slot]);
      ids[slot] = NONE;
      handles[slot] = NONE;
      Log.info("input", "Gamepad slot " + slot + " is free.");
      events.accept(new InputEvent.PadDisconnected(slot));
    }
  }

  private int slotOf(int id) {
    return IntStream.range(0, ids.length).filter(slot -> ids[slot] == id).findFirst().orElse(-1);
  }

  private static InputEvent moved(int slot, PadAxis axis, short raw) {
    boolean downIsPositive = axis == PadAxis.LEFT_Y || axis == PadAxis.RIGHT_Y;
    return new InputEvent.PadMoved(
        slot, axis, Math.clamp((downIsPositive ? -raw : raw) / 32767.0, -1.0, 1.0));
  }
}
