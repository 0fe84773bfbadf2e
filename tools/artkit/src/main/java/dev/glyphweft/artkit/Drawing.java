package dev.glyphweft.artkit;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Pixels that are to become glyph art. Positions are in pixels, and cells start at the top left.
 *
 * @param picture the pixels
 * @param pivot a pixel of the cell that lands where the art is drawn
 * @param sockets named pixels where other things attach
 * @param glow a picture of the same size that is opaque where the drawing gives light, or null
 * @param outlined whether it has a sharp, dark edge that fitting should keep clean
 */
public record Drawing(
    Picture picture,
    Point pivot,
    SortedMap<String, Point> sockets,
    @Nullable Picture glow,
    boolean outlined) {
  /** Returns a drawing with its pivot at the top left, no sockets and no glow. */
  public static Drawing of(Picture picture) {
    return new Drawing(picture, Point.ZERO, Collections.emptySortedMap(), null, false);
  }

  /** Returns this drawing with another pivot. */
  public Drawing withPivot(int x, int y) {
    return new Drawing(picture, new Point(x, y), sockets, glow, outlined);
  }

  /** Returns this drawing with one more socket. */
  public Drawing withSocket(String name, int x, int y) {
    SortedMap<String, Point> more = new TreeMap<>(sockets);
    more.put(name, new Point(x, y));
    return new Drawing(picture, pivot, Collections.unmodifiableSortedMap(more), glow, outlined);
  }

  /** Returns this drawing with a glow map. A cell glows if a third of its pixels do. */
  public Drawing withGlow(Picture map) {
    return new Drawing(picture, pivot, sockets, map, outlined);
  }

  /** Returns this drawing marked as having a sharp, dark edge that fitting should keep clean. */
  public Drawing withOutline() {
    return new Drawing(picture, pivot, sockets, glow, true);
  }

  /** Returns this drawing less the empty 3x4 cells round its edge, but for the pivot's. */
  public Drawing trimmed() {
    int left = pivot.x();
    int top = pivot.y();
    int right = left;
    int bottom = top;
    for (int i = 0; i < picture.pixels().length; i++) {
      if (Argb.alpha(picture.pixels()[i]) > 0) {
        left = Math.min(left, i % picture.width());
        right = Math.max(right, i % picture.width());
        top = Math.min(top, i / picture.width());
        bottom = Math.max(bottom, i / picture.width());
      }
    }
    Size cell = CellFont.ART_CELL;
    int x = left - Math.floorMod(left, cell.width());
    int y = top - Math.floorMod(top, cell.height());
    Rect kept =
        new Rect(
            x,
            y,
            Math.ceilDiv(right + 1 - x, cell.width()) * cell.width(),
            Math.ceilDiv(bottom + 1 - y, cell.height()) * cell.height());
    SortedMap<String, Point> moved = new TreeMap<>(sockets);
    moved.replaceAll((_, socket) -> socket.plus(-x, -y));
    return new Drawing(
        picture.crop(kept),
        pivot.plus(-x, -y),
        moved,
        glow == null ? null : glow.crop(kept),
        outlined);
  }

  /** Fits the drawing to a font's glyphs. */
  public GlyphArt fit(CellFont font) {
    Size cell = font.cell();
    CellBuffer cells =
        GlyphFitter.of(font).fit(outlined ? Silhouette.tidy(picture, font) : picture);
    if (glow != null) {
      markGlow(cells, cell, glow);
    }
    SortedMap<String, Point> inCells = new TreeMap<>(sockets);
    inCells.replaceAll((_, socket) -> cellOf(socket, cell));
    return new GlyphArt(cells, font).withPivot(cellOf(pivot, cell)).withSockets(inCells);
  }

  private static void markGlow(CellBuffer cells, Size cell, Picture map) {
    int[] lit = new int[cells.flags().length];
    for (int i = 0; i < map.pixels().length; i++) {
      Point at = cellOf(new Point(i % map.width(), i / map.width()), cell);
      if (Argb.alpha(map.pixels()[i]) >= 128 && cells.contains(at.x(), at.y())) {
        lit[cells.index(at.x(), at.y())]++;
      }
    }
    for (int i = 0; i < lit.length; i++) {
      boolean drawn = cells.glyphs()[i] != ' ' || Argb.alpha(cells.backgrounds()[i]) > 0;
      if (drawn && lit[i] * 3 >= cell.width() * cell.height()) {
        cells.flags()[i] |= CellBuffer.GLOW;
      }
    }
  }

  private static Point cellOf(Point pixel, Size cell) {
    return new Point(
        Math.floorDiv(pixel.x(), cell.width()), Math.floorDiv(pixel.y(), cell.height()));
  }
}
