package dev.glyphweft.raster;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.math.Simd;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Draws a screen's layers into rows of pixels. It remembers what it drew, and draws only the rows
 * that differ, so give it the same destination each time. A steady frame allocates nothing.
 */
public final class Compositor {
  private final Kernel kernel;
  private final List<LayerRaster> rasters = new ArrayList<>();
  private boolean[] changed = new boolean[0];
  private boolean[] shows = new boolean[0];
  private int[] mixed = new int[0];
  private int clear;

  /** Makes one that uses the fastest kernel. */
  public Compositor() {
    this(Kernel.FASTEST);
  }

  /** Makes one that keeps to a kernel. */
  public Compositor(Kernel kernel) {
    if (kernel == Kernel.VECTOR && !Simd.isAvailable()) {
      throw new IllegalArgumentException("This JVM was started without the Vector API.");
    }
    this.kernel = kernel;
  }

  /** Draws every row next time, as after the destination has lost its pixels. */
  public void invalidate() {
    Arrays.fill(changed, true);
  }

  /** Draws the rows of the window that have changed, and returns how many there were. */
  public int compose(Screen screen, PixelRows out) {
    int width = screen.window().width();
    prepare(width, screen.window().height(), Argb.premultiply(screen.clearColour().argb()));
    List<Layer> layers = screen.layers();
    int scale = screen.scale();
    int count = 0;
    for (int i = 0; i < layers.size(); i++) {
      Layer layer = layers.get(i);
      if (layer.isVisible()) {
        long x = (long) layer.offsetX() * scale;
        long y = (long) layer.offsetY() * scale;
        // The farthest layer is mixed with the clear colour once a cell, not once a pixel.
        raster(count, layer)
            .refresh(x, y, layer.zoom() * scale, count == 0 ? clear : 0, width, changed);
        count++;
      }
    }
    return drawChanged(count, out);
  }

  /**
   * Draws the changed rows of one layer on nothing, a pixel to a font pixel, for a GPU to zoom,
   * place and blend. Returns how many rows there were.
   */
  public int composeAlone(Layer layer, PixelRows out) {
    int width = layer.cells().width() * layer.cellWidth();
    prepare(width, layer.cells().height() * layer.cellHeight(), 0);
    raster(0, layer).refresh(0, 0, 1, 0, width, changed);
    return drawChanged(1, out);
  }

  private void prepare(int width, int height, int clearColour) {
    if (mixed.length != width || changed.length != height || clear != clearColour) {
      mixed = new int[width];
      changed = new boolean[height];
      clear = clearColour;
      invalidate();
    }
  }

  private LayerRaster raster(int index, Layer layer) {
    if (index == rasters.size() || !rasters.get(index).layer.equals(layer)) {
      rasters.subList(index, rasters.size()).clear();
      rasters.add(new LayerRaster(layer));
    }
    return rasters.get(index);
  }

  private int drawChanged(int layers, PixelRows out) {
    if (rasters.size() > layers) {
      rasters.subList(layers, rasters.size()).clear();
      invalidate();
    }
    if (shows.length != layers) {
      shows = new boolean[layers];
    }
    boolean vector =
        kernel == Kernel.FASTEST ? RasterTrial.WARM_UP.isReady() : kernel == Kernel.VECTOR;
    int drawn = 0;
    for (int y = 0; y < changed.length; y++) {
      if (changed[y]) {
        out.put(y, row(y, vector));
        changed[y] = false;
        drawn++;
      }
    }
    if (kernel == Kernel.FASTEST && !vector) {
      RasterTrial.WARM_UP.count((long) drawn * mixed.length);
    }
    return drawn;
  }

  private int[] row(int y, boolean vector) {
    int base = shows.length - 1;
    int showing = 0;
    for (; base >= 0; base--) {
      shows[base] = rasters.get(base).seek(y);
      if (shows[base] && (base == 0 || rasters.get(base).hidesAll())) {
        break;
      }
      showing += shows[base] ? 1 : 0;
    }
    if (base < 0) {
      Arrays.fill(mixed, clear);
    } else if (showing == 0) {
      return rasters.get(base).wholeRow(vector);
    } else {
      System.arraycopy(rasters.get(base).wholeRow(vector), 0, mixed, 0, mixed.length);
    }
    for (int i = base + 1; i < shows.length; i++) {
      if (shows[i]) {
        rasters.get(i).layOver(mixed, vector);
      }
    }
    return mixed;
  }
}
