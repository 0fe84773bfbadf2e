package dev.glyphweft.raster;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * A grid of cells on the screen, with its font, zoom and position. The cells keep last frame's
 * contents, so redraw or clear what changes.
 */
public final class Layer {
  /** The greatest zoom. */
  public static final int MAX_ZOOM = 64;

  private final CellBuffer cells = new CellBuffer(0, 0);
  private CellFont font;
  private @Nullable Size screen;
  private boolean wholeCellsOnly;
  private boolean scrolling;
  private boolean visible = true;
  private int zoom = 1;
  private int offsetX;
  private int offsetY;

  /**
   * Makes a layer, which has no cells until it is given to a {@link Screen} or they are resized.
   */
  public Layer(CellFont font) {
    this.font = font;
  }

  /** Returns the cells. Their number follows the window's size. */
  public CellBuffer cells() {
    return cells;
  }

  /** Returns the font, which sets the size of a cell. */
  public CellFont font() {
    return font;
  }

  /** Changes the font, and with it the size of a cell. */
  public void setFont(CellFont newFont) {
    font = newFont;
    refit();
  }

  /** Returns the width of a cell in font pixels. */
  public int cellWidth() {
    return font.cell().width();
  }

  /** Returns the height of a cell in font pixels. */
  public int cellHeight() {
    return font.cell().height();
  }

  /** Returns how many screen pixels wide a font pixel is. */
  public int zoom() {
    return zoom;
  }

  /** Magnifies the layer, so that fewer cells fill the screen. It is held to 1..64. */
  public void setZoom(int screenPixelsPerFontPixel) {
    zoom = Math.clamp(screenPixelsPerFontPixel, 1, MAX_ZOOM);
    refit();
  }

  /** Returns whether the layer has a spare column and row to scroll with. */
  public boolean isScrolling() {
    return scrolling;
  }

  /** Gives the layer a spare column and row, so that it fills the screen at any scroll position. */
  public void setScrolling(boolean spare) {
    if (scrolling != spare) {
      scrolling = spare;
      refit();
    }
  }

  /** Leaves out the cells that the screen's edge would cut, so that no text is half shown. */
  public void setWholeCellsOnly(boolean whole) {
    wholeCellsOnly = whole;
    refit();
  }

  /** Returns whether the layer is shown. */
  public boolean isVisible() {
    return visible;
  }

  /** Shows or hides the layer. A hidden one costs nothing. */
  public void setVisible(boolean shown) {
    visible = shown;
  }

  /** Returns where the left edge of the cells is, in screen pixels. */
  public int offsetX() {
    return offsetX;
  }

  /** Returns where the top edge of the cells is, in screen pixels. */
  public int offsetY() {
    return offsetY;
  }

  /** Puts the top left of the cells on a screen pixel. */
  public void setOffset(int x, int y) {
    offsetX = x;
    offsetY = y;
  }

  /**
   * Scrolls to the pixel over a plane without edges.
   *
   * @param left the plane position at the screen's left edge, in font pixels
   * @param top the plane position at the screen's top edge
   * @return the plane's cell that is to be drawn in this layer's top left cell
   */
  public Point scrollTo(double left, double top) {
    setScrolling(true);
    long x = (long) Math.floor(left * zoom);
    long y = (long) Math.floor(top * zoom);
    int across = cellWidth() * zoom;
    int down = cellHeight() * zoom;
    setOffset(-Math.floorMod(x, across), -Math.floorMod(y, down));
    return new Point((int) Math.floorDiv(x, across), (int) Math.floorDiv(y, down));
  }

  /** Returns the screen pixels of a cell. */
  public Rect cellToScreen(Point cell) {
    int across = cellWidth() * zoom;
    int down = cellHeight() * zoom;
    return new Rect(offsetX + cell.x() * across, offsetY + cell.y() * down, across, down);
  }

  /** Returns a screen position in cells: (10.5, 3.5) is the middle of cell (10, 3). */
  public Vector2 screenToCells(double x, double y) {
    return new Vector2((x - offsetX) / (cellWidth() * zoom), (y - offsetY) / (cellHeight() * zoom));
  }

  /** Returns the cell at a screen position, which may be outside the grid. */
  public Point screenToCell(double x, double y) {
    Vector2 exact = screenToCells(x, y);
    return new Point((int) Math.floor(exact.x()), (int) Math.floor(exact.y()));
  }

  boolean fillsScreen() {
    return screen != null;
  }

  void fill(Size screenSize) {
    screen = screenSize;
    refit();
  }

  private void refit() {
    if (screen != null) {
      cells.resize(count(screen.width(), cellWidth()), count(screen.height(), cellHeight()));
    }
  }

  private int count(int pixels, int cellSide) {
    int side = cellSide * zoom;
    int fitting = wholeCellsOnly && !scrolling ? pixels / side : Math.ceilDiv(pixels, side);
    return Math.max(1, fitting) + (scrolling ? 1 : 0);
  }
}
