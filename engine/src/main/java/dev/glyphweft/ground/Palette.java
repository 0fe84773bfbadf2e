package dev.glyphweft.ground;

import dev.glyphweft.art.CellPixels;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The art of a world's tile types as they were at one moment, by id. */
final class Palette {
  private static final CellBuffer NOTHING = new CellBuffer(1, 1);

  /** Mean colours whose channels differ by less than this in all look like one ground. */
  private static final int ALIKE = 30;

  final TileType[] types;
  final CellBuffer[] textures;
  final CellBuffer[] faces;
  final @Nullable CellBuffer[] ceilings;
  final CellBuffer[][] joins;

  /** The type that lies beneath each; for most, itself. */
  final int[] bases;

  /** What each type shows when it lies lowest: its texture, or nothing for a joining one. */
  final CellBuffer[] grounds;

  /** The type that each tile of a type votes for along wandering borders. */
  final int[] votes;

  /** Whether any type is open, so that the ground is seen from the side. */
  final boolean hasSky;

  private final boolean[] edged;
  private final int[] surfaces;
  private final int[] tones;
  private final AssetStore assets;
  private final Map<String, GlyphArt> arts = new LinkedHashMap<>();
  private final Map<String, CellBuffer> cells = new HashMap<>();

  Palette(WorldMap map, AssetStore assets) {
    this.assets = assets;
    types = map.tileTypes().toArray(TileType[]::new);
    hasSky = Arrays.stream(types).anyMatch(TileType::open);
    textures = new CellBuffer[types.length];
    faces = new CellBuffer[types.length];
    ceilings = new CellBuffer[types.length];
    joins = new CellBuffer[types.length][];
    bases = new int[types.length];
    String fill = map.definition().generator().fill();
    for (int id = 0; id < types.length; id++) {
      TileType type = types[id];
      boolean joining = !type.joins().isEmpty() && type.texture() != null;
      joins[id] =
          IntStream.range(0, joining ? 16 : 0)
              .mapToObj(sides -> load(type.joinTexture(sides)))
              .toArray(CellBuffer[]::new);
      textures[id] = joining ? joins[id][15] : load(type.open() ? null : type.texture());
      faces[id] = Objects.equals(type.face(), type.texture()) ? textures[id] : load(type.face());
      ceilings[id] = type.ceiling() == null ? null : load(type.ceiling());
      String under = type.under() == null && joining ? fill : type.under();
      bases[id] = under == null ? id : under.isEmpty() ? 0 : map.tileId(under);
    }
    grounds = new CellBuffer[types.length];
    Arrays.setAll(grounds, id -> joins[id].length > 0 ? NOTHING : textures[id]);
    votes =
        Arrays.stream(bases)
            .map(base -> types[base].square() ? TileWindow.NO_VOTE : base)
            .toArray();
    CellPixels pixels = new CellPixels(assets.font());
    tones = Arrays.stream(grounds).mapToInt(texture -> tone(texture, pixels)).toArray();
    edged = new boolean[types.length];
    surfaces = new int[types.length];
    Map<String, Integer> firstOfSurface = new HashMap<>();
    for (int id = 0; id < types.length; id++) {
      edged[id] = types[id].edge().alpha() > 0;
      Integer first =
          types[id].surface().isEmpty()
              ? null
              : firstOfSurface.putIfAbsent(types[id].surface(), id);
      surfaces[id] = first == null ? id : first;
    }
  }

  /** Returns whether a type is drawn over the ground rather than as part of it. */
  boolean isOverlay(int id) {
    return bases[id] != id || joins[id].length > 0;
  }

  boolean isOneSurface(int one, int other) {
    return surfaces[one] == surfaces[other];
  }

  /** Returns whether two types meet with no step between them, as grass and a meadow do. */
  boolean isLevel(int one, int other) {
    int first = tones[one];
    int second = tones[other];
    int apart =
        Math.abs(Argb.red(first) - Argb.red(second))
            + Math.abs(Argb.green(first) - Argb.green(second))
            + Math.abs(Argb.blue(first) - Argb.blue(second))
            + Math.abs(Argb.alpha(first) - Argb.alpha(second));
    return apart < ALIKE || isOneSurface(one, other);
  }

  /** Returns the width in pixels of a type's band where it meets another. */
  float band(int id, int other) {
    return edged[id] && !isOneSurface(id, other) ? (float) types[id].edgeWidth() : 0;
  }

  /**
   * Open tiles lie lowest, then those with an edge; among the rest, the first listed is highest.
   */
  boolean isHigher(int one, int other) {
    if (types[one].open() != types[other].open()) {
      return types[other].open();
    }
    return edged[one] == edged[other] ? one < other : edged[other];
  }

  /** Returns whether any of the art has been reloaded since. */
  boolean isStale() {
    return arts.entrySet().stream()
        .anyMatch(entry -> !entry.getValue().equals(art(entry.getKey())));
  }

  /** Returns where a world cell is in a texture that repeats from the origin. */
  static int wrap(CellBuffer texture, int cellX, int cellY) {
    return Math.floorMod(cellY, texture.height()) * texture.width()
        + Math.floorMod(cellX, texture.width());
  }

  /** Returns the mean colour of a few hundred cells spread over a texture. */
  private static int tone(CellBuffer texture, CellPixels pixels) {
    int[] sums = new int[4];
    int count = 0;
    for (int i = 0; i < texture.glyphs().length; i += texture.glyphs().length / 256 | 1) {
      for (int pixel : pixels.paint(texture, i)) {
        sums[0] += Argb.red(pixel);
        sums[1] += Argb.green(pixel);
        sums[2] += Argb.blue(pixel);
        sums[3] += Argb.alpha(pixel);
        count++;
      }
    }
    return Argb.pack(sums[0] / count, sums[1] / count, sums[2] / count, sums[3] / count);
  }

  private CellBuffer load(@Nullable String path) {
    if (path == null) {
      return NOTHING;
    }
    CellBuffer found =
        cells.computeIfAbsent(path, _ -> arts.computeIfAbsent(path, this::art).cells());
    return found.glyphs().length == 0 ? NOTHING : found;
  }

  private GlyphArt art(String path) {
    return assets.get(path, GlyphArt.class, GlyphArt.placeholderFor(assets.font()));
  }
}
