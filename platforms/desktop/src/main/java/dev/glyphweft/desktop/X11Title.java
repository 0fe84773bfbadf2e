package dev.glyphweft.desktop;

import static org.lwjgl.sdl.SDLProperties.SDL_GetNumberProperty;
import static org.lwjgl.sdl.SDLProperties.SDL_GetPointerProperty;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowProperties;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_DISPLAY_POINTER;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_WINDOW_NUMBER;

import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.charset.StandardCharsets;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/**
 * Gives a window the plain title that X11's tools search by. In a UTF-8 locale SDL writes that one
 * in an encoding which they cannot read.
 */
final class X11Title {
  private X11Title() {}

  static void set(long window, String title) {
    int properties = SDL_GetWindowProperties(window);
    long display =
        SDL_GetPointerProperty(properties, SDL_PROP_WINDOW_X11_DISPLAY_POINTER, MemoryUtil.NULL);
    if (display == MemoryUtil.NULL) {
      return;
    }
    try (Arena arena = Arena.ofConfined()) {
      long storeName =
          SymbolLookup.libraryLookup("libX11.so.6", arena).findOrThrow("XStoreName").address();
      long latin1 = arena.allocateFrom(title, StandardCharsets.ISO_8859_1).address();
      JNI.invokePPPI(
          display,
          SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0),
          latin1,
          storeName);
    }
  }
}
