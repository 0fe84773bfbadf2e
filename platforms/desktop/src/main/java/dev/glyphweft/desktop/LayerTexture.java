package dev.glyphweft.desktop;

import static org.lwjgl.sdl.SDLBlendMode.SDL_BLENDMODE_BLEND_PREMULTIPLIED;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_ARGB8888;
import static org.lwjgl.sdl.SDLRender.SDL_TEXTUREACCESS_STATIC;
import static org.lwjgl.sdl.SDLRender.nSDL_CreateTexture;
import static org.lwjgl.sdl.SDLRender.nSDL_DestroyTexture;
import static org.lwjgl.sdl.SDLRender.nSDL_SetTextureBlendMode;
import static org.lwjgl.sdl.SDLRender.nSDL_SetTextureScaleMode;
import static org.lwjgl.sdl.SDLRender.nSDL_UpdateTexture;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_NEAREST;

import dev.glyphweft.log.Log;
import dev.glyphweft.log.LogLevel;
import dev.glyphweft.raster.Compositor;
import dev.glyphweft.raster.Layer;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryUtil;

/** A layer's pixels on the GPU, a texel to a font pixel. Only changed rows are sent. */
final class LayerTexture {
  int width;
  int height;
  private final long renderer;
  private final Compositor compositor = Compositor.onTwoCores();
  private final NativeRows rows = new NativeRows();
  private final SDL_Rect area = SDL_Rect.calloc();
  private long texture;
  private long staging;

  LayerTexture(long renderer) {
    this.renderer = renderer;
  }

  /** Brings the texture up to date and returns it, or 0 if there is none to draw. */
  long update(Layer layer) {
    int across = layer.cells().width() * layer.cellWidth();
    int down = layer.cells().height() * layer.cellHeight();
    if (across != width || down != height) {
      remake(across, down);
    }
    if (texture != 0) {
      int pitch = width * Integer.BYTES;
      rows.aim(staging, pitch, width, height);
      compositor.composeAlone(layer, rows);
      for (int i = 0, runs = rows.findRuns(); i < runs; i++) {
        nSDL_UpdateTexture(texture, area.address(), rows.run(i, area), pitch);
      }
    }
    return texture;
  }

  void close() {
    remake(0, 0);
    area.free();
  }

  private void remake(int across, int down) {
    if (texture != 0) {
      nSDL_DestroyTexture(texture);
      MemoryUtil.nmemFree(staging);
    }
    width = across;
    height = down;
    texture = 0;
    if (width == 0 || height == 0) {
      return;
    }
    texture =
        nSDL_CreateTexture(
            renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture == 0) {
      Log.once(
          LogLevel.ERROR,
          "window",
          "texture",
          "The GPU cannot hold a layer of "
              + width
              + "x"
              + height
              + " pixels ("
              + SDL_GetError()
              + "). Try --renderer cpu.");
      return;
    }
    staging = MemoryUtil.nmemAllocChecked((long) width * height * Integer.BYTES);
    nSDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND_PREMULTIPLIED);
    nSDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST);
    compositor.invalidate();
  }
}
