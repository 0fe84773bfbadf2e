package dev.glyphweft.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.random.Pcg64;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MovementTest {
  private static final int[] ORIGINS = {0, -41_666_667, 41_666_667};
  private static final String CELL = "#######\n#.....#\n#.....#\n#..@..#\n#.....#\n#######\n";
  private static final String LEDGE =
      "........\n.--.....\n.@......\n####....\n........\n........\n########\n";

  @Test
  void noMoverPassesAWallAtAnySpeed() {
    Pcg64 random = new Pcg64(1);
    for (int origin : ORIGINS) {
      WorldMap map = Worlds.drawn(CELL, origin, -origin);
      Box inside = new Box((origin + 1) * 24.0, (1 - origin) * 24.0, 120, 96);
      for (int trial = 0; trial < 60; trial++) {
        Box box = Box.feet(random.nextDouble(0.01, 40), random.nextDouble(0.01, 40));
        Vector2 at = map.spawn("hero");
        Walker walker = new Walker(at).feet(box);
        Platformer jumper = new Platformer(at).box(box).maxFallSpeed(1e9);
        for (int step = 0; step < 30; step++) {
          double speed = StrictMath.pow(10, random.nextDouble(-3, 12));
          Vector2 way = Headings.toVector(random.nextInt(32) * Headings.STEP);
          at = Collision.move(map, at, way.times(speed), box);
          walker.speed(speed).update(map, 0.1, way, 1, Vector2.ZERO);
          jumper.setVelocity(way.times(speed));
          jumper.update(map, 0.05, way.x(), true, true, false);
          for (Vector2 end : List.of(at, walker.position(), jumper.position())) {
            assertThat(inside.contains(box.at(end).centre())).isTrue();
            assertThat(Collision.blocked(map, box.at(end))).isFalse();
          }
        }
      }
    }
  }

  @Test
  void aWalkAmongTreesNeverEndsInsideOne() {
    Pcg64 random = new Pcg64(2);
    WorldMap map = new WorldMap(Worlds.wilds());
    Box box = Box.feet(13.3, 7.1);
    for (int origin : ORIGINS) {
      Vector2 at = Collision.nearestFree(map, map.tileCentre(origin, origin), box).orElseThrow();
      for (int step = 0; step < 3000; step++) {
        at = Collision.move(map, at, new Vector2(random.normal(0, 30), random.normal(0, 30)), box);
        assertThat(Collision.blocked(map, box.at(at))).isFalse();
      }
    }
  }

  @Test
  void aBoxStopsFlushSlidesAndLeavesWhatItIsIn() {
    for (int origin : ORIGINS) {
      WorldMap map = Worlds.drawn(CELL, origin, origin);
      Vector2 start = map.spawn("hero");
      Box box = Box.feet(16, 8);
      assertThat(Collision.move(map, start, new Vector2(0.125, -9), box).minus(start))
          .isEqualTo(new Vector2(0.125, -9));
      Vector2 slid = Collision.move(map, start, new Vector2(500, -20), box).minus(start);
      assertThat(slid.x()).isEqualTo(52);
      assertThat(slid.y()).isCloseTo(-20, within(1e-6));
      map.addObject("wire", start.plus(new Vector2(20, 0)));
      assertThat(Collision.move(map, start, new Vector2(1e9, 0), box).minus(start).x())
          .isEqualTo(12);
      Vector2 caught = start.plus(new Vector2(20, 0));
      assertThat(Collision.move(map, caught, new Vector2(-30, 0), box).minus(caught).x())
          .isEqualTo(-30);
    }
  }

  @Test
  void theJumpIsTheSameAtAnyFrameRate() {
    for (int origin : ORIGINS) {
      for (int heldSixths : new int[] {1, 6}) {
        List<Vector2> slow = jump(origin, 30, heldSixths);
        assertThat(jump(origin, 240, heldSixths)).isEqualTo(slow);
        List<Vector2> odd = jump(origin, 144, heldSixths);
        for (int i = 0; i < slow.size(); i++) {
          assertThat(odd.get(i).minus(slow.get(i)).length()).isLessThan(0.5);
        }
        assertThat(slow.get(1).y()).isCloseTo(heldSixths == 6 ? -50 : -36.25, within(0.01));
        assertThat(slow.getLast().y()).isZero();
      }
    }
  }

  @Test
  void platformsAreJumpedThroughStoodOnAndDroppedThrough() {
    for (int origin : ORIGINS) {
      WorldMap map = Worlds.drawn(LEDGE, origin, origin);
      Platformer hero = new Platformer(map.spawn("hero"));
      hero.update(map, 0.1, 0, true, true, false);
      assertThat(List.of(hero.jumped(), hero.landed(), hero.bumped()))
          .containsExactly(true, false, false);
      coast(map, hero, 0, 60);
      assertThat(hero.onPlatform()).isTrue();
      assertThat(hero.position().minus(map.spawn("hero")).y()).isEqualTo(-48);
      hero.update(map, 0.1, 0, true, true, true);
      coast(map, hero, 0, 60);
      assertThat(hero.position()).isEqualTo(map.spawn("hero"));
      assertThat(List.of(hero.onGround(), hero.onPlatform())).containsExactly(true, false);
    }
  }

  @Test
  void aJumpMayComeALittleLateOrEarly() {
    WorldMap map = Worlds.drawn(LEDGE, 0, 0);
    for (int late : new int[] {3, 9}) {
      Platformer hero = new Platformer(map.spawn("hero"));
      do {
        coast(map, hero, 1, 1);
      } while (hero.onGround());
      coast(map, hero, 0, late);
      hero.update(map, 1.0 / 60, 0, true, true, false);
      assertThat(hero.jumped()).isEqualTo(late == 3);
    }
    for (int height : new int[] {3, 30}) {
      Platformer hero = new Platformer(new Vector2(150, 144 - height));
      hero.update(map, 0.25, 0, true, true, false);
      assertThat(hero.jumped()).isEqualTo(height == 3);
    }
  }

  @Test
  void aWalkerGoesTheWayItFaces() {
    WorldMap map = Worlds.drawn(".", 0, 0);
    Walker walker = new Walker(Vector2.ZERO).speed(100);
    walker.update(map, 1, new Vector2(0, -1), 0, new Vector2(600, -1000));
    assertThat(walker.heading()).isEqualTo(90);
    assertThat(walker.pitch()).isEqualTo(35);
    walker.update(map, 0.5, new Vector2(1, 0), 0, Vector2.ZERO);
    assertThat(walker.position().minus(new Vector2(100, 50)).length()).isLessThan(1e-9);
  }

  /** Returns where a running jump is after each sixth of a second. */
  private static List<Vector2> jump(int origin, int rate, int heldSixths) {
    WorldMap map = Worlds.drawn("@\n############", origin, origin);
    Platformer hero = new Platformer(map.spawn("hero"));
    List<Vector2> path = new ArrayList<>();
    for (int frame = 0; frame < rate; frame++) {
      hero.update(map, 1.0 / rate, 1, frame == 0, frame < rate * heldSixths / 6, false);
      if ((frame + 1) % (rate / 6) == 0) {
        path.add(hero.position().minus(map.spawn("hero")));
      }
    }
    return path;
  }

  private static void coast(WorldMap map, Platformer hero, double run, int frames) {
    for (int frame = 0; frame < frames; frame++) {
      hero.update(map, 1.0 / 60, run, false, true, false);
    }
  }
}
