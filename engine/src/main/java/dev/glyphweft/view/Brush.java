package dev.glyphweft.view;

import dev.glyphweft.art.GlyphZoom;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;

/** Paints single cells of a surface from its texture, at one size and in one light. */
final class Brush {
  /** What is laid on walls that face east or west, and north, so that corners can be seen. */
  static final int SIDE_SHADE = 0x48141828;

  static final int BACK_SHADE = 0x28141828;

  /**
   * For 1, 2 and 3 overlapping cells to each: where in a cell, in eighths, each eighth of the
   * stretch that it stands for lies. There is a hex digit for each, the first on the right.
   */
  private static final int[] PHASES = {0x76543210, 0x55443322, 0x54443332};

  private final GlyphZoom zoom;
  private CellBuffer source;
  private int level;
  private int phasesAcross;
  private int phasesDown;
  private int shade;
  private byte surface;
  private char tile;

  Brush(TileLooks looks) {
    zoom = looks.zoom;
    source = new CellBuffer(0, 0);
  }

  /**
   * Takes up a texture for screen cells that are so many of its cells apart.
   *
   * @param turned whether the texture is not upright on the screen
   */
  void load(Texture texture, double across, double down, boolean turned) {
    source = texture.level(across, down);
    phasesAcross = PHASES[texture.placesAcross - 1];
    phasesDown = PHASES[texture.placesDown - 1];
    CellBuffer whole = texture.level(0, 0);
    double stepX = across * source.width() / whole.width();
    double stepY = down * source.height() / whole.height();
    level = turned ? turnedLevel(stepX) : GlyphZoom.level(stepX, stepY);
  }

  /**
   * A part of a glyph cannot be turned, so a turned surface shows single pixels, or whole cells.
   */
  static int turnedLevel(double across) {
    return across < 0.8 ? GlyphZoom.level(0, 0) : 0;
  }

  /** Takes up a texture so skewed that each cell shows only its colour there, blurred to suit. */
  void loadPixels(Texture texture, double across, double down) {
    load(texture, 2.5 * across, 2.5 * down, true);
    level = GlyphZoom.level(0, 0);
  }

  void mark(int shadeColour, int kind, int tileId) {
    shade = shadeColour;
    surface = (byte) kind;
    tile = (char) tileId;
  }

  /** Paints a cell from a place in the texture, given as {@link Texture#across} gives it. */
  void paint(Frame frame, int at, int u, int v, float depth) {
    int x = (u >>> 16) * source.width() >>> 16 - GlyphZoom.PHASE_BITS;
    int y = (v >>> 16) * source.height() >>> 16 - GlyphZoom.PHASE_BITS;
    int from = (y >> GlyphZoom.PHASE_BITS) * source.width() + (x >> GlyphZoom.PHASE_BITS);
    int phaseX = phasesAcross >> 4 * (x & 7);
    int phaseY = phasesDown >> 4 * (y & 7);
    int part = zoom.part(level, phaseX, phaseY, source.glyphs()[from]);
    int ink = source.foregrounds()[from];
    int paper = source.backgrounds()[from];
    if (shade != 0) {
      ink = Argb.wash(ink, shade);
      paper = Argb.wash(paper, shade);
    }
    int swap = (ink ^ paper) & -(part >> 16);
    frame.cells.setAt(at, (char) part, ink ^ swap, paper ^ swap, source.flags()[from]);
    frame.depths[at] = depth;
    frame.surfaces[at] = surface;
    frame.tiles[at] = tile;
  }
}
