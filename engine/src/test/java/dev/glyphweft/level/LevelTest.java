package dev.glyphweft.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.math.Box;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.random.Pcg64;
import dev.glyphweft.world.Collision;
import dev.glyphweft.world.Generator;
import dev.glyphweft.world.ObjectType;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LevelTest {
  @Test
  void everyLevelIsWalledConnectedAndRepeatable() {
    for (int seed = 0; seed < 150; seed++) {
      List<Level> again = all(seed);
      for (Level level : all(seed)) {
        Set<Point> reached = reachable(level);
        Rect inner = new Rect(1, 1, level.size().width() - 2, level.size().height() - 2);
        assertThat(reached.size())
            .as("%n%s", level)
            .isEqualTo(level.toString().replaceAll("[#\n]", "").length());
        assertThat(reached.stream().allMatch(tile -> inner.contains(tile.x(), tile.y()))).isTrue();
        assertThat(reached.contains(level.exit())).isTrue();
        assertThat(level.exit()).isNotEqualTo(level.entrance());
        assertThat(level).hasToString(again.removeFirst().toString());
      }
    }
  }

  @Test
  void aMazeHasLoopsOnlyWhenAsked() {
    // A tree of 100 junctions has 99 passages.
    assertThat(reachable(Level.maze(21, 21, 1))).hasSize(199);
    assertThat(reachable(Level.maze(21, 21, 1, 1))).hasSizeGreaterThan(203);
    assertThatThrownBy(() -> Level.maze(100_000, 9, 1)).hasMessageContaining("4096");
  }

  @Test
  void stampingReplacesTheLandAndWhatGrewThere() {
    Level level = Level.bsp(40, 30, 7);
    WorldDefinition.Builder parts =
        WorldDefinition.builder()
            .tile(TileType.named("floor"))
            .tile(TileType.named("wall").withSolid(true))
            .objectType(ObjectType.of("oak", "oak.png"))
            .generator(Generator.of(1, "floor").withScatter("oak", "floor", 0.5));
    WorldMap stamped = new WorldMap(parts.build());
    level.stamp(stamped, -20, -15, "floor", "wall");
    WorldMap built = new WorldMap(parts.map(level.toMap("floor", "wall"), -20, -15).build());
    for (WorldMap map : List.of(stamped, built)) {
      assertThat(
              IntStream.range(0, 1200)
                  .allMatch(
                      i -> map.isSolid(i % 40 - 20, i / 40 - 15) != level.isFloor(i % 40, i / 40)))
          .isTrue();
      assertThat(map.objectsIn(new Box(-480, -360, 960, 720))).isEmpty();
    }
    assertThat(Collision.blocked(built, Box.feet(16, 8).at(built.spawn("entrance")))).isFalse();
  }

  private static List<Level> all(int seed) {
    Pcg64 random = new Pcg64(seed);
    int width = random.nextInt(5, seed < 40 ? 12 : 70);
    int height = random.nextInt(5, seed < 40 ? 12 : 70);
    return new ArrayList<>(
        List.of(
            Level.rooms(width, height, seed),
            Level.bsp(width, height, seed, 4 + seed % 6),
            Level.caves(width, height, seed, random.nextDouble(0.35, 0.7)),
            Level.maze(width, height, seed, random.nextDouble())));
  }

  private static Set<Point> reachable(Level level) {
    Set<Point> seen = new HashSet<>();
    Deque<Point> open = new ArrayDeque<>(List.of(level.entrance()));
    while (!open.isEmpty()) {
      Point at = open.removeLast();
      if (level.isFloor(at.x(), at.y()) && seen.add(at)) {
        open.addAll(List.of(at.plus(1, 0), at.plus(-1, 0), at.plus(0, 1), at.plus(0, -1)));
      }
    }
    return seen;
  }
}
