package dev.glyphweft.ground;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.random.Noise;
import dev.glyphweft.random.Pcg64;
import dev.glyphweft.raster.CellView;
import dev.glyphweft.world.Generator;
import dev.glyphweft.world.TileMap;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorldRendererTest {
  private static final Rgb GREEN = Rgb.hex(0x40A040);
  private static final Rgb BLUE = Rgb.hex(0x2040C0);
  private static final Rgb SAND = Rgb.hex(0xE0D090);

  @TempDir Path folder;
  private AssetStore assets;

  @BeforeEach
  void makeTextures() throws IOException {
    plain("grass", GREEN);
    plain("water", BLUE);
    for (int sides = 0; sides < 16; sides++) {
      Picture shape = new Picture(24, 24);
      Picture middle = new Picture(6, 8);
      middle.fill(Rgb.of(200, sides, 0));
      shape.draw(middle, 9, 8);
      shape.savePng(folder.resolve("road_j" + sides + ".png"));
    }
    Picture speckled = new Picture(21, 20);
    Arrays.setAll(speckled.pixels(), i -> (int) Noise.hash(1, i, 0) | 0xFF000000);
    speckled.savePng(folder.resolve("rock.png"));
    assets = new AssetStore(List.of(folder));
  }

  @Test
  void oneTypeRepeatsItsPictureWithoutSeams() {
    WorldRenderer ground =
        new WorldRenderer(
            new WorldMap(WorldDefinition.builder().tile(TileType.of("rock", "rock.png")).build()),
            assets);
    CellBuffer expected = new CellBuffer(98, 70);
    for (int i = 0; i < 14 * 14; i++) {
      expected.paste(assets.load("rock.png", GlyphArt.class).cells(), i % 14 * 7, i / 14 * 5);
    }
    assertThat(draw(ground, -49, -35, 98, 70).sameCells(expected)).isTrue();
  }

  @Test
  void aStripOfTurfDoesNotRepeatWhereItsBorderWanders() throws IOException {
    Picture turf = new Picture(24, 24);
    Arrays.setAll(turf.pixels(), i -> (i < 24 * 12 ? GREEN : BLUE).argb());
    turf.savePng(folder.resolve("turf.png"));
    plain("earth", SAND);
    WorldMap map =
        new WorldMap(
            WorldDefinition.builder()
                .tile(TileType.named("sky").withOpen(true))
                .tile(TileType.of("turf", "turf.png"))
                .tile(TileType.of("earth", "earth.png"))
                .generator(
                    Generator.of(0, "sky")
                        .withTerrain("turf", "y", 1, 1)
                        .withTerrain("earth", "y", 2, 9))
                .build());
    Picture side =
        CellView.snapshot(draw(new WorldRenderer(map, assets), 0, 0, 400, 18), assets.font());
    for (int i = 0; i < side.pixels().length; i++) {
      int red = Argb.red(side.pixels()[i]);
      int green = Argb.green(side.pixels()[i]);
      int blue = Argb.blue(side.pixels()[i]);
      boolean wrong = i / side.width() < 32 ? blue > green + 20 : green > Math.max(red, blue) + 40;
      assertThat(wrong && i / side.width() / 8 != 4).as("pixel %d", i).isFalse();
    }
  }

  @Test
  void aCellIsTheSameHoweverItIsReached() {
    Pcg64 random = new Pcg64(1);
    for (int origin : new int[] {-70, 333_333_333, -333_333_333}) {
      CellBuffer whole = draw(wilds(), origin, origin, 200, 150);
      assertThat(IntStream.of(whole.backgrounds()).anyMatch(colour -> colour == SAND.argb()))
          .isTrue();
      WorldRenderer other = wilds();
      other.map().setChunkLimit(4);
      List<Integer> order = new ArrayList<>(IntStream.range(0, 200 * 150).boxed().toList());
      random.shuffle(order);
      CellBuffer pieced = new CellBuffer(200, 150);
      order.forEach(i -> other.copyCell(origin + i % 200, origin + i / 200, pieced, i));
      assertThat(pieced.sameCells(whole)).isTrue();
    }
  }

  @Test
  void changedTilesAreDrawnAsIfTheyHadAlwaysBeenSo() {
    Pcg64 random = new Pcg64(2);
    WorldRenderer ground = wilds();
    for (int change = 0; change < 60; change++) {
      ground
          .map()
          .setTile(
              random.nextInt(-8, 8),
              random.nextInt(-8, 8),
              random.pick(ground.map().tileTypes()).name());
      assertThat(
              draw(ground, -64, -48, 128, 96)
                  .sameCells(draw(new WorldRenderer(ground.map(), assets), -64, -48, 128, 96)))
          .isTrue();
    }
  }

  @Test
  void runningPaintsOnlyALittleEachFrameAndStandingNothing() {
    WorldRenderer ground = wilds();
    CellBuffer screen = new CellBuffer(641, 271);
    for (int frame = 0; frame < 100; frame++) {
      ground.drawGround(screen, 0, 0);
    }
    long before = ground.blocksPainted();
    ground.drawGround(screen, 0, 0);
    assertThat(ground.blocksPainted()).isEqualTo(before);
    for (int frame = 0; frame < 300; frame++) {
      before = ground.blocksPainted();
      ground.drawGround(screen, 0, frame / 2);
      assertThat(ground.blocksPainted() - before).isLessThanOrEqualTo(12);
    }
  }

  @Test
  void aStaircasePondComesOutRoundWithABandButNoneWhereWatersMeet() {
    WorldRenderer ground = drawn(" ~~~~\n~~~===\n~~~===\n~~~===\n~~~===\n ~~~~\n\n\n ~\n");
    CellBuffer cells = draw(ground, -8, 0, 64, 36);
    assertThat(ground.typeAt(12, 51).name()).isEqualTo("water");
    assertThat(
            IntStream.range(0, 36)
                .map(y ->
                    IntStream.range(-8, 24)
                        .filter(x -> ground.typeAt(x, y).surface().isEmpty())
                        .max()
                        .orElse(-9))
                .distinct()
                .count())
        .isGreaterThan(7);
    assertThat(IntStream.range(0, 16).mapToObj(x -> cells.background(x, 18))).contains(GREEN, SAND);
    assertThat(IntStream.range(24, 40).mapToObj(x -> cells.background(x, 18))).containsOnly(BLUE);
    assertThat(ground.blockAt(24, 18).edges()[GroundBlock.index(24, 18)])
        .isEqualTo((byte) GroundBlock.FAR);
  }

  @Test
  void wallsKeepToTheGridAndRoadsJoin() {
    WorldRenderer ground = drawn(" r\nrrr#\n r ~\n");
    CellBuffer cells = draw(ground, 0, 0, 48, 24);
    for (int i = 0; i < 48 * 24; i++) {
      assertThat(ground.typeAt(i % 48, i / 48).name().equals("wall"))
          .isEqualTo(i % 48 / 8 == 3 && i / 48 / 6 == 1);
    }
    assertThat(
            Stream.of(
                    new Point(1, 0),
                    new Point(0, 1),
                    new Point(1, 1),
                    new Point(2, 1),
                    new Point(1, 2))
                .map(tile -> cells.background(tile.x() * 8 + 4, tile.y() * 6 + 3).green()))
        .containsExactly(4, 2, 15, 10, 1);
    assertThat(cells.background(8, 0)).isEqualTo(GREEN);
  }

  @Test
  void openTilesAreClearAndAReloadedTextureShows() throws IOException {
    WorldRenderer ground = drawn("___\n___\n___\n");
    assertThat(draw(ground, 12, 9, 1, 1).sameCells(new CellBuffer(1, 1))).isTrue();
    assertThat(draw(ground, 60, 9, 1, 1).background(0, 0)).isEqualTo(GREEN);
    plain("grass", SAND);
    Files.setLastModifiedTime(folder.resolve("grass.png"), FileTime.fromMillis(1000));
    assets.checkForChanges();
    assertThat(draw(ground, 60, 9, 1, 1).background(0, 0)).isEqualTo(SAND);
  }

  @Test
  void tilesAndCellsMayBeAnySize() {
    for (Size cell : List.of(new Size(1, 1), new Size(6, 8))) {
      assets.setFont(CellFont.builtIn(cell));
      for (int side : new int[] {1, 5, 16, 100}) {
        WorldDefinition world =
            types()
                .tileCells(side, side)
                .map(TileMap.of("~~~\n~~~r\n~~~").tile('~', "water").tile('r', "road"), -1, -1)
                .build();
        WorldRenderer ground = new WorldRenderer(new WorldMap(world, cell, 0), assets);
        draw(ground, -2 * side, -2 * side, 5 * side, 5 * side);
        assertThat(ground.typeAt(side / 2, side / 2).name()).isEqualTo("water");
        assertThat(ground.typeAt(-2 * side, -2 * side).name()).isEqualTo("grass");
      }
    }
  }

  private static WorldDefinition.Builder types() {
    return WorldDefinition.builder()
        .tile(TileType.of("grass", "grass.png"))
        .tile(TileType.of("rock", "rock.png"))
        .tile(TileType.of("water", "water.png").withEdge(SAND).withSurface("water"))
        .tile(TileType.of("river", "water.png").withEdge(SAND).withSurface("water"))
        .tile(TileType.of("wall", "rock.png").withHeight(48).withEdge(BLUE))
        .tile(TileType.of("road", "road.png").joining("wall"))
        .tile(TileType.named("sky").withOpen(true));
  }

  private WorldRenderer wilds() {
    Generator land =
        Generator.of(3, "grass")
            .withLayer("height", 7, 2)
            .withTerrain("water", "height", 0, 0.3)
            .withTerrain("rock", "height", 0.8, 1);
    return new WorldRenderer(new WorldMap(types().generator(land).build()), assets);
  }

  private WorldRenderer drawn(String rows) {
    TileMap map =
        TileMap.of(rows)
            .tile('~', "water")
            .tile('=', "river")
            .tile('#', "wall")
            .tile('r', "road")
            .tile('_', "sky");
    return new WorldRenderer(new WorldMap(types().map(map, 0, 0).build()), assets);
  }

  private static CellBuffer draw(WorldRenderer ground, int x, int y, int width, int height) {
    CellBuffer cells = new CellBuffer(width, height);
    ground.drawGround(cells, x, y);
    return cells;
  }

  private void plain(String name, Rgb colour) throws IOException {
    Picture picture = new Picture(24, 24);
    picture.fill(colour);
    picture.savePng(folder.resolve(name + ".png"));
  }
}
