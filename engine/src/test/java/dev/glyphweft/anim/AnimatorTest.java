package dev.glyphweft.anim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.art.ArtDraw;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.content.Assets;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.format.WholeFile;
import dev.glyphweft.math.Vector2;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimatorTest {
  private static final String HERO =
      """
      { "clips": {
          "idle": { "frames": ["i.gwart"] },
          "walk.down": { "frames": [{ "art": "a.gwart", "events": "left" },
                                    { "art": "b.gwart", "events": ["right", "dust"], "ms": 50 }] },
          "walk.right": { "frames": ["r.gwart", "s.gwart"] },
          "attack": { "next": "walk", "frames": ["a.gwart", { "art": "b.gwart", "events": "hit" }] },
          "die": { "once": true, "frames": ["a.gwart", "b.gwart"] },
          "fly.h0": { "frames": ["a.gwart"] },
          "fly.h8": { "frames": ["r.gwart"] } },
        "sizes": [{ "scale": 2, "file": "sword.gwanim" }] }
      """;

  @TempDir Path folder;
  private Assets assets;
  private Animator hero;

  @BeforeEach
  void writeASet() throws IOException {
    for (String art : List.of("ii", "aa", "bb", "r(", "s/", "w +")) {
      write(art.charAt(0) + ".gwart", art.substring(1));
    }
    write("hero.gwanim", HERO);
    write("sword.gwanim", "{ \"clips\": { \"walk\": { \"frames\": \"w.gwart\" } } }");
    assets = new Assets(List.of(folder));
    hero = new Animator(assets.animation("anim/hero.gwanim"), "walk", Direction.DOWN);
  }

  @Test
  void aSlowFrameLosesNoEvent() {
    assertThat(hero.update(0.31))
        .containsExactly("left", "right", "dust", "left", "right", "dust", "left");
    assertThat(hero.position()).isCloseTo(10, within(1e-6));
  }

  @Test
  void anHourOfSmallStepsDoesNotDrift() {
    int events = 0;
    for (int frame = 0; frame < 60 * 3600; frame++) {
      events += hero.update(1 / 60.0).size();
    }

    assertThat(events).isEqualTo(3 * 24_000 + 1);
    assertThat(hero.frameIndex()).isZero();
  }

  @Test
  void speedScalesTime() {
    hero.setSpeed(2);
    hero.update(0.06);
    hero.setSpeed(0);

    assertThat(hero.update(5)).isEmpty();
    assertThat(hero.position()).isEqualTo(120);
    assertThatThrownBy(() -> hero.update(Double.NaN)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void playingAgainDoesNothingUnlessItRestarts() {
    hero.update(0.12);

    assertThat(hero.play("walk")).isTrue();
    assertThat(hero.play("dance")).isFalse();
    assertThat(hero.playing() + hero.frameIndex()).isEqualTo("walk1");
    hero.play("walk", true);
    assertThat(hero.update(0)).containsExactly("left");
  }

  @Test
  void turningKeepsTheCycleAndMirrorsAMissingSide() {
    hero.update(0.12);
    hero.faceTowards(new Vector2(-3, 0.5));

    assertThat(hero.facing()).isEqualTo(Direction.LEFT);
    assertThat(hero.position()).isEqualTo(120);
    assertThat(drawn(List.of())).isEqualTo("\\");
  }

  @Test
  void facesEightWaysOrFourAndKeepsItsFacingWhenStill() {
    for (Direction way : Direction.values()) {
      hero.faceTowards(new Vector2(way.dx(), way.dy()));
      hero.faceTowards(new Vector2(0, 0));
      assertThat(hero.facing()).isEqualTo(way);
    }
    hero.faceTowards(new Vector2(1, -1.2), false);
    assertThat(hero.facing()).isEqualTo(Direction.UP);
  }

  @Test
  void headingsPickTheNearestAndOtherClipsGoByFacing() {
    hero.setHeading(Headings.fromVector(new Vector2(5, -1)));
    assertThat(drawn(List.of())).isEqualTo("a");

    hero.play("fly");
    assertThat(drawn(List.of())).isEqualTo("(");
    hero.setHeading(-20);
    assertThat(drawn(List.of())).isEqualTo("a");
    assertThat(DoubleStream.of(5.6, 5.7, 90, 355, -11).mapToInt(Headings::nearest))
        .containsExactly(0, 1, 8, 0, 31);
  }

  @Test
  void onceClipsHoldOrGoOn() {
    hero.play("die");
    hero.update(0.199);
    assertThat(hero.isFinished()).isFalse();
    hero.update(9);
    assertThat(hero.isFinished()).isTrue();
    assertThat(hero.frameIndex()).isEqualTo(1);

    hero.play("attack");
    assertThat(hero.update(0.23)).containsExactly("hit", "left");
    assertThat(hero.playing()).isEqualTo("walk");
    assertThat(hero.position()).isCloseTo(30, within(1e-6));
  }

  @Test
  void aLayerHoldsItsLastFrameAndGoesWithoutTheClip() {
    List<String> sword = List.of("anim/sword.gwanim");
    hero.update(0.1);
    assertThat(drawn(sword)).isEqualTo("b+");

    hero.play("idle");
    assertThat(drawn(sword)).isEqualTo("i");
    assertThat(hero.frameIn(assets.animation("anim/sword.gwanim"))).isNull();
  }

  @Test
  void drawsItsFrameFromAnotherSize() {
    CellBuffer cells = new CellBuffer(2, 1);

    hero.drawIn(assets, hero.set().atScale(assets, 1.8), cells, 0, 0, new ArtDraw());

    assertThat(cells.rowText(0)).isEqualTo(" +");
    assertThat(hero.set().atScale(assets, 1.2)).isSameAs(hero.set());
  }

  @Test
  void aClockGivesFramesWithNoAnimator() {
    assertThat(DoubleStream.of(0, 99.9, 100, 150, -1).mapToInt(hero.set().clip("walk")::indexAt))
        .containsExactly(0, 0, 1, 0, 1);
    assertThat(hero.set().clip("die").frameAt(1e9).art()).isEqualTo("anim/b.gwart");
  }

  @Test
  void playsEditedFramesAndSetsWithoutBeingTold() throws IOException {
    hero.update(0.1);
    assertThat(drawn(List.of())).isEqualTo("b");

    write("b.gwart", "BB");
    assets.checkForChanges();
    assertThat(drawn(List.of())).isEqualTo("BB");

    write("hero.gwanim", "{ \"clips\": { \"walk\": { \"frames\": [\"i.gwart\"] } } }");
    assets.checkForChanges();
    assertThat(drawn(List.of())).isEqualTo("i");
  }

  @Test
  void aMissingSetPlaysOnceItIsThere() throws IOException {
    hero = new Animator(assets.animation("anim/late.gwanim"), "idle");
    assertThat(hero.art(assets)).isSameAs(GlyphArt.PLACEHOLDER);

    write("late.gwanim", HERO);
    assets.checkForChanges();

    assertThat(drawn(List.of())).isEqualTo("i");
  }

  @Test
  void theCanonicalFormReadsBackTheSame() {
    AnimationSet read =
        AnimationFormat.parse(new TextFile("anim/hero.gwanim", AnimationFormat.text(hero.set())));

    assertThat(read.clips()).isEqualTo(hero.set().clips());
    assertThat(read.sizes()).isEqualTo(hero.set().sizes());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "walk.rihgt": {"frames": "a.gwart"}         | or h0 to h31, not 'rihgt'
          "walk": {"frames": []}                      | at least one frame
          "walk": {"frames": "a.gwart", "ms": 0}      | must be a whole number 1..
          "walk": {"frames": "a.gwart", "next": "x"}  | which is not a clip
          "walk": {"frames": "../a.gwart"}            | leads out of the assets
          """)
  void mistakesAreNamedWithTheirLine(String clip, String message) {
    assertThatThrownBy(() ->
            AnimationFormat.parse(new TextFile("a.gwanim", "{ \"clips\": {\n" + clip + "} }")))
        .hasMessageStartingWith("a.gwanim:2:")
        .hasMessageContaining(message);
  }

  private String drawn(List<String> layers) {
    CellBuffer cells = new CellBuffer(4, 1);
    hero.draw(assets, cells, 1, 0, layers);
    return cells.rowText(0).strip();
  }

  private void write(String name, String text) throws IOException {
    WholeFile.write(folder.resolve("anim").resolve(name), text);
  }
}
