package dev.glyphweft.desktop;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_ARGB8888;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_XRGB8888;
import static org.lwjgl.sdl.SDLSurface.SDL_BlitSurface;
import static org.lwjgl.sdl.SDLSurface.SDL_CreateSurface;
import static org.lwjgl.sdl.SDLSurface.SDL_DestroySurface;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSurface;
import static org.lwjgl.sdl.SDLVideo.nSDL_GetWindowSurface;
import static org.lwjgl.sdl.SDLVideo.nSDL_UpdateWindowSurfaceRects;

import dev.glyphweft.log.Log;
import dev.glyphweft.log.LogLevel;
import dev.glyphweft.raster.Compositor;
import dev.glyphweft.raster.Screen;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_Surface;
import org.lwjgl.system.MemoryUtil;

/** Draws changed rows straight into the window's own pixels. */
final class SurfacePresenter implements Presenter {
  private final long window;
  private final Compositor compositor = Compositor.onTwoCores();
  private final NativeRows rows = new NativeRows();
  private SDL_Rect[] areas = {};
  private SDL_Rect.Buffer areaMemory = SDL_Rect.calloc(1);
  private @Nullable SDL_Surface surface;

  /** What is drawn into: the surface, or a stand-in if its pixels are laid out unlike ours. */
  private @Nullable SDL_Surface canvas;

  private long pixels;
  private boolean lost = true;

  SurfacePresenter(long window) {
    this.window = window;
  }

  @Override
  public boolean present(Screen screen) {
    if (lost || surface == null || nSDL_GetWindowSurface(window) != surface.address()) {
      takeSurface();
    }
    if (surface == null || canvas == null) {
      return false;
    }
    rows.aim(pixels, canvas.pitch(), Math.min(canvas.w(), screen.window().width()), canvas.h());
    if (compositor.compose(screen, rows) > 0) {
      int runs = rows.findRuns();
      for (int i = 0; i < runs; i++) {
        rows.run(i, areas[i]);
        if (canvas.address() != surface.address()) {
          SDL_BlitSurface(canvas, areas[i], surface, areas[i]);
        }
      }
      nSDL_UpdateWindowSurfaceRects(window, areaMemory.address(), runs);
    }
    return false;
  }

  @Override
  public void setVsync(boolean vsync) {}

  @Override
  public void invalidate() {
    lost = true;
  }

  @Override
  public void close() {
    dropStandIn();
    areaMemory.free();
  }

  private void takeSurface() {
    dropStandIn();
    lost = false;
    compositor.invalidate();
    surface = SDL_GetWindowSurface(window);
    if (surface == null) {
      Log.once(
          LogLevel.ERROR, "window", "surface", "The window cannot be drawn in: " + SDL_GetError());
      return;
    }
    boolean ours =
        surface.format() == SDL_PIXELFORMAT_XRGB8888
            || surface.format() == SDL_PIXELFORMAT_ARGB8888;
    canvas =
        ours
            ? surface
            : requireNonNull(SDL_CreateSurface(surface.w(), surface.h(), SDL_PIXELFORMAT_XRGB8888));
    pixels = MemoryUtil.memGetAddress(canvas.address() + SDL_Surface.PIXELS);
    areaMemory.free();
    areaMemory = SDL_Rect.calloc(surface.h() / 2 + 1);
    areas = areaMemory.stream().toArray(SDL_Rect[]::new);
  }

  private void dropStandIn() {
    if (canvas != null && surface != null && canvas.address() != surface.address()) {
      SDL_DestroySurface(canvas);
    }
    canvas = null;
  }
}
