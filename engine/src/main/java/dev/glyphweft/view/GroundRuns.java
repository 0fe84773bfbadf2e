package dev.glyphweft.view;

import dev.glyphweft.art.GlyphZoom;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.ground.GroundBlock;
import dev.glyphweft.ground.WorldRenderer;
import dev.glyphweft.math.Size;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Paints part of a row with the ground along a straight line, a cached block at a time. */
final class GroundRuns {
  /** The plain blocks that one frame paints for far ground. One with a border costs them all. */
  static final int BLOCKS_A_FRAME = 3;

  /** Positions inside a block are in cells, with this many bits of fraction. */
  private static final int FRACTION = 20;

  private static final int BLOCK_BITS = FRACTION + GroundBlock.SHIFT;
  private static final int IN_BLOCK = (1 << BLOCK_BITS) - 1;

  /** Ground that is drawn smaller than this may wait a few frames for its borders. */
  private static final double PATIENT_SCALE = 0.9;

  /** How many more blocks may be painted in this frame for ground that could wait. */
  int budget;

  private final WorldRenderer ground;
  private final TileLooks looks;
  private final boolean turned;
  private @Nullable BlockDigest[] digests = new BlockDigest[1024];
  private int stepU;
  private int stepV;
  private int level;
  private int shift;
  private boolean patient;
  private boolean tonesOnly;

  GroundRuns(WorldRenderer ground, TileLooks looks, boolean turned) {
    this.ground = ground;
    this.looks = looks;
    this.turned = turned;
  }

  /** Sets how many world cells lie between columns and between rows, and the step along a row. */
  void aim(double across, double down, double stepX, double stepY) {
    stepU = (int) Math.round(Math.clamp(stepX, -1000, 1000) * (1 << FRACTION));
    stepV = (int) Math.round(Math.clamp(stepY, -1000, 1000) * (1 << FRACTION));
    shift = Math.clamp(Math.getExponent(across * down) >> 1, 0, GroundBlock.SHIFT);
    level = turned ? Brush.turnedLevel(across) : GlyphZoom.level(across, down);
    patient = across * PATIENT_SCALE > 1;
    // One glyph repeated along a row would make a pattern.
    tonesOnly = (1 << shift) > 1.7 * across;
  }

  /** Paints cells from index {@code at}, the first of which shows a position in world cells. */
  void paint(Frame frame, int at, int end, double cellX, double cellY) {
    long u = (long) Math.floor(cellX * (1 << FRACTION));
    long v = (long) Math.floor(cellY * (1 << FRACTION));
    while (at < end) {
      int x = (int) (u >> FRACTION);
      int y = (int) (v >> FRACTION);
      int inU = (int) u & IN_BLOCK;
      int inV = (int) v & IN_BLOCK;
      int count = Math.min(end - at, Math.min(stepsInBlock(inU, stepU), stepsInBlock(inV, stepV)));
      GroundBlock block = ground.paintedBlockAt(x, y);
      if (block == null && (budget > 0 || !patient)) {
        block = ground.blockAt(x, y);
        budget -= digest(block, x, y).onlyTile == BlockDigest.MIXED ? BLOCKS_A_FRAME : 1;
      }
      if (block == null) {
        paintUnbordered(frame, at, at + count, x, y);
      } else {
        paintBlock(frame, at, at + count, block, digest(block, x, y), inU, inV);
      }
      at += count;
      u += (long) count * stepU;
      v += (long) count * stepV;
    }
  }

  /** Returns how many steps, the first included, stay in the block. */
  private static int stepsInBlock(int position, int step) {
    if (step == 0) {
      return Integer.MAX_VALUE;
    }
    return (step > 0 ? (IN_BLOCK - position) / step : position / -step) + 1;
  }

  private BlockDigest digest(GroundBlock block, int cellX, int cellY) {
    if (block.number() >= digests.length) {
      digests = Arrays.copyOf(digests, 2 * block.number());
    }
    BlockDigest digest = digests[block.number()];
    if (digest == null) {
      digest = new BlockDigest();
      digests[block.number()] = digest;
    }
    digest.refresh(block, cellX, cellY, looks.zoom);
    return digest;
  }

  private void paintBlock(
      Frame frame, int from, int to, GroundBlock block, BlockDigest digest, int u, int v) {
    if (shift == 0) {
      paintNear(frame.cells, from, to, block.cells(), u, v);
    } else if (tonesOnly) {
      paintTones(frame.cells, from, to, digest, u, v);
    } else {
      paintFar(frame.cells, from, to, digest, u, v);
    }
    if (digest.onlyTile != BlockDigest.MIXED) {
      record(frame, from, to, digest.onlyTile);
      return;
    }
    byte[] flags = frame.cells.flags();
    for (int at = from; at < to; at++, u += stepU, v += stepV) {
      int cell =
          shift == 0 ? square(u, v) : digest.choices[BlockDigest.start(shift) + square(u, v)];
      char tile = block.tiles()[cell];
      flags[at] = block.cells().flags()[cell];
      frame.tiles[at] = tile;
      frame.surfaces[at] = looks.surfaces[tile];
    }
  }

  private int square(int u, int v) {
    return (v >> FRACTION + shift) << GroundBlock.SHIFT - shift | u >> FRACTION + shift;
  }

  private void paintNear(CellBuffer target, int from, int to, CellBuffer source, int u, int v) {
    GlyphZoom zoom = looks.zoom;
    for (int at = from; at < to; at++, u += stepU, v += stepV) {
      int cell = (v >> FRACTION) << GroundBlock.SHIFT | u >> FRACTION;
      int x = u >> FRACTION - GlyphZoom.PHASE_BITS;
      int y = v >> FRACTION - GlyphZoom.PHASE_BITS;
      char glyph = source.glyphs()[cell];
      int part = level == 0 ? glyph : zoom.part(level, x, y, glyph);
      int ink = source.foregrounds()[cell];
      int paper = source.backgrounds()[cell];
      int swap = (ink ^ paper) & -(part >> 16);
      target.glyphs()[at] = (char) part;
      target.foregrounds()[at] = ink ^ swap;
      target.backgrounds()[at] = paper ^ swap;
    }
  }

  private void paintFar(CellBuffer target, int from, int to, BlockDigest digest, int u, int v) {
    int start = BlockDigest.start(shift);
    for (int at = from; at < to; at++, u += stepU, v += stepV) {
      int square = start + square(u, v);
      target.glyphs()[at] = digest.glyphs[square];
      target.foregrounds()[at] = (int) (digest.colours[square] >> 32);
      target.backgrounds()[at] = (int) digest.colours[square];
    }
  }

  private void paintTones(CellBuffer target, int from, int to, BlockDigest digest, int u, int v) {
    int start = BlockDigest.start(shift);
    for (int at = from; at < to; at++, u += stepU, v += stepV) {
      int tone = digest.tones[start + square(u, v)];
      target.glyphs()[at] = ' ';
      target.foregrounds()[at] = tone;
      target.backgrounds()[at] = tone;
    }
  }

  /** Stands in for a block that is not painted yet, with the colour of the tile at its edge. */
  private void paintUnbordered(Frame frame, int from, int to, int x, int y) {
    Size tile = ground.map().tileCells();
    int id = ground.map().tileId(Math.floorDiv(x, tile.width()), Math.floorDiv(y, tile.height()));
    CellBuffer texture = ground.texture(id);
    int cell = texture.index(Math.floorMod(x, texture.width()), Math.floorMod(y, texture.height()));
    int tone = BlockDigest.tone(texture, cell, looks.zoom);
    for (int at = from; at < to; at++) {
      frame.cells.setAt(at, ' ', tone, tone, (byte) 0);
    }
    record(frame, from, to, id);
  }

  private void record(Frame frame, int from, int to, int tile) {
    Arrays.fill(frame.cells.flags(), from, to, (byte) 0);
    Arrays.fill(frame.tiles, from, to, (char) tile);
    Arrays.fill(frame.surfaces, from, to, looks.surfaces[tile]);
  }
}
