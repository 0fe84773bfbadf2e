package dev.glyphweft.material;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.liquid.Shimmer;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.random.Noise;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The materials' own textures, painted from their colours and fitted to glyphs when first seen. */
final class Skins {
  /** How many looks a molten liquid has, from nearly set to fresh. */
  static final int HEATS = 8;

  private static final int COLUMNS = 64;
  private static final int ROWS = 48;

  /** How many plates of crust lie along a texture's side. */
  private static final int PLATES = 9;

  /** Cells of the size that all skins are. */
  final CellBuffer size = new CellBuffer(COLUMNS, ROWS);

  private final MaterialDef[] materials;
  private final CellFont font;
  private final int width;
  private final int height;
  private final @Nullable CellBuffer[] grounds;
  private final @Nullable Shimmer[] liquids;
  private float[] cracks = new float[0];

  Skins(MaterialDef[] materials, CellFont font) {
    this.materials = materials;
    this.font = font;
    width = COLUMNS * font.cell().width();
    height = ROWS * font.cell().height();
    grounds = new CellBuffer[materials.length];
    liquids = new Shimmer[materials.length * HEATS];
  }

  /** Returns a material's colour, from its darkest at 0 to its lightest at 1. */
  static int shade(MaterialDef material, double lightness) {
    List<Rgb> colours = material.colours();
    double place = Math.clamp(lightness, 0, 1) * (colours.size() - 1);
    int below = (int) place;
    return Argb.mix(
        colours.get(below).argb(),
        colours.get(Math.min(below + 1, colours.size() - 1)).argb(),
        (int) ((place - below) * 255));
  }

  CellBuffer ground(int id) {
    CellBuffer known = grounds[id];
    if (known == null) {
      known =
          fit(
              id,
              i ->
                  0.5
                      + 0.35 * noise(id, i, 7, 7)
                      + 0.5 * noise(id + 9, i, 48, 48)
                      + 0.3 * noise(id + 5, i, 96, 96));
      grounds[id] = known;
    }
    return known;
  }

  CellBuffer liquid(int id, int heat, double seconds) {
    Shimmer known = liquids[id * HEATS + heat];
    if (known == null) {
      known = new Shimmer(materials[id].isMolten() ? crust(id, (heat + 1.0) / HEATS) : ripples(id));
      liquids[id * HEATS + heat] = known;
    }
    return known.at(seconds);
  }

  private CellBuffer ripples(int id) {
    return fit(
        id,
        i -> {
          double crest =
              Math.abs(noise(id, i, 7, 20)) < 0.03 && noise(id + 1, i, 9, 9) > -0.08 ? 0.4 : 0;
          return 0.3 + 0.25 * noise(id + 2, i, 5, 9) + crest;
        });
  }

  private CellBuffer crust(int id, double heat) {
    if (cracks.length == 0) {
      cracks = findCracks();
    }
    double vein = 0.05 + 0.42 * heat * heat;
    CellBuffer cells =
        fit(
            id,
            i -> {
              double core = 1 - cracks[i] / vein;
              return core > 0
                  ? 0.3 + 0.1 * heat + core * (0.2 + 0.42 * heat)
                  : Math.max(0, 0.1 + 0.22 * heat + 0.1 * core) + 0.2 * noise(4, i, 48, 48);
            });
    int dull = Argb.red(shade(materials[id], 0.33));
    for (int i = 0; i < cells.flags().length; i++) {
      boolean glows =
          Argb.red(cells.backgrounds()[i]) > dull
              || (cells.glyphs()[i] != ' ' && Argb.red(cells.foregrounds()[i]) > dull);
      cells.flags()[i] = glows ? CellBuffer.GLOW : 0;
    }
    return cells;
  }

  /** Returns how far each pixel is from being as near to two plates' middles as to one. */
  private float[] findCracks() {
    double[] middles = new double[2 * PLATES * PLATES];
    Arrays.setAll(middles, i -> 0.1 + 0.8 * Noise.white(7, i, 0));
    float[] found = new float[width * height];
    for (int i = 0; i < found.length; i++) {
      double x = (double) (i % width) * PLATES / width + 0.35 * noise(5, i, 20, 20) + PLATES;
      double y =
          (double) Math.floorDiv(i, width) * PLATES / height + 0.35 * noise(6, i, 20, 20) + PLATES;
      double nearest = 9;
      double second = 9;
      for (int near = 0; near < 9; near++) {
        int plateX = (int) x + near % 3 - 1;
        int plateY = (int) y + near / 3 - 1;
        int plate = 2 * (plateY % PLATES * PLATES + plateX % PLATES);
        double east = plateX + middles[plate] - x;
        double south = plateY + middles[plate + 1] - y;
        second = Math.min(second, Math.max(nearest, east * east + south * south));
        nearest = Math.min(nearest, east * east + south * south);
      }
      found[i] = (float) (Math.sqrt(second) - Math.sqrt(nearest));
    }
    return found;
  }

  /** Returns seamless noise from -0.5 to 0.5 at a pixel, with so many features each way. */
  private double noise(long seed, int pixel, int across, int down) {
    return Noise.seamless(
            seed,
            (double) (pixel % width) * across / width,
            (double) Math.floorDiv(pixel, width) * down / height,
            across,
            down)
        - 0.5;
  }

  private CellBuffer fit(int id, IntToDoubleFunction lightness) {
    Picture picture = new Picture(width, height);
    Arrays.setAll(picture.pixels(), i -> shade(materials[id], lightness.applyAsDouble(i)));
    return GlyphFitter.of(font).fit(picture);
  }
}
