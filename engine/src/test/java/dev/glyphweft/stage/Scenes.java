package dev.glyphweft.stage;

import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.content.Assets;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.world.ObjectType;
import dev.glyphweft.world.TileMap;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Small worlds in flat colours, whose pictures a test can read. Tiles are 48 pixels each way. */
final class Scenes {
  static final Size WINDOW = new Size(640, 360);
  static final int GRASS = 0xFF208020;
  static final int ROOF = 0xFFC02020;
  static final int FACE = 0xFFC0C080;
  static final int CEILING = 0xFF404060;
  static final int POST = 0xFFFF00A0;
  static final int HERO = 0xFF2040FF;
  static final int HILLS = 0xFF00C0C0;

  final Assets assets;
  private final Path folder;

  Scenes(Path folder) throws IOException {
    this.folder = folder;
    assets = new Assets(List.of(folder));
    for (Map.Entry<String, Integer> texture :
        Map.of("grass", GRASS, "roof", ROOF, "face", FACE, "ceiling", CEILING).entrySet()) {
      save(texture.getKey(), block(8, 6, texture.getValue()));
    }
    save("post", block(7, 15, POST));
    save("hero", block(7, 21, HERO));
    CellBuffer speckles = new CellBuffer(40, 30);
    Random random = new Random(1);
    for (int i = 0; i < 1200; i++) {
      speckles.setAt(i, ' ', 0, random.nextInt() | 0xFF000000, (byte) 0);
    }
    save("speckles", new GlyphArt(speckles, assets.font()));
    save("hills", block(50, 10, HILLS));
  }

  /** Returns art of one colour that stands on its bottom row. */
  GlyphArt block(int columns, int rows, int colour) {
    CellBuffer cells = new CellBuffer(columns, rows);
    cells.clear(new Rgb(colour));
    return new GlyphArt(cells, assets.font()).withPivot(new Point(columns / 2, rows));
  }

  void save(String name, GlyphArt art) throws IOException {
    ArtFormat.save(art, folder.resolve(name + ".gwart"));
  }

  static WorldDefinition.Builder parts(String ground) {
    TileType wall = TileType.of("wall", "roof.gwart").withFace("face.gwart").withSquare(true);
    return WorldDefinition.builder()
        .tileCells(16, 12)
        .tile(TileType.of("grass", ground + ".gwart"))
        .tile(wall.withHeight(240))
        .tile(
            TileType.of("low", "roof.gwart").withFace("face.gwart").withSquare(true).withHeight(40))
        .tile(TileType.of("hall", "grass.gwart").withCeiling("ceiling.gwart"))
        .objectType(ObjectType.of("post", "post.gwart"));
  }

  /** Returns a world whose map has its top left at a tile. */
  static WorldMap drawn(String rows, int tileX, int tileY) {
    TileMap map =
        TileMap.of(rows)
            .tile('.', "grass")
            .tile('#', "wall")
            .tile('-', "low")
            .tile('_', "hall")
            .object('P', "grass", "post")
            .spawn('@', "grass", "hero");
    return new WorldMap(parts("grass").map(map, tileX, tileY).build());
  }

  WorldStage stage(ViewKind kind, WorldMap map) {
    return WorldStage.offscreen(kind, map, assets, WINDOW);
  }

  static long count(Picture picture, int colour) {
    return Arrays.stream(picture.pixels()).filter(pixel -> pixel == colour).count();
  }

  /** Returns the least rectangle that holds every pixel of a colour, or null. */
  static Rect find(Picture picture, int colour) {
    IntSummaryStatistics across = new IntSummaryStatistics();
    IntSummaryStatistics down = new IntSummaryStatistics();
    for (int i = 0; i < picture.pixels().length; i++) {
      if (picture.pixels()[i] == colour) {
        across.accept(i % picture.width());
        down.accept(i / picture.width());
      }
    }
    return across.getCount() == 0
        ? null
        : new Rect(
            across.getMin(),
            down.getMin(),
            across.getMax() - across.getMin() + 1,
            down.getMax() - down.getMin() + 1);
  }
}
