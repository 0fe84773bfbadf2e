package dev.glyphweft.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.anim.AnimationClip;
import dev.glyphweft.anim.AnimationFrame;
import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.anim.Animator;
import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.anim.Direction;
import dev.glyphweft.art.ArtSize;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.view.CellRecord;
import dev.glyphweft.view.PerspectiveCamera;
import dev.glyphweft.world.WorldMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the tilted view and the first and third person add. */
class PerspectiveTest {
  private Scenes scenes;

  @BeforeEach
  void drawArt(@TempDir Path folder) throws IOException {
    scenes = new Scenes(folder);
  }

  @ParameterizedTest
  @EnumSource(names = {"TILTED", "FIRST_PERSON", "THIRD_PERSON"})
  void aWallHidesWhatIsBehindItAndNotWhatTouchesItsFront(ViewKind kind) {
    WorldStage stage = scenes.stage(kind, Scenes.drawn("...\n###", 0, 0));
    stage.lookAt(new Vector2(72, kind == ViewKind.FIRST_PERSON ? 450 : 150));
    Actor hero = stage.add(new Actor("hero.gwart", new Vector2(72, 40)));
    Picture picture = stage.picture();
    assertThat(Scenes.count(picture, Scenes.HERO)).isZero();
    assertThat(Scenes.count(picture, Scenes.FACE)).isPositive();
    hero.moveTo(new Vector2(72, 98));
    stage.lookAt(new Vector2(72, -900));
    stage.draw();
    stage.lookAt(new Vector2(72, kind == ViewKind.FIRST_PERSON ? 450 : 150));
    picture = stage.picture();
    Rect front = Scenes.find(picture, Scenes.HERO);
    double tall = 84 * stage.view().scaleAt(hero.position());
    assertThat((double) front.height()).isBetween(tall * 0.88, tall * 1.12);
    Vector2 onWall = stage.worldAt(new Vector2(front.x() - 10, front.y() + 10)).orElseThrow();
    assertThat(stage.map().tileAt(onWall).name()).isEqualTo("wall");
  }

  @Test
  void someoneWhoseFeetTouchAWallSeesItAndNotThroughIt() {
    WorldStage stage = scenes.stage(ViewKind.FIRST_PERSON, Scenes.drawn("...\n###", 0, 0));
    stage.add(new Actor("hero.gwart", new Vector2(72, 300)));
    stage.gaze().heading(180);
    stage.lookAt(new Vector2(72, 48));
    Picture picture = stage.picture();
    assertThat(Scenes.count(picture, Scenes.HERO) + Scenes.count(picture, Scenes.GRASS)).isZero();
    Vector2 middle = stage.worldAt(new Vector2(320, 180)).orElseThrow();
    assertThat(stage.map().tileAt(middle).name()).isEqualTo("wall");
  }

  @Test
  void theThirdPersonStaysBackFromAHeroWhoWalksAlongAWall() {
    WorldStage stage =
        scenes.stage(
            ViewKind.THIRD_PERSON, Scenes.drawn(".".repeat(30) + "\n" + "#".repeat(30), 0, 0));
    Actor hero = new Actor("hero.gwart", new Vector2(900, 48));
    stage.gaze().heading(90);
    stage.follow(hero);
    assertThat(Scenes.count(stage.picture(), Scenes.HERO)).isPositive();
    assertThat(stage.view().scaleAt(hero.position())).isLessThan(1.1);
  }

  @Test
  void whatStandsAtTheFootOfARoofedTileIsUnderItsCeiling() {
    WorldStage stage = scenes.stage(ViewKind.FIRST_PERSON, Scenes.drawn("_\n.", 0, 0));
    stage.add(new Actor("hero.gwart", new Vector2(24, 48)));
    stage.lookAt(new Vector2(24, 400));
    stage.picture();
    assertThat(stage.view().record().surfaces())
        .contains((byte) (CellRecord.THING | CellRecord.COVERED))
        .doesNotContain(CellRecord.THING);
  }

  @Test
  void aVeryNearThingLooksTheSameByTheQuickWayAndTheGeneralOne() throws IOException {
    CellBuffer cells = new CellBuffer(12, 30);
    Random random = new Random(3);
    for (int i = 0; i < 12 * 30; i++) {
      int paper = random.nextInt(5) == 0 ? 0 : random.nextInt() | 0xFF000000;
      cells.setAt(
          i, (char) (' ' + random.nextInt(95)), random.nextInt() | 0xFF000000, paper, (byte) 0);
    }
    scenes.save("noise", new GlyphArt(cells, scenes.assets.font()).withPivot(new Point(6, 30)));
    WorldStage stage = scenes.stage(ViewKind.FIRST_PERSON, Scenes.drawn(".", 0, 0));
    stage.lookAt(new Vector2(0, 61.3));
    Picture bare = stage.picture();
    Actor thing = stage.add(new Actor("noise.gwart", Vector2.ZERO));
    Picture quick = stage.picture();
    // Frost with no depth changes no colour, and takes the general way.
    thing.options().frost(Rgb.WHITE).frostDepth(0);
    assertThat(quick.pixels()).isEqualTo(stage.picture().pixels()).isNotEqualTo(bare.pixels());
  }

  @Test
  void aCeilingRoofsItsTilesAndHidesTheWallAboveIt() {
    WorldStage stage =
        scenes.stage(
            ViewKind.FIRST_PERSON,
            Scenes.drawn("#".repeat(21) + ("\n" + "_".repeat(21)).repeat(9), 0, 0));
    stage.lookAt(new Vector2(504, 400));
    Picture picture = stage.picture();
    double roofLine = stage.view().toScreen(new Vector2(504, 48), 144).orElseThrow().y();
    assertThat((double) Scenes.find(picture, Scenes.FACE).y()).isCloseTo(roofLine, within(2.5));
    assertThat(Scenes.find(picture, Scenes.CEILING).y()).isZero();
    for (byte surface : stage.view().record().surfaces()) {
      assertThat(surface & CellRecord.COVERED).isNotZero();
    }
  }

  @Test
  void theThirdPersonComesInAtTallWallsOnlyAndDrawsBackGently() {
    WorldStage stage =
        scenes.stage(ViewKind.THIRD_PERSON, Scenes.drawn(".@.\n...\n...\n...\n---", 0, 0));
    stage.follow(new Actor("hero.gwart", stage.map().start()));
    PerspectiveCamera eye = stage.view().perspective();
    assertThat(eye.position().minus(new Vector2(72, 448)).length()).isLessThan(0.02);
    assertThat(eye.height()).isEqualTo(220);
    stage.map().setTile(1, 4, "wall");
    stage.update(0.01);
    assertThat(eye.position().y()).isBetween(170.0, 192.0);
    assertThat(Scenes.count(stage.picture(), Scenes.HERO)).isPositive();
    stage.map().setTile(1, 4, "grass");
    stage.update(0.05);
    assertThat(eye.position().y()).isBetween(193.0, 300.0);
    stage.update(5);
    assertThat(eye.position().y()).isCloseTo(448, within(0.02));
  }

  @Test
  void theThirdPersonsHeroShowsFaintlyThroughWhatHidesThem() {
    WorldStage stage = scenes.stage(ViewKind.THIRD_PERSON, Scenes.drawn(".@.", 0, 0));
    stage.follow(new Actor("hero.gwart", stage.map().start()));
    stage
        .add(new Actor("hero.gwart", stage.map().start().plus(new Vector2(0, 5))))
        .options()
        .overlay(Rgb.BLACK);
    assertThat(new Rgb(stage.picture().get(320, 190)).blue()).isBetween(80, 160);
  }

  @Test
  void aThingAtTheBorderOfTwoSizesDoesNotFlicker() throws IOException {
    scenes.save("small", scenes.block(3, 7, Scenes.HILLS));
    scenes.save(
        "post",
        scenes.block(7, 15, Scenes.POST).withSizes(List.of(new ArtSize(0.5, "small.gwart"))));
    WorldStage stage = scenes.stage(ViewKind.FIRST_PERSON, Scenes.drawn("P", 0, 0));
    stage.view().setFitsSizes(false);
    // The eye is 4 pixels north of where it is put.
    stage.lookAt(new Vector2(24, 152));
    double border = stage.view().scaleAt(new Vector2(24, 48)) * 100 / Math.sqrt(0.5);
    StringBuilder large = new StringBuilder();
    for (double share : new double[] {0.9, 1.03, 0.98, 1.03, 1.1, 0.97, 1.02, 0.9}) {
      stage.lookAt(new Vector2(24, 52 + border * share));
      large.append(Scenes.count(stage.picture(), Scenes.POST) > 0 ? 'L' : 's');
    }
    assertThat(large).hasToString("LLLLsssL");
  }

  @Test
  void artWithoutSizesIsAboutTheRightSizeAtEveryDistance() {
    WorldStage stage = scenes.stage(ViewKind.FIRST_PERSON, Scenes.drawn("@", 0, 0));
    stage.view().setHaze(Rgb.TRANSPARENT);
    stage.lookAt(Vector2.ZERO);
    Actor post = stage.add(new Actor("post.gwart", Vector2.ZERO));
    post.setLift(70);
    for (double distance = 1400; distance > 75; distance *= 0.9) {
      post.moveTo(new Vector2(0, -distance));
      double tall = 60 * stage.view().scaleAt(post.position());
      assertThat((double) Scenes.find(stage.picture(), Scenes.POST).height())
          .isBetween(tall * 0.87 - 3, tall * 1.13 + 3);
    }
    for (double distance : new double[] {15, -100, 3001}) {
      post.moveTo(new Vector2(0, -distance));
      assertThat(Scenes.count(stage.picture(), Scenes.POST)).isZero();
    }
  }

  @Test
  void anActorShowsTheSideThatTheCameraSees() throws IOException {
    AnimationSet set =
        new AnimationSet(
            Map.of(
                ClipKey.of("idle", Direction.DOWN),
                AnimationClip.loop(List.of(AnimationFrame.of("hero.gwart", 100))),
                ClipKey.of("idle", Direction.UP),
                AnimationClip.loop(List.of(AnimationFrame.of("post.gwart", 100)))),
            List.of());
    WorldStage stage = scenes.stage(ViewKind.FIRST_PERSON, Scenes.drawn("@", 0, 0));
    stage.gaze().heading(90);
    stage.lookAt(Vector2.ZERO);
    Actor walker = stage.add(new Actor(new Animator(set, "idle"), new Vector2(400, 0)));
    walker.face(new Vector2(-1, 0));
    assertThat(Scenes.count(stage.picture(), Scenes.HERO)).isPositive();
    assertThat(walker.animator().facing()).isEqualTo(Direction.LEFT);
    walker.face(new Vector2(1, 0));
    assertThat(Scenes.count(stage.picture(), Scenes.POST)).isPositive();
  }

  @ParameterizedTest
  @EnumSource(names = {"TILTED", "FIRST_PERSON"})
  void farGroundKeepsItsColoursAsTheCameraMoves(ViewKind kind) {
    WorldStage stage = scenes.stage(kind, new WorldMap(Scenes.parts("speckles").build()));
    stage.view().setHaze(Rgb.TRANSPARENT);
    List<Set<Integer>> colours = new ArrayList<>();
    for (int x : new int[] {0, 3}) {
      stage.view().screen().resize(new Size(640, 720), 1);
      stage.lookAt(new Vector2(x, 0));
      stage.draw();
      CellRecord record = stage.view().record();
      int[] papers = stage.view().screen().layers().getLast().cells().backgrounds();
      int first =
          IntStream.range(0, papers.length)
              .filter(i -> record.depths()[i] < 1800)
              .findFirst()
              .orElseThrow();
      colours.add(
          Arrays.stream(papers, first + 3, first + record.width() - 3)
              .boxed()
              .collect(Collectors.toSet()));
    }
    assertThat(colours.get(0)).hasSizeGreaterThan(20);
    colours.get(0).removeAll(colours.get(1));
    assertThat(colours.get(0)).hasSizeLessThan(2);
  }

  @Test
  void theSkyIsLeftEmptyAndAFullTurnBringsItBack() {
    WorldStage stage = scenes.stage(ViewKind.FIRST_PERSON, Scenes.drawn("@", 0, 0));
    Picture north = stage.picture();
    assertThat(stage.view().screen().layers().getLast().cells().backgrounds()[0]).isZero();
    assertThat(Scenes.count(north, Rgb.BLACK.argb())).isZero();
    stage.gaze().heading(359.99);
    stage.update(1);
    Picture almost = stage.picture();
    assertThat(almost.crop(new Rect(1, 0, 639, 150)).pixels())
        .isEqualTo(north.crop(new Rect(0, 0, 639, 150)).pixels());
    stage.view().setDefaultSky(false);
    assertThat(stage.picture().get(0, 0)).isEqualTo(Rgb.BLACK.argb());
  }
}
