package dev.glyphweft.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Some rows of a compositor's picture, with all that it takes to draw them on any thread. */
final class Strip {
  /** What every strip is to draw. */
  static final class Order {
    /** The scale that asks for a layer as it is, without its offset and zoom. */
    static final int UNPLACED = 0;

    final List<Layer> layers = new ArrayList<>();
    PixelRows out = (_, _) -> {};
    int width;
    int height;
    int scale;
    int clear;
    boolean vector;
  }

  int rowsDrawn;
  private final List<LayerRaster> rasters = new ArrayList<>();
  private boolean[] changed = new boolean[0];
  private boolean[] shows = new boolean[0];
  private int[] mixed = new int[0];
  private int clear;
  private int top;

  void invalidate() {
    Arrays.fill(changed, true);
  }

  /** Draws the changed rows of one of {@code count} equal parts of the picture. */
  void draw(Order order, int part, int count) {
    int first = (int) ((long) order.height * part / count);
    int height = (int) ((long) order.height * (part + 1) / count) - first;
    if (mixed.length != order.width
        || changed.length != height
        || clear != order.clear
        || top != first) {
      mixed = new int[order.width];
      changed = new boolean[height];
      clear = order.clear;
      top = first;
      invalidate();
    }
    findChanges(order);
    rowsDrawn = 0;
    for (int y = 0; y < height; y++) {
      if (changed[y]) {
        order.out.put(top + y, row(y, order.vector));
        changed[y] = false;
        rowsDrawn++;
      }
    }
  }

  private void findChanges(Order order) {
    int count = order.layers.size();
    for (int i = 0; i < count; i++) {
      Layer layer = order.layers.get(i);
      long x = (long) layer.offsetX() * order.scale;
      long y = (long) layer.offsetY() * order.scale - top;
      int zoom = order.scale == Order.UNPLACED ? 1 : layer.zoom() * order.scale;
      // The farthest layer is mixed with the clear colour once a cell, not once a pixel.
      raster(i, layer).refresh(x, y, zoom, i == 0 ? clear : 0, order.width, changed);
    }
    if (rasters.size() > count) {
      rasters.subList(count, rasters.size()).clear();
      invalidate();
    }
    if (shows.length != count) {
      shows = new boolean[count];
    }
  }

  private LayerRaster raster(int index, Layer layer) {
    if (index == rasters.size() || !rasters.get(index).layer.equals(layer)) {
      rasters.subList(index, rasters.size()).clear();
      rasters.add(new LayerRaster(layer));
    }
    return rasters.get(index);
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
