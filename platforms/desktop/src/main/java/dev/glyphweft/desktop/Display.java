package dev.glyphweft.desktop;

import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentDisplayMode;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayForWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayUsableBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowDisplayScale;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowPixelDensity;

import dev.glyphweft.math.Size;
import org.lwjgl.sdl.SDL_DisplayMode;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryStack;

/**
 * The display that a window is on, measured in its real pixels.
 *
 * @param whole all of it
 * @param usable the part that task bars and docks leave
 * @param scaling the system's scaling, where 1.5 is 150%
 * @param pixelsPerUnit real pixels to one unit of SDL's window sizes
 * @param refreshRate frames a second
 */
record Display(Size whole, Size usable, double scaling, double pixelsPerUnit, double refreshRate) {
  private static final Size UNKNOWN = new Size(Short.MAX_VALUE, Short.MAX_VALUE);

  static Display of(long window) {
    int id = SDL_GetDisplayForWindow(window);
    double perUnit = Math.max(1, SDL_GetWindowPixelDensity(window));
    SDL_DisplayMode mode = SDL_GetCurrentDisplayMode(id);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      SDL_Rect area = SDL_Rect.calloc(stack);
      Size whole = SDL_GetDisplayBounds(id, area) ? pixels(area, perUnit) : UNKNOWN;
      Size usable = SDL_GetDisplayUsableBounds(id, area) ? pixels(area, perUnit) : whole;
      return new Display(
          whole,
          usable,
          SDL_GetWindowDisplayScale(window),
          perUnit,
          mode == null || mode.refresh_rate() < 20 ? 60 : mode.refresh_rate());
    }
  }

  /**
   * Returns how many real pixels wide a game's pixel is. Only a whole number keeps cells sharp, so
   * 150% counts as 200% if the window then fits, and as 100% if not.
   */
  int density(Size wanted) {
    int nearest = Math.max(1, (int) Math.round(scaling));
    return wanted.times(nearest).fitsIn(whole) ? nearest : Math.max(1, (int) (scaling + 0.01));
  }

  /** Returns the nearest to a size in real pixels that there is room for. */
  Size fit(Size pixels) {
    return new Size(
        Math.min(pixels.width(), usable.width()), Math.min(pixels.height(), usable.height()));
  }

  int units(int pixels) {
    return (int) Math.ceil(pixels / pixelsPerUnit);
  }

  private static Size pixels(SDL_Rect area, double perUnit) {
    return new Size((int) Math.round(area.w() * perUnit), (int) Math.round(area.h() * perUnit));
  }
}
