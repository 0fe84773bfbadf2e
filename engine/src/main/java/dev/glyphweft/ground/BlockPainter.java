package dev.glyphweft.ground;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import dev.glyphweft.world.WorldMap;
import java.util.Arrays;

/** Works out the cells of blocks: textures first, then borders, then what lies on top. */
final class BlockPainter {
  private static final int SIDE = GroundBlock.SIDE;

  private final Palette palette;
  private final Size tile;
  private final Size cell;
  private final TileWindow window;
  private final Wander wander;
  private final Border border;
  private final BorderBrush brush;
  private boolean wanderReady;
  private int strokes;

  // The block's first cell in the world, and the window's first cell measured from that.
  private int left;
  private int top;
  private int windowX;
  private int windowY;

  BlockPainter(WorldMap map, Palette palette, CellFont font) {
    this.palette = palette;
    tile = map.tileCells();
    cell = map.cellSize();
    window = new TileWindow(map, palette);
    wander = new Wander(tile, palette.hasSky);
    border = new Border(window, map.tileSize(), palette.types.length);
    brush = new BorderBrush(palette, window, font);
  }

  /**
   * Paints a block, and returns about how much work that was: 1 for plain ground, 20 for a shore.
   */
  int paint(GroundBlock block) {
    strokes = 0;
    left = block.x * SIDE;
    top = block.y * SIDE;
    window.read(left, top);
    windowX = window.left * tile.width() - left;
    windowY = window.top * tile.height() - top;
    wanderReady = false;
    Arrays.fill(block.edges, (byte) GroundBlock.FAR);
    Arrays.fill(block.shores, (byte) GroundBlock.FAR);
    block.anyShore = false;
    Arrays.fill(block.painted, false);
    for (int y = 0; y < SIDE; y++) {
      layRow(block, y);
    }
    for (int y = windowY + WorldRenderer.REACH * tile.height(); y < SIDE; y += tile.height()) {
      for (int x = windowX + WorldRenderer.REACH * tile.width(); x < SIDE; x += tile.width()) {
        int own = tileAt(x, y);
        int id = window.ids[own];
        if (!window.calm[own]) {
          curve(block, own, x, y);
        } else if (window.votes[own] == TileWindow.NO_VOTE
            && palette.bases[id] == id
            && palette.types[id].edge().alpha() > 0) {
          frame(block, own, x, y);
        }
        if (palette.isOverlay(id)) {
          brush.finish();
          overlay(block, own, x, y);
        }
      }
    }
    brush.finish();
    return 1 + strokes / 32;
  }

  private int tileAt(int x, int y) {
    return (y - windowY) / tile.height() * window.width + (x - windowX) / tile.width();
  }

  /** Copies each run of one type along a row from its texture. */
  private void layRow(GroundBlock block, int y) {
    int own = tileAt(0, y);
    int end = windowX + WorldRenderer.REACH * tile.width();
    for (int x = 0; x < SIDE; ) {
      int type = palette.bases[window.ids[own]];
      while (end < SIDE && palette.bases[window.ids[own]] == type) {
        end += tile.width();
        own++;
      }
      int stop = Math.min(SIDE, end);
      Arrays.fill(block.tiles, y * SIDE + x, y * SIDE + stop, (char) type);
      CellBuffer texture = palette.grounds[type];
      while (x < stop) {
        int count = Math.min(stop - x, texture.width() - Math.floorMod(left + x, texture.width()));
        block.cells.copyCells(
            texture, Palette.wrap(texture, left + x, top + y), y * SIDE + x, count);
        x += count;
      }
    }
  }

  private void curve(GroundBlock block, int own, int tileLeft, int tileTop) {
    if (!wanderReady) {
      wander.cover(left, top);
      wanderReady = true;
    }
    for (int y = Math.max(0, tileTop); y < Math.min(SIDE, tileTop + tile.height()); y++) {
      for (int x = Math.max(0, tileLeft); x < Math.min(SIDE, tileLeft + tile.width()); x++) {
        border.findCurved(
            (x - windowX + 0.5f) / tile.width() + Wander.at(wander.across, x, y),
            (y - windowY + 0.5f) / tile.height() + Wander.at(wander.down, x, y),
            window.votes[own]);
        int i = y * SIDE + x;
        if (border.here != block.tiles[i]) {
          CellBuffer texture = palette.grounds[border.here];
          block.tiles[i] = (char) border.here;
          block.cells.copyCells(
              texture, window.textureCell(border.here, texture, left + x, top + y), i, 1);
        }
        if (border.distance < GroundBlock.FAR) {
          stroke(block, x, y, Wander.at(wander.swell, x, y));
        }
      }
    }
  }

  private void frame(GroundBlock block, int own, int tileLeft, int tileTop) {
    for (int y = Math.max(0, tileTop); y < Math.min(SIDE, tileTop + tile.height()); y++) {
      for (int x = Math.max(0, tileLeft); x < Math.min(SIDE, tileLeft + tile.width()); x++) {
        border.findStraight(
            own, (x - tileLeft + 0.5f) * cell.width(), (y - tileTop + 0.5f) * cell.height());
        stroke(block, x, y, 1);
      }
    }
  }

  private void stroke(GroundBlock block, int x, int y, float swell) {
    int i = y * SIDE + x;
    strokes++;
    if (!palette.isOneSurface(border.here, border.beyond)) {
      block.edges[i] = (byte) border.distance;
      float band = palette.band(border.here, border.beyond) * swell;
      block.shores[i] = (byte) Math.max(-1, Math.floor(border.distance - band));
      block.anyShore |= palette.types[border.here].animation() != null;
    }
    block.painted[i] = brush.paint(border, swell, left + x, top + y, block.cells, i);
  }

  private void overlay(GroundBlock block, int own, int tileLeft, int tileTop) {
    int id = window.ids[own];
    boolean joining = palette.joins[id].length > 0;
    CellBuffer art = joining ? palette.joins[id][sides(own)] : palette.textures[id];
    for (int y = Math.max(0, tileTop); y < Math.min(SIDE, tileTop + tile.height()); y++) {
      for (int x = Math.max(0, tileLeft); x < Math.min(SIDE, tileLeft + tile.width()); x++) {
        int from =
            joining
                ? art.index(
                    (x - tileLeft) * art.width() / tile.width(),
                    (y - tileTop) * art.height() / tile.height())
                : Palette.wrap(art, left + x, top + y);
        int i = y * SIDE + x;
        block.cells.drawAt(
            i,
            art.glyphs()[from],
            art.foregrounds()[from],
            art.backgrounds()[from],
            art.flags()[from]);
        if (art.glyphs()[from] != ' '
            || art.backgrounds()[from] != 0
            || palette.types[id].height() > 0) {
          block.tiles[i] = (char) id;
          block.edges[i] = GroundBlock.FAR;
          block.shores[i] = GroundBlock.FAR;
          block.painted[i] = true;
        }
      }
    }
  }

  private int sides(int own) {
    return joined(own, own - window.width)
        | joined(own, own + 1) << 1
        | joined(own, own + window.width) << 2
        | joined(own, own - 1) << 3;
  }

  private int joined(int own, int other) {
    return palette.types[window.ids[own]].joins().contains(palette.types[window.ids[other]].name())
        ? 1
        : 0;
  }
}
