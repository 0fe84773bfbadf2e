package dev.glyphweft.artkit.paint;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.random.Noise;
import dev.glyphweft.random.Pcg64;

/** A picture whose opposite edges meet, so that whatever is painted on it tiles with no seam. */
final class Canvas {
  /** Gives the colour of a pixel. */
  interface Shader {
    int colour(int x, int y);
  }

  /** Paints something at a place. */
  interface Mark {
    void paint(int x, int y);
  }

  private static final Size CELL = CellFont.ART_CELL;

  final Picture picture;
  final Pcg64 random;
  private final long seed;

  Canvas(int width, int height, long seed) {
    picture = new Picture(width, height);
    random = new Pcg64(seed);
    this.seed = seed;
  }

  int width() {
    return picture.width();
  }

  int height() {
    return picture.height();
  }

  int get(int x, int y) {
    return picture.get(Math.floorMod(x, width()), Math.floorMod(y, height()));
  }

  void set(int x, int y, int colour) {
    picture.set(Math.floorMod(x, width()), Math.floorMod(y, height()), colour);
  }

  void fill(Shader shader) {
    fill(new Rect(0, 0, width(), height()), shader);
  }

  void fill(Rect area, Shader shader) {
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        set(x, y, shader.colour(x, y));
      }
    }
  }

  void disc(Vector2 middle, double across, double down, Shader shader) {
    int left = (int) Math.floor(middle.x() - across);
    int top = (int) Math.floor(middle.y() - down);
    fill(
        new Rect(left, top, (int) (2 * across) + 2, (int) (2 * down) + 2),
        (x, y) ->
            new Vector2((x - middle.x()) / across, (y - middle.y()) / down).length() < 1
                ? shader.colour(x, y)
                : get(x, y));
  }

  /** Returns seamless noise from 0 to 1 with features of about a size. Layers are unrelated. */
  double noise(int layer, double x, double y, double across, double down) {
    int columns = (int) Math.max(1, Math.round(width() / across));
    int rows = (int) Math.max(1, Math.round(height() / down));
    return Noise.seamless(
        seed * 101 + layer, x * columns / width(), y * rows / height(), columns, rows);
  }

  /** Returns noise like {@link #noise}, bent and roughened so that its grid does not show. */
  double drifts(int layer, double x, double y, double across, double down) {
    double bentX = x + across * (noise(layer + 20, x, y, across * 0.8, down * 0.8) - 0.5) * 0.7;
    double bentY = y + down * (noise(layer + 40, x, y, across * 0.7, down * 0.9) - 0.5) * 0.7;
    return 0.68 * noise(layer, bentX, bentY, across, down)
        + 0.32 * noise(layer + 60, bentX, bentY, across * 0.43, down * 0.43);
  }

  /** Returns a number from 0 up to 1 that depends only on its arguments. */
  double white(int layer, int x, int y) {
    return Noise.white(seed, Math.floorMod(x, width()), Math.floorMod(y, height()), layer);
  }

  /**
   * Makes marks about {@code spacing} pixels apart, from the top down. Each starts on a cell's
   * corner, so that one drawn in glyphs' shapes comes through fitting unchanged.
   */
  void scatter(double spacing, Mark mark) {
    int columns = (int) Math.max(1, Math.round(width() / spacing));
    int rows = (int) Math.max(1, Math.round(height() / spacing));
    for (int row = 0; row < rows; row++) {
      double shift = random.nextDouble();
      for (int column = 0; column < columns; column++) {
        int x = (int) ((column + shift + random.nextDouble(0, 0.75)) * width() / columns);
        int y = (int) ((row + random.nextDouble(0, 0.9)) * height() / rows);
        mark.paint(x - x % CELL.width(), y - y % CELL.height());
      }
    }
  }

  /**
   * Paints a row of the art font's glyphs from a cell's corner. What lies under each is made one
   * colour, so that the cell has only two and is fitted exactly. A space leaves its cell alone.
   */
  void glyphs(int left, int top, String glyphs, int ink) {
    for (int i = 0; i < glyphs.length(); i++) {
      if (glyphs.charAt(i) != ' ') {
        int start = left + i * CELL.width();
        int paper = get(start + 1, top);
        byte[] shape = CellFont.builtIn(CELL).shape(glyphs.charAt(i));
        fill(
            new Rect(start, top, CELL.width(), CELL.height()),
            (x, y) -> shape[(y - top) * CELL.width() + x - start] == 0 ? paper : ink);
      }
    }
  }

  /** Makes a mark at the corner of every cell, from the top down. */
  void eachCell(Mark mark) {
    for (int y = 0; y < height(); y += CELL.height()) {
      for (int x = 0; x < width(); x += CELL.width()) {
        mark.paint(x, y);
      }
    }
  }

  /**
   * Stamps rows that are parted by spaces. A digit is that tone. {@code -} and {@code =} are one
   * and two tones darker than what is at the stamp's place, and {@code +} and {@code *} lighter.
   */
  void stamp(int left, int top, String rows, Tones tones) {
    int beneath = get(left + 1, top + 2);
    int x = left;
    int y = top;
    for (int i = 0; i < rows.length(); i++, x++) {
      char sign = rows.charAt(i);
      if (sign == ' ') {
        x = left - 1;
        y++;
      } else if (Character.isDigit(sign)) {
        set(x, y, tones.get(sign - '0'));
      } else if (sign != '.') {
        set(x, y, tones.shift(beneath, "=-.+*".indexOf(sign) - 2));
      }
    }
  }
}
