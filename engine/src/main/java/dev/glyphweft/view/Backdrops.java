package dev.glyphweft.view;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.raster.Layer;
import dev.glyphweft.raster.Screen;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The layers behind a world's own, each scrolled to the pixel at its own speed. */
final class Backdrops {
  /** A layer, and what it was last drawn from. */
  private static final class Drawn {
    final Layer layer;
    final Camera camera = new Camera();
    @Nullable GlyphArt art;
    CellBuffer cells = new CellBuffer(0, 0);
    int fill;
    long place;
    long size;
    long look;

    Drawn(Layer layer) {
      this.layer = layer;
    }
  }

  @Nullable BackdropLook look;
  long lookVersion;
  private final Screen screen;
  private final Layer world;
  private final List<Drawn> drawn = new ArrayList<>();
  private final List<Layer> layers = new ArrayList<>();
  private final List<Layer> readOnly = Collections.unmodifiableList(layers);

  Backdrops(Screen screen, Layer world) {
    this.screen = screen;
    this.world = world;
  }

  List<Layer> layers() {
    return readOnly;
  }

  /** Adds or takes away layers, just behind the world's, until there are so many. */
  void keep(int count) {
    while (drawn.size() > count) {
      screen.remove(layers.removeLast());
      drawn.removeLast();
    }
    while (drawn.size() < count) {
      layers.add(screen.add(Math.max(0, screen.layers().indexOf(world)), new Layer(world.font())));
      drawn.add(new Drawn(layers.getLast()));
    }
  }

  /**
   * Draws one, with the point of its art at {@code x} and so far below its bottom edge in the
   * middle of the screen. Its cells change only when it has moved by a whole cell.
   */
  void draw(int index, GlyphArt art, int fill, double x, double below, boolean repeatsDown) {
    Drawn back = drawn.get(index);
    Layer layer = back.layer;
    if (!layer.font().equals(world.font())) {
      layer.setFont(world.font());
    }
    back.camera.setZoom(world.zoom());
    back.camera.setPosition(x, art.height() * layer.cellHeight() + below);
    back.camera.apply(layer, screen.size());
    int left = Math.floorMod(back.camera.leftCell(), Math.max(1, art.width()));
    int top = back.camera.topCell();
    CellBuffer target = layer.cells();
    long place = (long) top << 32 | left;
    long size = (long) target.width() << 32 | target.height();
    if (art.equals(back.art)
        && fill == back.fill
        && place == back.place
        && size == back.size
        && lookVersion == back.look) {
      return;
    }
    back.cells = art.equals(back.art) ? back.cells : art.cells();
    back.art = art;
    back.fill = fill;
    back.place = place;
    back.size = size;
    back.look = lookVersion;
    for (int row = 0; row < target.height() && back.cells.glyphs().length > 0; row++) {
      int artRow = repeatsDown ? Math.floorMod(top + row, art.height()) : top + row;
      drawRow(back, row, left, artRow, index == 0);
      if (look != null) {
        look.paint(
            target, row, left, art.width(), art.height() - artRow, index == 0 && !repeatsDown);
      }
    }
  }

  private static void drawRow(Drawn back, int row, int left, int artRow, boolean farthest) {
    CellBuffer target = back.layer.cells();
    CellBuffer art = back.cells;
    int at = row * target.width();
    int end = at + target.width();
    if (artRow < 0 || artRow >= art.height()) {
      // A sky goes on upward in its topmost colour, however tall the window.
      int above = farthest ? art.backgrounds()[0] : 0;
      Arrays.fill(target.glyphs(), at, end, ' ');
      Arrays.fill(target.foregrounds(), at, end, 0);
      Arrays.fill(target.backgrounds(), at, end, artRow < 0 ? above : back.fill);
      return;
    }
    for (int column = left; at < end; column = 0) {
      int count = Math.min(end - at, art.width() - column);
      target.copyCells(art, artRow * art.width() + column, at, count);
      at += count;
    }
  }
}
