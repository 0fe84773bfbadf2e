package dev.glyphweft.artkit.sheet;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.CellView;
import java.util.ArrayList;
import java.util.List;

/** Art laid out in labelled rows, exactly as the engine draws it. */
public final class ContactSheet {
  /** A green like grass, against which most art is seen. */
  public static final Rgb GRASS = Rgb.hex(0x4F9440);

  private static final int GAP = 8;
  private static final CellFont LABELS = CellFont.builtIn(CellFont.TEXT_CELL);

  /** Pictures in a row stand with their feet, the row {@code foot} of each, on one line. */
  private record Exhibit(Picture picture, int foot, Picture label) {
    int width() {
      return Math.max(picture.width(), label.width());
    }
  }

  private final Rgb background;
  private final int width;
  private final List<Exhibit> exhibits = new ArrayList<>();

  /** Makes an empty sheet whose rows break at a width in pixels. */
  public ContactSheet(Rgb background, int width) {
    this.background = background;
    this.width = width;
  }

  /** Adds one piece of art. */
  public void add(String label, GlyphArt art) {
    addFrames(label, List.of(List.of(art)));
  }

  /** Adds a clip's frames, evenly spaced by their pivots. Each is its layers, lowest first. */
  public void addFrames(String label, List<List<GlyphArt>> frames) {
    List<Rect> all =
        frames.stream().flatMap(List::stream).map(art -> art.bounds(Point.ZERO, false)).toList();
    int left = all.stream().mapToInt(Rect::x).min().orElseThrow();
    int top = all.stream().mapToInt(Rect::y).min().orElseThrow();
    int step = all.stream().mapToInt(Rect::right).max().orElseThrow() - left;
    int height = all.stream().mapToInt(Rect::bottom).max().orElseThrow() - top;
    CellFont font = frames.getFirst().getFirst().font();
    Size cell = font.cell();
    int across = Math.clamp(width / (step * cell.width()), 1, frames.size());
    int down = Math.ceilDiv(frames.size(), across);
    check((long) step * across * cell.width(), (long) height * down * cell.height());
    CellBuffer cells = new CellBuffer(step * across, height * down);
    cells.clear(background);
    for (int i = 0; i < frames.size(); i++) {
      int x = i % across * step - left;
      int y = i / across * height - top;
      List<GlyphArt> layers = frames.get(i);
      layers.getFirst().draw(cells, x, y);
      // By the pixel, as a game draws layers, so that a cell keeps what lies beneath their edges.
      layers.stream()
          .skip(1)
          .forEach(art -> art.drawAtPixel(cells, x * cell.width(), y * cell.height()));
    }
    boolean standing = -top * 2 > height && down == 1;
    int foot = (standing ? -top : cells.height()) * cell.height();
    exhibits.add(new Exhibit(CellView.snapshot(cells, font), foot, label(label)));
  }

  /**
   * Draws the sheet, enlarged by a whole number.
   *
   * @throws IllegalArgumentException if it would be larger than a picture can be
   */
  public Picture draw(int scale) {
    List<Picture> rows = new ArrayList<>();
    long height = GAP;
    int widest = 0;
    for (int from = 0, to; from < exhibits.size(); from = to) {
      int used = GAP + exhibits.get(from).width() + GAP;
      for (to = from + 1;
          to < exhibits.size() && used + exhibits.get(to).width() + GAP <= width;
          to++) {
        used += exhibits.get(to).width() + GAP;
      }
      rows.add(row(exhibits.subList(from, to), used));
      height += rows.getLast().height() + GAP;
      widest = Math.max(widest, used);
      check((long) widest * scale, height * scale);
    }
    Picture sheet = new Picture(Math.max(widest, GAP), (int) height);
    sheet.fill(background);
    int y = GAP;
    for (Picture row : rows) {
      sheet.draw(row, 0, y);
      y += row.height() + GAP;
    }
    return sheet.enlarge(scale);
  }

  private static Picture row(List<Exhibit> some, int width) {
    int above = some.stream().mapToInt(Exhibit::foot).max().orElseThrow();
    int below = some.stream().mapToInt(one -> one.picture.height() - one.foot).max().orElseThrow();
    Picture row = new Picture(width, above + below + 2 + LABELS.cell().height());
    int x = GAP;
    for (Exhibit one : some) {
      row.draw(one.picture, x + (one.width() - one.picture.width()) / 2, above - one.foot);
      row.draw(one.label, x + (one.width() - one.label.width()) / 2, above + below + 2);
      x += one.width() + GAP;
    }
    return row;
  }

  private Picture label(String text) {
    CellBuffer cells = new CellBuffer(Math.max(1, text.length()), 1);
    boolean pale = background.red() + 2 * background.green() + background.blue() > 640;
    cells.text(0, 0, text, pale ? Rgb.BLACK : Rgb.WHITE);
    return CellView.snapshot(cells, LABELS);
  }

  private static void check(long width, long height) {
    if (width * height > Picture.MAX_PIXELS) {
      throw new IllegalArgumentException(
          "The sheet would have more than the limit of "
              + Picture.MAX_PIXELS
              + " pixels. Choose less art or a smaller scale.");
    }
  }
}
