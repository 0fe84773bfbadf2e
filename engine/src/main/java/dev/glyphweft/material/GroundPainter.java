package dev.glyphweft.material;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.view.CellRecord;
import dev.glyphweft.view.WorldView;
import java.util.Arrays;

/** Paints what lies on the ground: surfaces that the world does not show, relief, and liquids. */
final class GroundPainter {
  /** Liquid is drawn where it is deeper than this many pixels. */
  private static final float BRINK = 0.62f;

  private final MaterialWorld world;
  private final WorldView view;
  private final Planes planes;
  private final Skins skins;
  private final Sweep sweep;
  private final Field depths;
  private final Field heats;
  private final Field lights;
  private final int[] covers;
  private final int[] corners;
  private final int[] foams;
  private final CellBuffer sample = new CellBuffer(1, 1);
  private final Runnable painter = this::paintRun;
  private CellBuffer cells = sample;
  private double seconds;
  private int readyRow;

  GroundPainter(MaterialWorld world, WorldView view) {
    this.world = world;
    this.view = view;
    planes = world.grid().planes;
    skins = new Skins(planes.materials, view.font());
    sweep = new Sweep(world, view);
    depths = new Field(planes);
    heats = new Field(planes);
    lights = new Field(planes);
    covers = new int[planes.ground.length];
    Arrays.fill(covers, Planes.NONE);
    corners = new int[] {0, 1, planes.stride, planes.stride + 1};
    foams =
        Arrays.stream(planes.materials).mapToInt(material -> Skins.shade(material, 1)).toArray();
  }

  /** Works out what there is to draw on a part of the grid. */
  void survey(int left, int top, int right, int bottom) {
    sweep.clear();
    for (int y = top; y < bottom; y++) {
      for (int x = left, at = planes.index(left, y); x < right; x++, at++) {
        boolean lake = world.isLake(at) && planes.spring[at] != Planes.NONE;
        boolean drawn =
            isSpill(at)
                || (lake
                    && (isSpill(at - 1)
                        || isSpill(at + 1)
                        || isSpill(at - planes.stride)
                        || isSpill(at + planes.stride)));
        boolean charred =
            planes.fire[at] > 0 && planes.fire[at] < 1200 && world.ashOf(at) != Planes.NONE;
        boolean unshown = world.bare[at] || (!lake && planes.surface[at] != world.shown[at]);
        covers[at] = charred ? world.ashOf(at) : unshown ? planes.surface[at] : Planes.NONE;
        // Even a film shows, and a deep tile does not spread right up to its neighbours' centres.
        depths.values[at] =
            drawn ? 2.3f - 3.9f / (3 + (float) planes.depth[at] / Amounts.PIXEL) : 0;
        heats.values[at] = drawn ? (float) planes.heat[at] / Amounts.HOT * depths.values[at] : 0;
        lights.values[at] = light(at);
        if (drawn || covers[at] != Planes.NONE || lights.values[at] != 0) {
          sweep.mark(x, y);
        }
      }
    }
  }

  void draw(CellBuffer target, double now) {
    cells = target;
    seconds = now;
    readyRow = -1;
    sweep.over(target, 0, painter);
  }

  private boolean isSpill(int at) {
    return planes.isWet(at)
        && (world.bare[at] || !world.isLake(at) || planes.liquid[at] != world.shown[at]);
  }

  private float relief(int at) {
    float pixels = (float) (planes.ground[at] - world.restingHeight(at)) / Amounts.PIXEL;
    return pixels == 0 ? 0 : pixels / (Math.abs(pixels) + 14);
  }

  /** Higher ground is lighter, and so is a slope that faces the upper left. */
  private float light(int at) {
    float slope =
        relief(at + 1) - relief(at - 1) + relief(at + planes.stride) - relief(at - planes.stride);
    return Math.clamp(0.4f * relief(at) + 0.5f * slope, -0.7f, 0.7f);
  }

  private void paintRun() {
    int square = sweep.square;
    int first = sweep.row * cells.width();
    boolean covered =
        (covers[square]
                & covers[square + 1]
                & covers[square + corners[2]]
                & covers[square + corners[3]])
            != Planes.NONE;
    boolean lit = lights.load(square);
    boolean wet = depths.load(square);
    int liquid = wet ? deepest(square) : 0;
    boolean molten = wet && planes.materials[liquid].isMolten();
    if (molten) {
      heats.load(square);
    }
    if (readyRow != sweep.row) {
      readyRow = sweep.row;
      sweep.line.repeat(skins.size, 0, 0);
    }
    byte[] kinds = view.record().surfaces();
    for (int column = sweep.from; column < sweep.to; column++) {
      int at = first + column;
      int kind = kinds[at] & CellRecord.KIND;
      if (kind < CellRecord.GROUND || kind > CellRecord.LAVA) {
        continue;
      }
      int along = column - sweep.from;
      float east = sweep.east + along * sweep.stepEast;
      float south = sweep.south + along * sweep.stepSouth;
      int x = (int) (sweep.pixelX + along * sweep.stepEast * sweep.tileWidth);
      int y = (int) (sweep.pixelY + along * sweep.stepSouth * sweep.tileHeight);
      float grain = Grain.at(x, y);
      if (covered) {
        int corner =
            (east + 0.45f * grain > 0.5f ? 1 : 0)
                + (south + 0.45f * Grain.at(y + 90, x) > 0.5f ? 2 : 0);
        int cover = covers[square + corners[corner]];
        if (cover != Planes.NONE) {
          sweep.line.paint(skins.ground(cover), column, cells, at);
        }
      }
      if (lit) {
        float light = lights.at(east, south) * (1 + 0.3f * grain);
        wash(
            at,
            light > 0
                ? Argb.withAlpha(0xFFF8E0, (int) (light * 170))
                : Argb.withAlpha(0x140C18, (int) (light * -220)));
      }
      if (wet) {
        float depth = depths.at(east, south);
        float past =
            depth
                + Math.min(depth, 0.6f) * (0.5f * Grain.at(x >> 1, y >> 1) + 0.25f * grain)
                - BRINK;
        if (past > 0) {
          // So that rain rings it, and neither puddles nor snow lie on it.
          kinds[at] =
              (byte)
                  ((kinds[at] & ~CellRecord.KIND) | (molten ? CellRecord.LAVA : CellRecord.WATER));
        }
        if (molten) {
          paintMolten(
              liquid,
              column,
              at,
              past,
              heats.at(east, south) / Math.max(0.01f, depth) + 0.14f * grain);
        } else {
          paintClear(liquid, column, at, past, kind == CellRecord.GROUND);
        }
      }
    }
  }

  private int deepest(int square) {
    int best = square;
    for (int corner : corners) {
      best = depths.values[square + corner] > depths.values[best] ? square + corner : best;
    }
    return planes.liquid[best];
  }

  private void paintMolten(int liquid, int column, int at, float past, float heat) {
    if (past > 0) {
      // The edge cools first.
      int look =
          Math.clamp((int) (heat * Math.min(1, 0.45f + past) * Skins.HEATS), 0, Skins.HEATS - 1);
      sweep.line.paint(skins.liquid(liquid, look, seconds), column, cells, at);
      if (past < 0.12f) {
        wash(at, 0x80180E14);
      }
    } else if (past > -0.3f) {
      wash(at, Argb.withAlpha(0x1C1008, (int) (190 + 600 * past)));
    }
  }

  private void paintClear(int liquid, int column, int at, float past, boolean onLand) {
    if (past <= 0) {
      wash(at, past > -0.22f && onLand ? 0x48101C20 : 0);
      return;
    }
    sweep.line.paint(skins.liquid(liquid, 0, seconds), column, sample, 0);
    int bed = sweep.line.tone(cells, at);
    int amount =
        Math.min(255, (int) (onLand ? Math.min(60 + 500 * past, 130 + 100 * past) : 200 * past));
    cells.setAt(
        at,
        sample.glyphs()[0],
        Argb.wash(bed, Argb.withAlpha(sample.foregrounds()[0], amount)),
        Argb.wash(bed, Argb.withAlpha(sample.backgrounds()[0], amount)),
        (byte) 0);
    if (past < 0.3f && onLand) {
      wash(at, Argb.withAlpha(foams[liquid], (int) (150 - 1000 * Math.abs(past - 0.15f))));
    }
  }

  private void wash(int at, int colour) {
    cells.foregrounds()[at] = Argb.wash(cells.foregrounds()[at], colour);
    cells.backgrounds()[at] = Argb.wash(cells.backgrounds()[at], colour);
  }
}
