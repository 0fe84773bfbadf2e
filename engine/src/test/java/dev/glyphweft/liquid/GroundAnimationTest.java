package dev.glyphweft.liquid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.stage.Phase;
import dev.glyphweft.stage.WorldStage;
import dev.glyphweft.view.CellRecord;
import dev.glyphweft.world.WorldMap;
import dev.glyphweft.world.WorldObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GroundAnimationTest {
  private static final String WORLD =
      """
      { "tiles": {
          "grass": "grass.png",
          "water": { "texture": "blue.png", "surface": "water", "edge": "#D9C58B", "animate": { MOVES } },
          "lava": { "texture": "red.png", "surface": "lava", "animate": { "light": "#FF6000" } } },
        "objectTypes": { "post": "red.png", "boat": { "art": "red.png", "bob": 2 } },
        "objects": [THINGS],
        "generator": { "terrain": [
          { "tile": "lava", "where": { "x": [100, 103], "y": [0, 3] } },
          { "tile": "water", "where": { "x": [-30, 30], "y": [0, 30] } } ] } }
      """;

  @TempDir Path folder;

  private CellBuffer cells;

  @BeforeEach
  void paint() throws IOException {
    save("grass", _ -> 0xFF40A040);
    save("red", _ -> 0xFFE02010);
    Files.writeString(folder.resolve("red.import"), "{ \"pivot\": \"bottom\" }");
    save("blue", _ -> 0xFF2040C0);
    save("teal", _ -> 0xFF20B0C0);
    save("striped", i -> i % 48 < 6 ? 0xFF20B0C0 : 0xFF2040C0);
  }

  private void save(String name, IntUnaryOperator colours) throws IOException {
    Picture picture = new Picture(48, 48);
    Arrays.setAll(picture.pixels(), colours);
    picture.savePng(folder.resolve(name + ".png"));
  }

  private WorldStage stage(ViewKind kind, String texture, String animate, String objects)
      throws IOException {
    Files.writeString(
        folder.resolve("a.gwworld"),
        WORLD.replace("MOVES", animate).replace("THINGS", objects).replace("blue.png", texture));
    AssetStore assets = new AssetStore(List.of(folder));
    WorldStage stage =
        WorldStage.offscreen(kind, WorldMap.load(assets, "a.gwworld"), assets, new Size(720, 640));
    stage.lookAt(new Vector2(0, kind == ViewKind.FIRST_PERSON ? 330 : 60));
    stage.add(Phase.OVERLAY, (drawn, _) -> cells = drawn);
    return stage;
  }

  /** Returns the colour in the middle of the cells around a point of the ground. */
  private static Rgb seen(WorldStage stage, double x, double y) {
    Picture picture = stage.picture();
    Vector2 at = stage.view().toScreen(new Vector2(x, y), 0).orElseThrow();
    return new Rgb(
        picture
            .crop(new Rect((int) at.x() - 1, (int) at.y() - 1, 3, 3))
            .resized(1, 1, true)
            .get(0, 0));
  }

  @ParameterizedTest
  @EnumSource(ViewKind.class)
  void framesPlayInTurnAndOnlyTheLiquidChanges(ViewKind kind) throws IOException {
    WorldStage stage = stage(kind, "blue.png", "\"frames\": [\"teal.png\"], \"fps\": 2", "");
    Rgb land = seen(stage, 0, -40);
    assertThat(seen(stage, 0, 60).green()).isLessThan(110);
    stage.update(0.6);
    assertThat(seen(stage, 0, 60).green()).isGreaterThan(140);
    assertThat(seen(stage, 0, -40)).isEqualTo(land);
    stage.update(0.5);
    assertThat(seen(stage, 0, 60).green()).isLessThan(110);
  }

  @ParameterizedTest
  @EnumSource(value = ViewKind.class, names = "ISOMETRIC", mode = EnumSource.Mode.EXCLUDE)
  void flowSlidesTheTextureEast(ViewKind kind) throws IOException {
    WorldStage stage = stage(kind, "striped.png", "\"flow\": [4, 0]", "");
    assertThat(seen(stage, 3, 60).green()).isGreaterThan(seen(stage, 15, 60).green() + 40);
    stage.update(1.1);
    assertThat(seen(stage, 15, 60).green()).isGreaterThan(seen(stage, 3, 60).green() + 40);
  }

  @Test
  void foamRollsInOncePerWave() throws IOException {
    WorldStage stage =
        stage(ViewKind.TOP_DOWN, "blue.png", "\"shore\": \"#FF00FF\", \"waves\": 2", "");
    List<Integer> rows = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      stage.update(0.2001);
      stage.draw();
      IntStream.range(0, cells.height())
          .filter(y -> cells.foreground(120, y).red() > cells.foreground(120, y).green() + 60)
          .findFirst()
          .ifPresent(rows::add);
    }
    assertThat(rows.stream().distinct().count()).isGreaterThan(1);
    assertThat(rows.subList(0, rows.size() / 2))
        .isEqualTo(rows.subList(rows.size() / 2, rows.size()));
    long outward =
        IntStream.range(1, rows.size()).filter(i -> rows.get(i) > rows.get(i - 1)).count();
    assertThat(outward).isLessThanOrEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource(ViewKind.class)
  void reflectionsTouchOnlyWaterThatReflects(ViewKind kind) throws IOException {
    String post = "{ \"type\": \"post\", \"at\": [0, -4] }";
    stage(kind, "blue.png", "", post).draw();
    CellBuffer dull = cells.copy();
    WorldStage stage = stage(kind, "blue.png", "\"reflect\": true", post);
    stage.draw();
    int[] changed =
        IntStream.range(0, dull.glyphs().length)
            .filter(i -> dull.backgrounds()[i] != cells.backgrounds()[i])
            .toArray();
    assertThat(changed).hasSizeGreaterThan(10);
    for (int at : changed) {
      assertThat(stage.view().record().surfaces()[at]).isEqualTo(CellRecord.WATER);
      assertThat(Argb.red(cells.backgrounds()[at]))
          .isGreaterThanOrEqualTo(Math.min(150, Argb.red(dull.backgrounds()[at])));
    }
  }

  @Test
  void reflectingAndDrawingMakeNoGarbage() throws IOException {
    WorldStage stage =
        stage(ViewKind.TOP_DOWN, "blue.png", "\"reflect\": true, \"shore\": \"#FFFFFF\"", "");
    GlyphArt art = new AssetStore(List.of(folder)).load("red.png", GlyphArt.class);
    stage.draw();
    var threads =
        (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 100; i++) {
      stage.liquids().draw(cells, i / 10.0);
      stage.liquids().reflect(art, 120, 100, 1, 1);
    }
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(20_000);
  }

  @ParameterizedTest
  @EnumSource(
      value = ViewKind.class,
      names = {"TILTED", "FIRST_PERSON", "THIRD_PERSON"})
  void aFlowToTheSouthFallsDownAWall(ViewKind kind) throws IOException {
    save("banded", i -> i / 48 < 24 ? 0xFF20B0C0 : 0xFF2040C0);
    WorldStage stage =
        stage(kind, "banded.png\", \"height\": 48, \"face\": \"banded.png", "\"flow\": [0, 6]", "");
    stage.lookAt(new Vector2(0, kind == ViewKind.FIRST_PERSON ? 1100 : 800));
    Vector2 at = stage.view().toScreen(new Vector2(0, 31 * 24), 18).orElseThrow();
    assertThat(Argb.green(stage.picture().get((int) at.x(), (int) at.y()))).isLessThan(110);
    stage.update(0.55);
    assertThat(Argb.green(stage.picture().get((int) at.x(), (int) at.y()))).isGreaterThan(140);
  }

  @Test
  void floatingThingsRiseAndSinkOutOfStep() throws IOException {
    WorldStage stage =
        stage(
            ViewKind.TOP_DOWN,
            "blue.png",
            "",
            "{ \"type\": \"boat\", \"at\": [0, 100] }, { \"type\": \"boat\", \"at\": [99, 100] }");
    List<WorldObject> boats = stage.map().objectsIn(Box.around(Vector2.ZERO, 200));
    assertThat(GroundAnimation.bobOffset(boats.get(0), 1))
        .isNotEqualTo(GroundAnimation.bobOffset(boats.get(1), 1));
    IntSummaryStatistics tops =
        IntStream.range(0, 35)
            .map(_ -> {
              stage.update(0.1);
              Picture picture = stage.picture();
              return IntStream.range(330, 640)
                  .filter(y ->
                      Argb.red(picture.get(360, y)) > 200 && Argb.blue(picture.get(360, y)) < 80)
                  .max()
                  .orElseThrow();
            })
            .summaryStatistics();
    assertThat(tops.getMax() - tops.getMin()).isBetween(14, 17);
  }

  @Test
  void lavaOffersLightsAndDryLandCostsNothing() throws IOException {
    WorldStage stage = stage(ViewKind.TOP_DOWN, "blue.png", "", "");
    List<Vector2> lights = new ArrayList<>();
    LightSink sink = (x, y, _, _, _, _) -> lights.add(new Vector2(x, y));
    stage.lookAt(new Vector2(0, -3000));
    stage.draw();
    stage.addLights(sink);
    assertThat(stage.liquids().cellsDrawn()).isZero();
    assertThat(lights).isEmpty();
    stage.lookAt(new Vector2(2400, 0));
    stage.draw();
    stage.addLights(sink);
    assertThat(stage.liquids().cellsDrawn()).isPositive();
    assertThat(lights).singleElement().matches(at -> stage.map().tileAt(at).name().equals("lava"));
  }
}
