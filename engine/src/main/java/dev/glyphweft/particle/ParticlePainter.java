package dev.glyphweft.particle;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Size;
import dev.glyphweft.view.Projector;

/** Puts particles into cells: small ones as a glyph, and large ones as soft puffs. */
final class ParticlePainter {
  private static final float LARGEST_GLYPH = 2;

  /** A puff at the lens would cost a whole screen of blending. */
  private static final float LARGEST_RADIUS = 96;

  private static final int UNIT = 1 << 12;

  /** Takes the outer half of a puff's area, where it fades, to 0..256. */
  private static final int FADE_SHIFT = 15;

  private final Particle particle = new Particle();
  private char[] glyphs = new char[0];
  private int[] inks = new int[0];
  private int[] papers = new int[0];
  private byte[] flags = new byte[0];
  private int columns;
  private int rows;
  private float columnsPerPixel;
  private float rowsPerPixel;
  int ambient = Rgb.WHITE.argb();

  void draw(
      Pool pool, Course[] courses, Clock clock, CellBuffer cells, Size cell, Projector projector) {
    glyphs = cells.glyphs();
    inks = cells.foregrounds();
    papers = cells.backgrounds();
    flags = cells.flags();
    columns = cells.width();
    rows = cells.height();
    columnsPerPixel = 1f / cell.width();
    rowsPerPixel = 1f / cell.height();
    for (int i = 0; i < pool.count; i++) {
      Course course = courses[pool.courses[i]];
      particle.read(pool, i, course, clock);
      if (projector.place(particle.x, particle.y)) {
        draw(course, projector);
      }
    }
  }

  private void draw(Course course, Projector projector) {
    float scale = (float) projector.scale();
    float column = ((float) projector.x() + particle.right * scale) * columnsPerPixel;
    float row = ((float) projector.y() + particle.down * scale) * rowsPerPixel;
    if (particle.size > LARGEST_GLYPH && particle.size * scale > LARGEST_GLYPH) {
      puff(course, projector, column, row, Math.min(LARGEST_RADIUS, particle.size * scale / 2));
    } else if (column >= 0 && row >= 0 && column < columns && row < rows) {
      int at = ((int) row) * columns + (int) column;
      if (!projector.isHidden(at, projector.depthAt((int) row))) {
        speck(course, at);
      }
    }
  }

  private void speck(Course course, int at) {
    int colour = particle.colour;
    // Too faint to be worth the glyph that it would replace.
    if (Argb.alpha(colour) < 24) {
      return;
    }
    int paper = papers[at];
    if (course.glows) {
      paper = papers[at] = lit(paper, at);
    }
    flags[at] = course.glows ? CellBuffer.GLOW : 0;
    glyphs[at] = particle.glyph;
    inks[at] = blend(paper, colour, course.adds);
  }

  private void puff(Course course, Projector projector, float column, float row, float radius) {
    // No narrower than a cell, or it could fall between their middles.
    float across = Math.max(0.75f, radius * columnsPerPixel);
    float down = Math.max(0.75f, radius * rowsPerPixel);
    if (column + across < 0 || row + down < 0 || column - across > columns || row - down > rows) {
      return;
    }
    int left = Math.max(0, (int) (column - across + 0.5f));
    int right = Math.min(columns, (int) (column + across + 0.5f));
    int bottom = Math.min(rows, (int) (row + down + 0.5f));
    float depth = projector.depthAt((int) row);
    boolean plain = !course.adds && !course.glows && depth == Float.NEGATIVE_INFINITY;
    int strength = Argb.alpha(particle.colour);
    // Distances from the middle, in 4096ths of the radius.
    int stepX = (int) (UNIT / across);
    int stepY = (int) (UNIT / down);
    int top = Math.max(0, (int) (row - down + 0.5f));
    int firstX = (int) ((left + 0.5f - column) * stepX);
    int dy = (int) ((top + 0.5f - row) * stepY);
    for (int y = top; y < bottom; y++, dy += stepY) {
      // Smoke is darker underneath, which is what makes it look round.
      int colour =
          course.glows
              ? particle.colour
              : Argb.wash(particle.colour, Math.max(0, dy + UNIT / 4) * 52 / UNIT << 24);
      int room = UNIT * UNIT - dy * dy;
      for (int at = y * columns + left, dx = firstX; at < y * columns + right; at++, dx += stepX) {
        int cover = Math.min(256, Math.max(0, room - dx * dx) >> FADE_SHIFT);
        int washed = Argb.withAlpha(colour, cover * strength >> 8);
        if (plain && (papers[at] >>> 24) - flags[at] == 255) {
          papers[at] = Argb.wash(papers[at], washed);
          inks[at] = Argb.wash(inks[at], washed);
        } else if (cover > 0 && !projector.isHidden(at, depth)) {
          tint(course, at, washed);
        }
      }
    }
  }

  private void tint(Course course, int at, int colour) {
    int alpha = Argb.alpha(colour);
    int ink = inks[at];
    int paper = papers[at];
    if (course.glows && alpha >= 48) {
      ink = lit(ink, at);
      paper = lit(paper, at);
      flags[at] = CellBuffer.GLOW;
    } else if (alpha >= 128 && !course.adds) {
      flags[at] = 0;
    }
    papers[at] = blend(paper, colour, course.adds);
    inks[at] = Argb.alpha(ink) == 0 ? ink : blend(ink, colour, course.adds);
  }

  /** Lighting will pass a glowing cell by, so what shows through it is darkened here. */
  private int lit(int colour, int at) {
    return ambient == -1 || (flags[at] & CellBuffer.GLOW) != 0
        ? colour
        : Argb.multiply(colour, ambient);
  }

  private static int blend(int beneath, int colour, boolean adds) {
    if (Argb.alpha(beneath) < 255) {
      // The sky is another layer, which can be covered but not added to.
      return Argb.over(colour, beneath);
    }
    return adds ? brighten(beneath, colour) : Argb.wash(beneath, colour);
  }

  /**
   * Adds a colour as strongly as its alpha. A bright one also outshines part of what is behind it,
   * or it would turn white on daylit ground. Each channel's carry becomes a mask that fills it.
   */
  private static int brighten(int behind, int colour) {
    int amount = Argb.alpha(colour) + 1;
    int peak = Math.max(Argb.red(colour), Math.max(Argb.green(colour), Argb.blue(colour)));
    int beneath = Argb.wash(behind, Math.max(0, peak - 64) * amount >> 8 << 24);
    int redBlue = (beneath & 0xFF00FF) + (((colour & 0xFF00FF) * amount >>> 8) & 0xFF00FF);
    int green = (beneath & 0xFF00) + (((colour & 0xFF00) * amount >>> 8) & 0xFF00);
    int carries = (redBlue & 0x1000100) | (green & 0x10000);
    return 0xFF000000 | (redBlue & 0xFF00FF) | (green & 0xFF00) | (carries - (carries >>> 8));
  }
}
