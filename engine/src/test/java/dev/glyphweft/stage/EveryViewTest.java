package dev.glyphweft.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.Layer;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.view.CellRecord;
import dev.glyphweft.world.BackgroundLayer;
import dev.glyphweft.world.CameraSettings;
import dev.glyphweft.world.TileMap;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds in all seven views. */
class EveryViewTest {
  private static final String YARD =
      """
      .....P.....
      ...........
      .-.......#.
      ...........
      ...........
      ...........
      ...........
      .....@.....
      """;
  private static final int BILLION_PIXELS = 1_000_000_000 / 48;

  private Scenes scenes;

  @BeforeEach
  void drawArt(@TempDir Path folder) throws IOException {
    scenes = new Scenes(folder);
  }

  @ParameterizedTest
  @EnumSource
  void screenToWorldToScreenAgrees(ViewKind kind) {
    Random random = new Random(kind.ordinal());
    WorldStage stage = scenes.stage(kind, Scenes.drawn("@", 0, 0));
    int hits = 0;
    for (int place = 0; place < 30; place++) {
      double range = place % 2 == 0 ? 1e3 : 1e9;
      stage.gaze().heading(random.nextDouble(360)).pitch(random.nextDouble(-35, 10));
      stage.view().camera().setZoom(random.nextInt(1, 4));
      stage.lookAt(new Vector2(random.nextDouble(-range, range), random.nextDouble(-range, range)));
      for (int i = 0; i < 50; i++) {
        Vector2 point = new Vector2(random.nextDouble(640), random.nextDouble(360));
        Optional<Vector2> world = stage.worldAt(point);
        if (world.isPresent()) {
          hits++;
          Vector2 back = stage.view().toScreen(world.get(), 0).orElseThrow();
          assertThat(back.minus(point).length()).isLessThan(1e-3);
        }
      }
    }
    assertThat(hits).isGreaterThan(700);
  }

  @ParameterizedTest
  @EnumSource
  void eachCellRecordsAPointThatIsDrawnInThatCell(ViewKind kind) {
    WorldStage stage = scenes.stage(kind, Scenes.drawn(YARD, -BILLION_PIXELS, BILLION_PIXELS));
    stage.gaze().heading(kind == ViewKind.FIRST_PERSON ? 10 : 340);
    stage.follow(new Actor("hero.gwart", stage.map().start().plus(new Vector2(0, -130))));
    stage.draw();
    CellRecord record = stage.view().record();
    Layer layer = stage.view().screen().layers().getLast();
    Set<Integer> kinds = new TreeSet<>();
    for (int i = 0; i < record.surfaces().length; i += 7) {
      int surface = record.surfaces()[i] & CellRecord.KIND;
      kinds.add(surface);
      if (surface != CellRecord.SKY) {
        Vector2 seen =
            new Vector2(record.originX() + record.xs()[i], record.originY() + record.ys()[i]);
        Vector2 shown = stage.view().toScreen(seen, record.heights()[i]).orElseThrow();
        assertThat(layer.screenToCell(shown.x(), shown.y()))
            .isEqualTo(new Point(i % record.width(), i / record.width()));
        assertThat(record.heights()[i])
            .isBetween(-0.01f, surface == CellRecord.GROUND ? 0.01f : 240.01f);
      }
    }
    int standing = stage.view().perspective() == null ? CellRecord.TOP : CellRecord.WALL;
    assertThat(kinds).contains((int) CellRecord.GROUND, (int) CellRecord.THING, standing);
  }

  @ParameterizedTest
  @EnumSource
  void aBillionPixelsOutLooksAsTheOriginDoes(ViewKind kind) {
    // A whole number of cells in each view, so that the same rays are cast.
    CameraSettings camera = new CameraSettings(60, 480, 75, 100, 400, 220, 144);
    List<Picture> pictures = new ArrayList<>();
    for (int tile : new int[] {0, BILLION_PIXELS / 64 * 64}) {
      TileMap yard =
          TileMap.of(YARD)
              .tile('.', "grass")
              .tile('#', "wall")
              .tile('-', "low")
              .object('P', "grass", "post")
              .spawn('@', "grass", "hero");
      WorldStage stage =
          scenes.stage(
              kind,
              new WorldMap(Scenes.parts("grass").camera(camera).map(yard, tile, -tile).build()));
      stage.follow(new Actor("hero.gwart", stage.map().start().plus(new Vector2(0.25, -96.25))));
      pictures.add(stage.picture());
    }
    int[] near = pictures.get(0).pixels();
    int[] far = pictures.get(1).pixels();
    assertThat(IntStream.range(0, near.length).filter(i -> near[i] != far[i]).count())
        .isLessThan(100);
  }

  @ParameterizedTest
  @EnumSource
  void keysMoveThingsThatWayOnTheScreen(ViewKind kind) {
    WorldStage stage = scenes.stage(kind, Scenes.drawn("@", 0, 0));
    stage.turn(1, new Vector2(300, 0), 0.5);
    stage.update(10);
    Vector2 middle = new Vector2(320, 300);
    Vector2 here = stage.worldAt(middle).orElseThrow();
    for (Vector2 keys : List.of(new Vector2(1, 0), new Vector2(0, -1))) {
      Vector2 step = stage.stepFor(keys);
      Vector2 moved = stage.view().toScreen(here.plus(step), 0).orElseThrow().minus(middle);
      assertThat(step.length()).isCloseTo(1, within(1e-9));
      assertThat(moved.times(1 / moved.length()).minus(keys).length()).isLessThan(1e-3);
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "FIRST_PERSON")
  void aSteadyWalkerKeepsOnePlaceOnTheScreen(ViewKind kind) {
    WorldStage stage = scenes.stage(kind, Scenes.drawn("@", BILLION_PIXELS, 0));
    Actor hero = new Actor("hero.gwart", stage.map().start());
    stage.follow(hero);
    Random random = new Random(2);
    Set<Rect> places = new HashSet<>();
    for (int frame = 0; frame < 160; frame++) {
      double dt = random.nextDouble(0.01, 0.03);
      hero.moveTo(hero.position().plus(new Vector2(23, -17).times(dt)));
      stage.update(dt);
      if (frame > 130) {
        Rect drawn = Scenes.find(stage.picture(), Scenes.HERO);
        if (stage.view().perspective() == null) {
          // No glyph has quite the shape of some of its edges, which may be a pixel out.
          Vector2 plane = stage.view().toPlane(hero.position(), 0).orElseThrow();
          Vector2 feet =
              stage
                  .view()
                  .camera()
                  .worldToScreen(new Vector2(Math.floor(plane.x()), Math.floor(plane.y())));
          assertThat((double) drawn.bottom()).isCloseTo(feet.y(), within(1.0));
          drawn = new Rect((int) feet.x(), (int) feet.y(), 0, 0);
        }
        places.add(drawn);
      }
    }
    assertThat(places).hasSize(1).doesNotContainNull();
  }

  @ParameterizedTest
  @EnumSource
  void theNearerOfTwoThingsCoversTheOther(ViewKind kind) {
    WorldStage stage = scenes.stage(kind, Scenes.drawn("P\n.\n.\n.\n.\n.\n.\n@", 0, 0));
    Vector2 post = new Vector2(24, 48);
    stage.lookAt(post.plus(new Vector2(0, kind == ViewKind.FIRST_PERSON ? 336 : 20)));
    long whole = Scenes.count(stage.picture(), Scenes.POST);
    Actor hero = stage.add(new Actor("hero.gwart", post.plus(new Vector2(0, -3))));
    assertThat(whole).isPositive();
    assertThat(Scenes.count(stage.picture(), Scenes.POST)).isEqualTo(whole);
    hero.moveTo(post.plus(new Vector2(0, 3)));
    assertThat(Scenes.count(stage.picture(), Scenes.POST)).isLessThan(whole / 2);
  }

  @ParameterizedTest
  @EnumSource
  void aChangedTileShowsInTheNextPicture(ViewKind kind) {
    WorldStage stage = scenes.stage(kind, Scenes.drawn("@", 0, 7));
    stage.lookAt(new Vector2(24, kind == ViewKind.FIRST_PERSON ? 400 : 100));
    assertThat(Scenes.count(stage.picture(), Scenes.ROOF)).isZero();
    stage.map().setTile(0, 0, "low");
    assertThat(Scenes.count(stage.picture(), Scenes.ROOF)).isPositive();
  }

  @ParameterizedTest
  @EnumSource
  void anyWindowAndZoomCanBeDrawn(ViewKind kind) {
    WorldStage stage =
        scenes.stage(kind, Scenes.drawn(YARD.replace("...........", "____#______"), 0, 0));
    Actor hero = new Actor("hero.gwart", stage.map().start());
    stage.follow(hero);
    Random random = new Random(3);
    for (int i = 0; i < 60; i++) {
      Size size = i < 2 ? new Size(i, i) : new Size(random.nextInt(400), random.nextInt(900));
      stage.view().screen().resize(size, 1);
      stage.view().camera().setZoom(i % 5 == 0 ? 64 : random.nextInt(1, 4));
      stage.gaze().heading(random.nextInt(8) * 45).pitch(random.nextDouble(-35, 35));
      hero.moveTo(new Vector2(random.nextInt(22) * 24, random.nextInt(16) * 24));
      stage.update(0.1);
      stage.draw();
      for (float depth : stage.view().record().depths()) {
        assertThat(Float.isFinite(depth)).isTrue();
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSteadyFrameAllocatesNothing(ViewKind kind) {
    WorldStage stage = scenes.stage(kind, Scenes.drawn(YARD, 0, 0));
    Actor hero = new Actor("hero.gwart", stage.map().start());
    stage.follow(hero);
    stage.add(Phase.LIGHT, (_, view) -> view.record().heights());
    Vector2[] path = new Vector2[40];
    Arrays.setAll(path, i -> stage.map().start().plus(new Vector2(Math.abs(i - 20) * 2, 0)));
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // Caches fill on the first laps, and the vector search allocates until it is compiled.
    for (int lap = 0; lap < 500 && least > 0; lap++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (Vector2 place : path) {
        hero.moveTo(place);
        stage.update(1 / 60.0);
        stage.draw();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  @Test
  void passesRunInTheOrderOfTheirPhasesAndDressersChangeObjects() {
    WorldStage stage = scenes.stage(ViewKind.TOP_DOWN, Scenes.drawn("P\n@", 0, 0));
    List<String> seen = new ArrayList<>();
    for (Phase phase : List.of(Phase.values()).reversed()) {
      stage.add(
          phase,
          (_, view) -> {
            byte[] surfaces = view.record().surfaces();
            seen.add(
                phase
                    + (IntStream.range(0, surfaces.length)
                            .anyMatch(i -> surfaces[i] == CellRecord.THING)
                        ? "+"
                        : ""));
          });
    }
    stage.dress((_, stance) -> stance.options().overlay(Rgb.WHITE));
    assertThat(Scenes.count(stage.picture(), -1)).isEqualTo(7 * 15 * 12);
    assertThat(seen)
        .containsExactly(
            "LIQUID", "GROUND", "UNDER_THINGS", "AIR+", "WEATHER+", "LIGHT+", "OVERLAY+");
  }

  @Test
  void backgroundsGlideAtTheirOwnSpeedsBehindOpenTiles() {
    WorldMap map =
        new WorldMap(
            WorldDefinition.builder()
                .tile(TileType.named("sky").withOpen(true))
                .background(new BackgroundLayer("hills.gwart", 8, 0, Rgb.TRANSPARENT))
                .background(new BackgroundLayer("post.gwart", 2, 100, new Rgb(Scenes.ROOF)))
                .build());
    WorldStage stage = scenes.stage(ViewKind.SIDE, map);
    Picture before = stage.picture();
    assertThat(Scenes.find(before, Scenes.POST)).isEqualTo(new Rect(0, 220, 640, 60));
    assertThat(Scenes.find(before, Scenes.ROOF)).isEqualTo(new Rect(0, 280, 640, 80));
    stage.lookAt(map.start().plus(new Vector2(0, -8)));
    Picture after = stage.picture();
    assertThat(Scenes.find(after, Scenes.POST).y()).isEqualTo(224);
    assertThat(Scenes.find(after, Scenes.HILLS).bottom()).isEqualTo(181);
    stage.close();
    assertThat(stage.view().screen().layers()).hasSize(1);
  }
}
