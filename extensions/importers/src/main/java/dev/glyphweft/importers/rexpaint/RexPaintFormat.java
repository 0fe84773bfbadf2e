package dev.glyphweft.importers.rexpaint;

import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.asset.ImportFiles;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.math.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** REXPaint's {@code .xp} files, layer by layer. */
public final class RexPaintFormat implements AssetFormat<RexPaintImage> {
  /** Makes the format, as the asset store does. */
  public RexPaintFormat() {}

  @Override
  public String kind() {
    return "REXPaint image";
  }

  @Override
  public Class<RexPaintImage> type() {
    return RexPaintImage.class;
  }

  @Override
  public List<String> extensions() {
    return List.of("xp");
  }

  @Override
  public RexPaintImage read(AssetFile file) {
    return RexPaintReader.read(file.path(), file.bytes());
  }

  @Override
  public JsonObject describe(RexPaintImage image) {
    return new JsonObject()
        .put("width", image.layers().getFirst().width())
        .put("height", image.layers().getFirst().height())
        .put("layers", image.layers().size())
        .put("frames", 1);
  }

  /** The same files with their layers merged, as art. */
  public static final class Art implements AssetFormat<GlyphArt> {
    /** Makes the format, as the asset store does. */
    public Art() {}

    @Override
    public String kind() {
      return "REXPaint image as art";
    }

    @Override
    public Class<GlyphArt> type() {
      return GlyphArt.class;
    }

    @Override
    public List<String> extensions() {
      return List.of("xp");
    }

    @Override
    public boolean isPrimary() {
      return false;
    }

    @Override
    public GlyphArt read(AssetFile file) {
      // The smallest cells give letters up to edge pieces, so this art is for the text font there.
      CellFont world = file.store().font();
      CellFont font =
          world.cell().fitsIn(CellFont.ART_CELL) ? CellFont.builtIn(CellFont.TEXT_CELL) : world;
      List<Point> pivots = new ArrayList<>(List.of(Point.ZERO));
      Map<String, Point> sockets = new TreeMap<>();
      ImportFiles.read(
          file,
          ImportFiles.Kind.REXPAINT,
          (_, fields) -> {
            pivots.add(readCell(fields.get("pivot"), pivots.getLast()));
            fields
                .get("sockets")
                .entries()
                .forEach((name, cell) -> sockets.put(name, readCell(cell, Point.ZERO)));
          });
      return new GlyphArt(file.read(RexPaintImage.class).merged(), font)
          .withPivot(pivots.getLast())
          .withSockets(sockets);
    }

    @Override
    public JsonObject describe(GlyphArt art) {
      return new ArtFormat().describe(art);
    }

    private static Point readCell(JsonValue value, Point fallback) {
      return value.point(-GlyphArt.MAX_SIDE, GlyphArt.MAX_SIDE, fallback);
    }
  }
}
