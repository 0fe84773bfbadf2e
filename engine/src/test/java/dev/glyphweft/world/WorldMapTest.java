package dev.glyphweft.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.random.Pcg64;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldMapTest {
  @Test
  void chunksAreTheSameInAnyOrderOfVisitAndAfterBeingDropped() {
    List<Point> places = new ArrayList<>();
    for (int centre : new int[] {0, -1_302_084, 1_302_084}) {
      for (int i = 0; i < 9; i++) {
        places.add(new Point(centre + i % 3 - 1, -centre + i / 3 - 1));
      }
    }
    WorldMap first = new WorldMap(Worlds.wilds());
    Map<Point, String> expected = new LinkedHashMap<>();
    places.forEach(at -> expected.put(at, Worlds.contents(first, at.x(), at.y())));
    assertThat(expected.values())
        .doesNotHaveDuplicates()
        .allMatch(text -> text.contains("oak") && text.contains("ww"));
    WorldMap cramped = new WorldMap(Worlds.wilds());
    cramped.setChunkLimit(4);
    for (int seed = 0; seed < 5; seed++) {
      new Pcg64(seed).shuffle(places);
      places.forEach(
          at -> assertThat(Worlds.contents(cramped, at.x(), at.y())).isEqualTo(expected.get(at)));
    }
    assertThat(cramped.loadedChunks()).hasSize(4);
  }

  @Test
  void anotherSeedMakesOtherLandAndARangeIsAShareOfIt() {
    WorldMap map = new WorldMap(Worlds.wilds(), CellFont.ART_CELL, 99);
    assertThat(Worlds.contents(map, 0, 0))
        .isNotEqualTo(Worlds.contents(new WorldMap(Worlds.wilds()), 0, 0));
    assertThat(IntStream.range(0, 160_000).filter(i -> map.isSolid(i % 400, i / 400)).count())
        .isBetween(36_000L, 44_000L);
  }

  @Test
  void aLongWalkKeepsMemoryBoundedAndChangesNothing() {
    WorldMap map = new WorldMap(Worlds.wilds());
    for (int x = 0; x < 1000; x++) {
      map.objectsIn(Worlds.chunk(x, 0)).forEach(object -> object.turnTo(90));
    }
    assertThat(map.loadedChunks())
        .hasSize(512)
        .contains(new Point(999, 0))
        .doesNotContain(new Point(0, 0));
    assertThat(map.changes().isEmpty()).isTrue();
  }

  @Test
  void aViewOfManySmallChunksKeepsThemAllUnlessALimitWasChosen() {
    WorldDefinition small =
        WorldDefinition.builder().tileCells(1, 1).tile(TileType.of("grass", "grass.png")).build();
    WorldMap map = new WorldMap(small);
    int made = 0;
    while (made < 2000 && map.prepare(0, 0, 30 * 96 - 1, 30 * 128 - 1)) {
      made++;
    }
    assertThat(made).isEqualTo(900);
    assertThat(map.loadedChunks()).hasSize(900);

    WorldMap held = new WorldMap(small);
    held.setChunkLimit(512);
    assertThat(held.prepare(0, 0, 30 * 96 - 1, 30 * 128 - 1)).isFalse();
  }

  @Test
  void changesOutlastTheirChunksAndASave() {
    WorldMap roomy = new WorldMap(Worlds.wilds());
    WorldMap cramped = new WorldMap(Worlds.wilds());
    cramped.setChunkLimit(4);
    play(roomy);
    play(cramped);
    assertThat(cramped.changes()).isEqualTo(roomy.changes());
    WorldChanges saved =
        JsonValue.read(
            new TextFile("save", roomy.changes().toJson().toFileText()), WorldChanges::read);
    assertThat(saved).isEqualTo(roomy.changes());
    assertThat(List.of(saved.tiles(), saved.removed(), saved.objects())).noneMatch(List::isEmpty);
    WorldMap restored = new WorldMap(Worlds.wilds(), CellFont.ART_CELL, 1);
    restored.restore(saved);
    assertThat(restored.loadedChunks()).isEmpty();
    for (int i = 0; i < 36; i++) {
      String expected = Worlds.contents(roomy, i % 6 - 3, i / 6 - 3);
      assertThat(Worlds.contents(cramped, i % 6 - 3, i / 6 - 3)).isEqualTo(expected);
      assertThat(Worlds.contents(restored, i % 6 - 3, i / 6 - 3)).isEqualTo(expected);
    }
  }

  @Test
  void whatIsUndoneIsNoChange() {
    WorldMap map = Worlds.drawn(".", 0, 0);
    map.setTile(-1, -1, "wall");
    assertThat(map.chunkStamp(-1, -1)).isEqualTo(map.version()).isGreaterThan(map.chunkStamp(0, 0));
    map.setTile(-1, -1, "grass");
    WorldObject oak = map.addObject("oak", Vector2.ZERO);
    assertThat(oak.remove()).isTrue();
    assertThat(oak.remove()).isFalse();
    assertThat(map.changes().isEmpty()).isTrue();
  }

  @Test
  void aMapLiesOnTopAndKeepsScatterOff() {
    TileMap yard =
        TileMap.of("........\n.@.T..@.\n........\n")
            .tile('.', "grass")
            .spawn('@', "grass", "guard")
            .object('T', "grass", "oak");
    Generator thicket = Generator.of(1, "grass").withScatter("rock", "grass", 1);
    WorldMap map = new WorldMap(Worlds.parts().generator(thicket).map(yard, -4, -2).build());
    assertThat(map.spawns("guard")).containsExactly(new Vector2(-60, 0), new Vector2(60, 0));
    assertThat(map.objectsIn(new Box(-96, -48, 192, 72)))
        .extracting(WorldObject::position)
        .containsExactly(new Vector2(-12, 0));
    assertThat(map.objectsIn(new Box(480, 480, 48, 48))).hasSize(4);
    assertThatThrownBy(() -> map.spawn("gaurd"))
        .hasMessageContaining("no spawn point")
        .hasMessageContaining("guard");
  }

  @Test
  void objectsAreFoundByNameAndTagAndTurn() {
    Placement far =
        Placement.of("rock", new Vector2(1e9, -1e9))
            .named("idol")
            .withTraits(Traits.NONE.tagged("loot").with("worth", "9"));
    WorldMap map = new WorldMap(Worlds.parts().object(far).build());
    WorldObject idol = map.object("idol").orElseThrow();
    idol.turnTo(-90);
    idol.moveTo(Vector2.ZERO);
    assertThat(idol.art()).isEqualTo("rock_h24.png");
    assertThat(idol.property("worth", "")).isEqualTo("9");
    assertThat(map.tagged("loot"))
        .containsExactly(idol)
        .isEqualTo(map.objectsIn(Box.around(Vector2.ZERO, 1)));
    map.redefine(Worlds.parts().object(far.named("icon")).build());
    assertThat(map.object("icon").orElseThrow().heading()).isEqualTo(270);
    map.redefine(Worlds.parts().build());
    assertThat(map.tagged("loot")).isEmpty();
  }

  @Test
  void behavioursRunInTheAreaAndHearEachTouchOnce() {
    List<String> heard = new ArrayList<>();
    WorldMap map =
        new WorldMap(
            Worlds.parts()
                .object(Placement.of("oak", Vector2.ZERO).withTraits(Traits.NONE.behaving("fell")))
                .build());
    map.behaviour(
        "fell",
        () ->
            new Behaviour() {
              private int blows;

              @Override
              public void start(WorldObject self) {
                heard.add("start");
              }

              @Override
              public void touched(WorldObject self, Object toucher) {
                heard.add("touched by " + toucher);
                if (++blows == 2) {
                  self.remove();
                }
              }

              @Override
              public void stop(WorldObject self) {
                heard.add("stop");
              }
            });
    Box feet = Box.feet(10, 4);
    Vector2 away = new Vector2(-50, 0);
    Vector2 flush = Collision.move(map, away, new Vector2(100, 0), feet);
    map.update(0.1, Worlds.chunk(5, 5));
    assertThat(heard).isEmpty();
    for (Vector2 at : List.of(away, flush, flush, away, flush, away, flush)) {
      map.update(0.1, Box.around(at, 100));
      map.touch(feet.at(at), "hero");
    }
    assertThat(heard).containsExactly("start", "touched by hero", "touched by hero", "stop");
  }

  private static void play(WorldMap map) {
    Pcg64 random = new Pcg64(3);
    for (int i = 0; i < 300; i++) {
      Vector2 at = new Vector2(random.nextDouble(-2000, 2000), random.nextDouble(-2000, 2000));
      List<WorldObject> near = map.objectsIn(Box.around(at, 100));
      switch (near.isEmpty() ? i % 2 : i % 4) {
        case 0 -> map.setTile(map.tileX(at.x()), map.tileY(at.y()), "plank");
        case 1 -> map.addObject("rock", at).turnTo(i);
        case 2 -> near.getFirst().remove();
        default -> near.getFirst().moveTo(at.times(-1));
      }
    }
  }
}
