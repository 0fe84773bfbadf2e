package dev.glyphweft.view;

import dev.glyphweft.art.GlyphZoom;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.ground.GroundBlock;
import dev.glyphweft.ground.WorldRenderer;
import dev.glyphweft.math.Size;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Paints runs of a row with what lies level, in perspective: the ground, roofs and ceilings. */
final class LevelPainter {
  private static final double ONE = 0x1p32;

  /** Ground that is drawn smaller than this may wait a few frames for its borders. */
  private static final double PATIENT_SCALE = 0.9;

  private static final int NEW_BLOCKS_A_FRAME = 2;

  private final WorldRenderer ground;
  private final TileLooks looks;
  private final PerspectiveCamera camera;
  private final Brush brush;
  private final double[] area = new double[4];
  private int budget;

  // The run being painted: its depth, its first point, the step from cell to cell, and how many
  // cells of the world lie between screen cells.
  private double depth;
  private double startX;
  private double startY;
  private double stepX;
  private double stepY;
  private double across;
  private double down;

  LevelPainter(WorldRenderer ground, TileLooks looks, PerspectiveCamera camera) {
    this.ground = ground;
    this.looks = looks;
    this.camera = camera;
    brush = new Brush(looks);
  }

  /** Starts a frame, and returns the left, top, right and bottom of the ground that it shows. */
  double[] begin(Frame frame) {
    double right = frame.left + frame.columns * frame.cellWidth;
    camera.findArea(frame.left, frame.top, right, frame.top + frame.rows * frame.cellHeight, area);
    double margin = camera.far / 4;
    boolean madeLand =
        ground
            .map()
            .prepare(area[0] - margin, area[1] - margin, area[2] + margin, area[3] + margin);
    budget = frame.fresh ? Integer.MAX_VALUE : madeLand ? 0 : NEW_BLOCKS_A_FRAME;
    return area;
  }

  /** Paints a texture that lies at a height. */
  void paint(Frame frame, int row, int from, int to, double height, int kind, int tile) {
    aim(frame, row, from, height);
    Texture texture = kind == CellRecord.TOP ? looks.top(tile) : looks.ceiling(tile);
    boolean turned = camera instanceof EyeCamera;
    double spread = Math.max(across, down / 2);
    brush.load(texture, turned ? spread : across, turned ? spread : down, turned);
    brush.mark(0, kind, tile);
    int u = texture.across(startX);
    int v = texture.down(startY);
    int stepU = texture.across(stepX);
    int stepV = texture.down(stepY);
    float shown = (float) depth;
    for (int at = row * frame.columns + from; from < to; from++, at++, u += stepU, v += stepV) {
      if (turned || frame.depths[at] > shown) {
        brush.paint(frame, at, u, v, shown);
      }
    }
  }

  /** Paints the ground, or empties the cells where the row sees none. */
  void paintGround(Frame frame, int row, int from, int to) {
    int at = row * frame.columns + from;
    int end = at + to - from;
    if (frame.groundDepths[row] == CellRecord.SKY_DEPTH) {
      frame.clear(at, end);
      return;
    }
    Arrays.fill(frame.depths, at, end, frame.groundDepths[row]);
    aim(frame, row, from, 0);
    int shift = Math.clamp(Math.getExponent(across * down) >> 1, 0, GroundBlock.SHIFT);
    int level =
        camera instanceof EyeCamera ? Brush.turnedLevel(across) : GlyphZoom.level(across, down);
    long u = (long) (startX / frame.cellWidth * ONE);
    long v = (long) (startY / frame.cellHeight * ONE);
    long stepU = (long) (stepX / frame.cellWidth * ONE);
    long stepV = (long) (stepY / frame.cellHeight * ONE);
    while (at < end) {
      int count = Math.min(end - at, Math.min(stepsInBlock(u, stepU), stepsInBlock(v, stepV)));
      GroundBlock block = blockAt((int) (u >> 32), (int) (v >> 32));
      if (block == null) {
        paintUnbordered(frame, at, count, u, v, stepU, stepV);
      } else if (shift == 0) {
        paintNear(frame, at, count, block, level, u, v, stepU, stepV);
      } else {
        paintFar(frame, at, count, block, shift, u, v, stepU, stepV);
      }
      at += count;
      u += count * stepU;
      v += count * stepV;
    }
  }

  private void aim(Frame frame, int row, int column, double height) {
    double offset = camera.offsetOfRow(frame, row);
    depth = Math.min(camera.far, camera.depthOfLevel(offset, height));
    double forward = camera.aheadAt(offset) * depth;
    double right = camera.sideways(frame, column) * depth;
    startX = camera.eyeX + forward * camera.forwardX - right * camera.forwardY;
    startY = camera.eyeY + forward * camera.forwardY + right * camera.forwardX;
    across = depth / camera.focal;
    stepX = -camera.forwardY * across * frame.cellWidth;
    stepY = camera.forwardX * across * frame.cellWidth;
    // The slope of ahead / rise, times the eye's height over the level.
    double slope = camera.aheadSlope * camera.rise - camera.ahead * camera.riseSlope;
    down = Math.abs(slope * depth / camera.riseAt(offset));
  }

  private @Nullable GroundBlock blockAt(int cellX, int cellY) {
    GroundBlock block = ground.paintedBlockAt(cellX, cellY);
    if (block == null && (budget > 0 || across * PATIENT_SCALE < 1)) {
      budget--;
      return ground.blockAt(cellX, cellY);
    }
    return block;
  }

  /** Returns how many steps, the first included, stay in one block. */
  private static int stepsInBlock(long position, long step) {
    long last = (1L << 32 + GroundBlock.SHIFT) - 1;
    long room = step > 0 ? last - (position & last) : position & last;
    return step == 0 ? Integer.MAX_VALUE : (int) Math.min(1 << 20, room / Math.abs(step) + 1);
  }

  private void paintNear(
      Frame frame,
      int first,
      int count,
      GroundBlock block,
      int level,
      long u,
      long v,
      long stepU,
      long stepV) {
    CellBuffer source = block.cells();
    CellBuffer target = frame.cells;
    GlyphZoom zoom = looks.zoom;
    for (int at = first; at < first + count; at++, u += stepU, v += stepV) {
      int x = (int) (u >> 32 - GlyphZoom.PHASE_BITS);
      int y = (int) (v >> 32 - GlyphZoom.PHASE_BITS);
      int from = GroundBlock.index(x >> GlyphZoom.PHASE_BITS, y >> GlyphZoom.PHASE_BITS);
      int part = zoom.part(level, x, y, source.glyphs()[from]);
      int ink = source.foregrounds()[from];
      int paper = source.backgrounds()[from];
      int swap = (ink ^ paper) & -(part >> 16);
      target.setAt(at, (char) part, ink ^ swap, paper ^ swap, source.flags()[from]);
      record(frame, at, block.tiles()[from]);
    }
  }

  /** Each square of 2^shift cells shows one of them, chosen by where the square is in the world. */
  private void paintFar(
      Frame frame,
      int first,
      int count,
      GroundBlock block,
      int shift,
      long u,
      long v,
      long stepU,
      long stepV) {
    CellBuffer source = block.cells();
    int mask = (1 << shift) - 1;
    // One glyph repeated along a row would be a pattern, so a wide square shows only its colour.
    boolean wide = mask + 1 > 1.7 * across;
    for (int at = first; at < first + count; at++, u += stepU, v += stepV) {
      int x = (int) (u >> 32) & ~mask;
      int y = (int) (v >> 32) & ~mask;
      int choice = (x * 0x2C1B3C6D + y * 0x297A2D39) * (x ^ y ^ 0x9E3779B1);
      int from = GroundBlock.index(x | (choice >>> 27 & mask), y | (choice >>> 22 & mask));
      copy(source, from, frame, at, wide);
      record(frame, at, block.tiles()[from]);
    }
  }

  private void paintUnbordered(
      Frame frame, int first, int count, long u, long v, long stepU, long stepV) {
    Size tile = ground.map().tileCells();
    for (int at = first; at < first + count; at++, u += stepU, v += stepV) {
      int x = (int) (u >> 32);
      int y = (int) (v >> 32);
      int id = ground.map().tileId(Math.floorDiv(x, tile.width()), Math.floorDiv(y, tile.height()));
      CellBuffer texture = ground.texture(id);
      int from =
          texture.index(Math.floorMod(x, texture.width()), Math.floorMod(y, texture.height()));
      copy(texture, from, frame, at, true);
      record(frame, at, (char) id);
    }
  }

  private void copy(CellBuffer source, int from, Frame frame, int at, boolean colourOnly) {
    char glyph = source.glyphs()[from];
    int ink = source.foregrounds()[from];
    int paper = source.backgrounds()[from];
    if (colourOnly) {
      paper = Argb.wash(paper, Argb.withAlpha(ink, looks.zoom.inkShare(glyph)));
      glyph = ' ';
    }
    frame.cells.setAt(at, glyph, ink, paper, source.flags()[from]);
  }

  private void record(Frame frame, int at, char tile) {
    frame.tiles[at] = tile;
    frame.surfaces[at] = looks.surfaces[tile];
  }
}
