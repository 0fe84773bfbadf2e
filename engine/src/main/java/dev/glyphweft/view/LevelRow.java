package dev.glyphweft.view;

import dev.glyphweft.art.GlyphZoom;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.ground.GroundBlock;

/**
 * Where one row of the picture meets a level plane, such as the ground. In every view that is a
 * straight line of even steps, so a pass can walk it without the record's positions, and lay
 * repeating cells along it. Keep one and {@link #aim} it again, to allocate nothing.
 */
public final class LevelRow {
  double startX;
  double startY;
  double stepX;
  double stepY;
  double depth;

  // How many cells of the world lie between screen cells.
  double across;
  double down;

  private final WorldView view;
  private final Frame frame;
  private GlyphZoom zoom;
  private CellFont font;
  private int row;
  private boolean flat;

  // Places in the texture are shares of it, in which 2^32 is the whole.
  private int startU;
  private int startV;
  private int stepU;
  private int stepV;
  private int level;
  private int coarse;
  private boolean colourOnly;

  /** Makes one for a view. */
  public LevelRow(WorldView view) {
    this.view = view;
    frame = view.frame();
    font = view.font();
    zoom = GlyphZoom.of(font);
  }

  /** Turns to a row and a height, and returns false if the row never sees that level. */
  public boolean aim(int pictureRow, double height) {
    row = pictureRow;
    flat = view.perspective() == null;
    return view.projection().level(frame, row, height, this);
  }

  /** Returns the world x that a column sees. */
  public double x(int column) {
    return startX + column * stepX;
  }

  /** Returns the world y that a column sees. */
  public double y(int column) {
    return startY + column * stepY;
  }

  /** Returns how far east one column is from the last. */
  public double stepX() {
    return stepX;
  }

  /** Returns how far south one column is from the last. */
  public double stepY() {
    return stepY;
  }

  /** Returns the level's depth in this row, as the record's depths are measured. */
  public float depth() {
    return (float) depth;
  }

  /** Gets ready for textures of a size, which repeat from the origin and are slid by some cells. */
  public void repeat(CellBuffer texture, long slidX, long slidY) {
    if (!font.equals(view.font())) {
      font = view.font();
      zoom = GlyphZoom.of(font);
    }
    // Without perspective a texture lies on the screen, so that the isometric view does not skew
    // it.
    double x = flat ? frame.leftCell + 0.5 : startX / frame.cellWidth;
    double y = flat ? frame.topCell + row + 0.5 : startY / frame.cellHeight;
    startU = Texture.share((x - slidX) / texture.width());
    startV = Texture.share((y - slidY) / texture.height());
    stepU = Texture.share((flat ? 1 : stepX / frame.cellWidth) / texture.width());
    stepV = flat ? 0 : Texture.share(stepY / frame.cellHeight / texture.height());
    level = view.turns() ? Brush.turnedLevel(across) : GlyphZoom.level(across, down);
    int square = 1 << Math.clamp(Math.getExponent(across * down) >> 1, 0, GroundBlock.SHIFT);
    coarse = -square;
    colourOnly = square > 1 && square > 1.7 * across;
  }

  /** Puts what a column sees of a texture at an index of {@code target}. */
  public void paint(CellBuffer texture, int column, CellBuffer target, int at) {
    int x = (startU + column * stepU >>> 16) * texture.width() >>> 16 - GlyphZoom.PHASE_BITS;
    int y = (startV + column * stepV >>> 16) * texture.height() >>> 16 - GlyphZoom.PHASE_BITS;
    int from =
        (y >> GlyphZoom.PHASE_BITS & coarse) * texture.width()
            + (x >> GlyphZoom.PHASE_BITS & coarse);
    int part = level == 0 ? texture.glyphs()[from] : zoom.part(level, x, y, texture.glyphs()[from]);
    int ink = texture.foregrounds()[from];
    int paper = texture.backgrounds()[from];
    int swap = (ink ^ paper) & -(part >> 16);
    if (colourOnly) {
      target.setAt(at, ' ', ink, tone(texture, from), texture.flags()[from]);
    } else {
      target.setAt(at, (char) part, ink ^ swap, paper ^ swap, texture.flags()[from]);
    }
  }

  /** Paints the columns of the picture's own row from one up to another. */
  public void paintRun(CellBuffer texture, int from, int to) {
    int first = row * frame.columns;
    if (!flat) {
      for (int column = from; column < to; column++) {
        paint(texture, column, frame.cells, first + column);
      }
      return;
    }
    int source = ((startV >>> 16) * texture.height() >>> 16) * texture.width();
    int x = (startU + from * stepU >>> 16) * texture.width() >>> 16;
    for (int column = from, count; column < to; column += count, x = 0) {
      count = Math.min(to - column, texture.width() - x);
      frame.cells.copyCells(texture, source + x, first + column, count);
    }
  }

  /** Returns the one colour that a cell has from afar. */
  public int tone(CellBuffer cells, int at) {
    return Argb.wash(
        cells.backgrounds()[at],
        Argb.withAlpha(cells.foregrounds()[at], zoom.inkShare(cells.glyphs()[at])));
  }
}
