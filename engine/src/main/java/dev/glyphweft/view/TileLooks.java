package dev.glyphweft.view;

import dev.glyphweft.art.GlyphZoom;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.ground.WorldRenderer;
import dev.glyphweft.world.TileType;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the views need of each tile type, by id, as it was at one version of the art. */
final class TileLooks {
  final long version;
  final GlyphZoom zoom;
  final float[] heights;

  /** What the record says of ground of each type. */
  final byte[] surfaces;

  final boolean[] roofed;
  final double tallest;
  final boolean anyRoofed;
  private final WorldRenderer ground;
  private final CellFont font;
  private final IdentityHashMap<CellBuffer, Texture> textures = new IdentityHashMap<>();
  private final @Nullable Texture[] known;

  TileLooks(WorldRenderer ground, CellFont font, boolean perspective) {
    this.ground = ground;
    this.font = font;
    version = ground.artVersion();
    zoom = GlyphZoom.of(font);
    List<TileType> types = ground.map().tileTypes();
    heights = new float[types.size()];
    surfaces = new byte[types.size()];
    roofed = new boolean[types.size()];
    known = new Texture[3 * types.size()];
    for (int id = 0; id < heights.length; id++) {
      TileType type = types.get(id);
      heights[id] = type.open() ? 0 : (float) type.height();
      roofed[id] = type.ceiling() != null;
      surfaces[id] = (byte) (kind(type) | (roofed[id] ? CellRecord.COVERED : 0));
      // Made now, so that the first sight of a wall costs no more than the second.
      if (perspective && heights[id] > 0) {
        top(id);
        face(id);
      }
      if (perspective && roofed[id]) {
        ceiling(id);
      }
    }
    tallest = types.stream().mapToDouble(TileType::height).max().orElse(0);
    anyRoofed = types.stream().anyMatch(type -> type.ceiling() != null);
  }

  Texture top(int id) {
    Texture texture = known[3 * id];
    return texture == null ? make(3 * id, ground.texture(id)) : texture;
  }

  Texture face(int id) {
    Texture texture = known[3 * id + 1];
    return texture == null ? make(3 * id + 1, ground.face(id)) : texture;
  }

  Texture ceiling(int id) {
    Texture texture = known[3 * id + 2];
    return texture == null ? make(3 * id + 2, Objects.requireNonNull(ground.ceiling(id))) : texture;
  }

  private Texture make(int slot, CellBuffer cells) {
    Texture texture = textures.computeIfAbsent(cells, _ -> new Texture(cells, font));
    known[slot] = texture;
    return texture;
  }

  private static byte kind(TileType type) {
    if (type.open() || type.height() > 0) {
      return type.open() ? CellRecord.SKY : CellRecord.TOP;
    }
    return switch (type.surface()) {
      case "water" -> CellRecord.WATER;
      case "lava" -> CellRecord.LAVA;
      default -> CellRecord.GROUND;
    };
  }
}
