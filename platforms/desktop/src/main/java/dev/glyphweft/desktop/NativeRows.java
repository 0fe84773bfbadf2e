package dev.glyphweft.desktop;

import dev.glyphweft.raster.PixelRows;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.lwjgl.sdl.SDL_Rect;

/** Rows of pixels in native memory, which notes those that were written, on any thread. */
final class NativeRows implements PixelRows {
  private MemorySegment memory = MemorySegment.NULL;
  private int pitch;
  private int width;
  private int height;
  private int[] runs = new int[0];
  private boolean[] written = new boolean[0];

  /** Writes from now on to {@code height} rows that start {@code pitch} bytes apart. */
  void aim(long address, int newPitch, int newWidth, int newHeight) {
    if (address != memory.address() || newPitch != pitch || newHeight != height) {
      memory = MemorySegment.ofAddress(address).reinterpret((long) newPitch * newHeight);
      runs = new int[newHeight + 1];
      written = new boolean[newHeight];
    }
    pitch = newPitch;
    width = newWidth;
    height = newHeight;
  }

  @Override
  public void put(int y, int[] pixels) {
    if (y >= height) {
      return;
    }
    MemorySegment.copy(pixels, 0, memory, ValueLayout.JAVA_INT_UNALIGNED, (long) y * pitch, width);
    written[y] = true;
  }

  /**
   * Gathers the rows written since it was last called into runs, and returns how many there are.
   */
  int findRuns() {
    int count = 0;
    for (int y = 0; y < height; y++) {
      if (written[y]) {
        written[y] = false;
        if (count == 0 || runs[2 * count - 1] != y) {
          runs[2 * count++] = y;
        }
        runs[2 * count - 1] = y + 1;
      }
    }
    return count;
  }

  /** Sets a rectangle to a run of written rows, and returns the address of its first. */
  long run(int index, SDL_Rect area) {
    int top = runs[2 * index];
    area.x(0).y(top).w(width).h(runs[2 * index + 1] - top);
    return memory.address() + (long) top * pitch;
  }
}
