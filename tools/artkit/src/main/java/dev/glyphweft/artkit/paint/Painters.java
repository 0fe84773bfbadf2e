package dev.glyphweft.artkit.paint;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Rect;
import dev.glyphweft.picture.Picture;
import java.util.Objects;

/**
 * Seamless ground and liquids. Each texture spans several tiles, so that it repeats seldom, and the
 * same seed gives the same pixels on any machine.
 */
public final class Painters {
  /** The side of a tile in pixels. */
  public static final int TILE = 24;

  /** How many frames water and lava have. */
  public static final int FRAMES = 3;

  private Painters() {}

  /** Paints grass blades in patches of light and shade, 16 tiles square. */
  public static Picture grass(long seed) {
    return Meadow.grass(16 * TILE, 16 * TILE, seed).picture;
  }

  /** Paints the same seed's {@link #grass} with drifts of flowers. */
  public static Picture flowers(long seed) {
    return Meadow.flowers(16 * TILE, seed);
  }

  /** Paints dirt with pebbles, 12 tiles square. */
  public static Picture dirt(long seed) {
    return Soil.earth(square(12, seed), Soil.DIRT, 26).picture;
  }

  /** Paints pale trodden earth for paths of any shape, 12 tiles square. */
  public static Picture path(long seed) {
    return Soil.earth(square(12, seed), Soil.TRACK, 34).picture;
  }

  /** Paints a path that runs across between ragged grassy edges, 12 tiles by 2. */
  public static Picture edgedPath(long seed) {
    Canvas bare = Soil.earth(new Canvas(12 * TILE, 2 * TILE, seed), Soil.TRACK, 26);
    return Meadow.verges(bare, Soil.TRACK, seed);
  }

  /** Paints wind-rippled sand, 16 tiles square. */
  public static Picture sand(long seed) {
    return Soil.sand(square(16, seed));
  }

  /** Paints drifted snow, 12 tiles square. */
  public static Picture snow(long seed) {
    return Soil.snow(square(12, seed));
  }

  /** Paints burnt ash with glowing embers, 12 tiles square. */
  public static Drawing ash(long seed) {
    return Soil.ash(square(12, seed));
  }

  /** Paints ploughed earth, 8 tiles square. */
  public static Picture farmland(long seed) {
    return Soil.farmland(square(8, seed));
  }

  /** Paints cobbles with a little moss between them, 12 tiles square. */
  public static Picture cobbles(long seed) {
    return Paving.cobbles(square(12, seed));
  }

  /** Paints flagstones of a colour, 8 tiles square. */
  public static Picture flagstones(Rgb colour, long seed) {
    Canvas canvas = square(8, seed);
    Paving.courses(canvas, Tones.around(colour), 0, 27, 20, 16, 24, 20, 16, 20, 24, 16, 20, 16);
    return canvas.picture;
  }

  /** Paints bare, cracked rock, 8 tiles square. */
  public static Picture rock(long seed) {
    return Paving.rock(square(8, seed));
  }

  /** Paints the top row of tiles for ground seen from the side: turf over {@link #dirt}. */
  public static Picture turf(long seed) {
    Canvas earth = Soil.earth(square(12, seed), Soil.DIRT, 26);
    return Meadow.turf(earth, Soil.DIRT).crop(new Rect(0, 0, earth.width(), TILE));
  }

  /** Paints a frame of water, 14 tiles square. Its ripples drift, and its glints come and go. */
  public static Picture water(int frame, long seed) {
    return Liquids.water(square(14, seed), Liquids.WATER, Objects.checkIndex(frame, FRAMES));
  }

  /** Paints water streaked by a current that runs across, 8 tiles square. */
  public static Picture river(long seed) {
    return Liquids.river(square(8, seed));
  }

  /** Paints falling water, 6 tiles square. */
  public static Picture waterfall(long seed) {
    return Liquids.waterfall(square(6, seed));
  }

  /** Paints a frame of lava, 12 tiles square. Its cracks pulse, and all frames glow alike. */
  public static Drawing lava(int frame, long seed) {
    return Liquids.lava(square(12, seed), Objects.checkIndex(frame, FRAMES));
  }

  /** Paints three lily pads and a flower, to lay on water. */
  public static Drawing lilyPads(long seed) {
    return Afloat.lilyPads(seed);
  }

  /** Paints a rowboat that points right, with a {@code seat} socket. */
  public static Drawing rowboat(long seed) {
    return Afloat.rowboat(seed);
  }

  private static Canvas square(int tiles, long seed) {
    return new Canvas(tiles * TILE, tiles * TILE, seed);
  }
}
