package dev.glyphweft.raster;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import java.util.Optional;

/**
 * Shows cells inside a rectangle of another program's window, exactly as a game draws them. Change
 * the {@link #cells}, call {@link #prepare}, and put its picture at the {@link #bounds}.
 */
public final class CellView {
  private final Screen screen = new Screen();
  private final Layer layer;
  private final Compositor compositor = new Compositor();
  private Rect bounds = new Rect(0, 0, 0, 0);
  private Vector2 pan = Vector2.ZERO;
  private Picture picture = new Picture(0, 0);

  /** Makes a view with no cells and no bounds, on black. */
  public CellView(CellFont font) {
    layer = screen.addLoose(new Layer(font));
  }

  /** Draws cells on nothing in the engine's font for a cell size, without a window. */
  public static Picture snapshot(CellBuffer cells, int cellWidth, int cellHeight) {
    return snapshot(cells, CellFont.builtIn(new Size(cellWidth, cellHeight)));
  }

  /** Draws cells on nothing, without a window. */
  public static Picture snapshot(CellBuffer cells, CellFont font) {
    CellView view = new CellView(font);
    view.show(cells);
    view.screen.setClearColour(Rgb.TRANSPARENT);
    view.screen.resize(view.extent(), 1);
    return view.screen.capture();
  }

  /** Returns the cells, to resize and draw in. */
  public CellBuffer cells() {
    return layer.cells();
  }

  /** Shows a copy of other cells, such as a piece of art's. */
  public void show(CellBuffer source) {
    cells().resize(source.width(), source.height());
    cells().paste(source, 0, 0);
  }

  /** Changes the font. */
  public void setFont(CellFont font) {
    layer.setFont(font);
  }

  /** Sets the colour behind the cells; its alpha is ignored. */
  public void setBackground(Rgb colour) {
    screen.setClearColour(colour.withAlpha(255));
  }

  /** Returns the view's rectangle in the window. */
  public Rect bounds() {
    return bounds;
  }

  /** Sets the view's rectangle in the window. Nothing is drawn outside it. */
  public void setBounds(Rect area) {
    bounds = area;
  }

  /** Returns how many window pixels wide a font pixel is. */
  public int zoom() {
    return layer.zoom();
  }

  /** Zooms about the top left. It is held to 1..64. */
  public void setZoom(int zoom) {
    layer.setZoom(zoom);
    setPan(pan);
  }

  /** Returns the point of the cells, in font pixels, that is at the top left of the bounds. */
  public Vector2 pan() {
    return pan;
  }

  /** Puts a point of the cells, in font pixels, at the top left of the bounds. */
  public void setPan(Vector2 fontPixels) {
    pan = fontPixels;
    layer.setOffset((int) -Math.rint(pan.x() * zoom()), (int) -Math.rint(pan.y() * zoom()));
  }

  /** Zooms so that what is under a point of the window stays there. */
  public void zoomAt(Point windowPoint, int zoom) {
    Vector2 inside = new Vector2(windowPoint.x() - bounds.x(), windowPoint.y() - bounds.y());
    Vector2 held = pan.plus(inside.times(1.0 / zoom()));
    layer.setZoom(zoom);
    setPan(held.minus(inside.times(1.0 / zoom())));
  }

  /** Centres the cells at the greatest zoom that shows them all, or at 1 if none does. */
  public void fitAll() {
    Size all = extent();
    layer.setZoom(
        Math.min(
            bounds.width() / Math.max(1, all.width()),
            bounds.height() / Math.max(1, all.height())));
    Vector2 seen = new Vector2(bounds.width(), bounds.height()).times(1.0 / zoom());
    setPan(new Vector2(all.width(), all.height()).minus(seen).times(0.5));
  }

  /** Returns the cell under a point of the window, if that is inside the bounds and on a cell. */
  public Optional<Point> screenToCell(Point windowPoint) {
    Point cell = layer.screenToCell(windowPoint.x() - bounds.x(), windowPoint.y() - bounds.y());
    boolean hit =
        bounds.contains(windowPoint.x(), windowPoint.y()) && cells().contains(cell.x(), cell.y());
    return hit ? Optional.of(cell) : Optional.empty();
  }

  /** Returns the window pixels of a cell. */
  public Rect cellToScreen(Point cell) {
    Rect inside = layer.cellToScreen(cell);
    return new Rect(
        inside.x() + bounds.x(), inside.y() + bounds.y(), inside.width(), inside.height());
  }

  /**
   * Redraws the rows that have changed, and returns the opaque picture of the bounds. It is the
   * same picture until their size changes.
   */
  public Picture prepare() {
    Size size = new Size(Math.max(0, bounds.width()), Math.max(0, bounds.height()));
    if (size.width() != picture.width() || size.height() != picture.height()) {
      picture = new Picture(size.width(), size.height());
    }
    screen.resize(size, 1);
    compositor.compose(screen, PixelRows.into(picture));
    return picture;
  }

  /** Draws the view into a picture of the whole window. */
  public void draw(Picture window) {
    window.draw(prepare(), bounds.x(), bounds.y());
  }

  private Size extent() {
    return new Size(cells().width() * layer.cellWidth(), cells().height() * layer.cellHeight());
  }
}
