package dev.glyphweft.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Problem;
import dev.glyphweft.math.Vector2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorldFormatTest {
  private static final String PATH = "world/start.gwworld";
  private static final String WHOLE =
      """
      {
        "tileCells": [16, 12],
        "tiles": {
          "grass": "../a.png",
          "sky": {"open": true},
          "plank": {"texture": "../a.png", "platform": true, "under": "sky"},
          "wall": {"texture": "../a.png", "face": "../b.png", "solid": true, "height": 96},
          "floor": {"texture": "../a.png", "ceiling": "../b.png", "square": true},
          "road": {"texture": "../a.png", "joins": ["floor"]},
          "water": {"texture": "../a.png", "edge": "#D9C58B", "edgeWidth": 4, "surface": "water",
            "animate": {"frames": ["../b.png"], "fps": 2, "flow": [7, 0], "shore": "#FFFFFF",
              "waves": 5, "reflect": true, "light": "#FF8000"}}
        },
        "objectTypes": {
          "oak": "../a.png",
          "lamp": {"art": "../a.png", "collider": [-3, -4.5, 6, 4], "headings": true, "flat": true,
            "tags": ["lit"], "behaviours": ["glow"], "properties": {"fuel": "oil"},
            "sway": 0.5, "snowTop": 0.25, "bob": 1,
            "lights": [{"offset": [0, -40], "colour": "#FFCC88", "radius": 70, "intensity": 2,
              "flicker": 0.2, "night": true}],
            "effects": [{"effect": "smoke", "offset": [1, 2], "night": true}],
            "sounds": [{"sound": "hum", "offset": [0, 1], "range": 99, "volume": 0.5, "night": true}]}
        },
        "generator": {
          "seed": "9007199254740993", "fill": "grass",
          "noise": {"height": {"size": 20, "octaves": 2}},
          "terrain": [{"tile": "water", "where": {"height": [0, 0.2], "y": [10, 1000]}}],
          "scatter": [{"object": ["oak", "lamp"], "on": "grass", "chance": 0.5, "spacing": 3,
            "flip": false, "where": {"height": [0.5, 1]}}]
        },
        "maps": [{"file": "start.gwmap", "at": [-1, 0], "scatter": true, "margin": 4},
          {"at": [9, 9], "legend": {"#": "wall"}, "rows": ["# #"]}],
        "objects": [{"type": "lamp", "at": [5, 6], "flipX": true, "heading": 45, "name": "beacon",
          "tags": ["goal"]}],
        "spawns": {"elder": [1, 2], "bat": [[3, 4], [5, 6]]},
        "start": "hero",
        "sounds": [{"sound": "river", "at": [7, 8]}],
        "background": [{"art": "../b.png", "distance": 8, "y": -20, "fill": "#102030"}],
        "camera": {"lean": 40, "distance": 500, "fov": 90, "eye": 80, "behind": 300, "above": 200,
          "ceiling": 120}
      }
      """;
  private static final String MAP =
      """
      {
        "schemaVersion": 1,
        "legend": {
          "a": "grass",
          "A": "wall",
          "@": { "tile": "grass", "object": "oak", "spawn": "hero", "offset": [0, -4] }
        },
        "rows": [
          "aA@",
          " a"
        ]
      }
      """;

  @TempDir Path folder;
  private AssetStore assets;
  private int writes;

  @BeforeEach
  void makeFiles() throws IOException {
    Files.createDirectory(folder.resolve("world"));
    for (int i = 0; i < 32; i++) {
      for (String name : List.of("a", "b", "a_h" + i, "a_j" + i)) {
        write(name + ".png", "");
      }
    }
    write(PATH, WHOLE);
    write("world/start.gwmap", MAP);
    assets = new AssetStore(List.of(folder));
  }

  @Test
  void theWritersLoseNothing() throws IOException {
    WorldDefinition world = assets.load(PATH, WorldDefinition.class);
    String written = WorldFormat.text(world);
    assertThat(written.replaceAll("\\s", ""))
        .isEqualTo(WHOLE.replaceAll("\\s", "").replaceFirst("\\{", "{\"schemaVersion\":1,"));
    write("world/again.gwworld", written);
    assertThat(WorldFormat.text(assets.load("world/again.gwworld", WorldDefinition.class)))
        .isEqualTo(written);
    assertThat(MapFormat.text(world.maps().getFirst().map())).isEqualTo(MAP);
  }

  @Test
  void aFileFromNotepadIsTheSameWorld() throws IOException {
    write(
        "world/typed.gwworld",
        "\uFEFF// Mine\r\n"
            + WHOLE
                .replace("\n", "\r\n")
                .replace("../", "..\\\\")
                .replace("\"solid\"", "\"Solid\""));
    assertThat(WorldFormat.text(assets.load("world/typed.gwworld", WorldDefinition.class)))
        .isEqualTo(WorldFormat.text(assets.load(PATH, WorldDefinition.class)));
  }

  @Test
  void everyProblemIsListedWithItsFileAndLine() throws IOException {
    write(
        PATH,
        """
        {
          "tiles": {"grass": "../gone.png", "wall": {"solid": true},
            "road": {"texture": "../b.png", "joins": true}},
          "objectTypes": {"oak": {"art": "../../a.png", "collider": [1, 2]}},
          "generator": {"terrain": [{"tile": "gras", "where": {"wet": [0, 1]}}]},
          "maps": ["start.gwmap", "lost.gwmap"],
          "objects": [{"type": "elm", "at": [0, 0]}],
          "camera": {"lean": 5}
        }
        """);
    write("world/start.gwmap", MAP.replace("\"wall\"", "\"wal\"").replace(" a\"", " a?\""));
    assertThat(problems())
        .satisfiesExactly(
            line ->
                assertThat(line).startsWith(PATH + ":2:").contains("gone.png", "does not exist"),
            line ->
                assertThat(line).startsWith(PATH + ":2:").contains("wall.texture", "is missing"),
            line -> assertThat(line).startsWith(PATH + ":3:").contains("b_j0.png"),
            line -> assertThat(line).startsWith(PATH + ":4:").contains("leads out"),
            line -> assertThat(line).startsWith(PATH + ":4:").contains("[x, y, width, height]"),
            line ->
                assertThat(line).startsWith(PATH + ":5:").contains("unknown tile type", "grass"),
            line -> assertThat(line).startsWith(PATH + ":5:").contains("unknown noise layer"),
            line -> assertThat(line).startsWith(PATH + ":6:").contains("world/lost.gwmap"),
            line -> assertThat(line).startsWith(PATH + ":7:").contains("unknown object type"),
            line -> assertThat(line).startsWith(PATH + ":8:").contains("10..80"),
            line -> assertThat(line).startsWith("world/start.gwmap:5:").contains("wall"),
            line ->
                assertThat(line)
                    .startsWith("world/start.gwmap:10:8:")
                    .contains("?", "not in the legend"));
  }

  @Test
  void aMissingSpawnIsAProblem() throws IOException {
    write("world/start.gwmap", MAP.replace("aA@", "aAa"));
    assertThat(problems())
        .singleElement()
        .asString()
        .startsWith(PATH + ":36:")
        .contains("unknown spawn point");
  }

  @Test
  void aReloadKeepsWhatPlayChangedAndABrokenOneKeepsTheWorld() throws IOException {
    WorldMap map = WorldMap.load(assets, PATH, 42);
    map.setTile(0, 1, "water");
    WorldObject added = map.addObject("oak", new Vector2(-500, 0));
    map.object("beacon").orElseThrow().remove();
    write("world/start.gwmap", MAP.replace("aA@", "Aa@"));
    write(PATH, WHOLE.replace("\"tiles\": {", "\"tiles\": {\"new\": \"../b.png\","));
    assets.checkForChanges();
    write("world/start.gwmap", "{");
    assets.checkForChanges();
    assertThat(assets.problems()).isNotEmpty();
    assertThat(List.of(map.tile(-1, 0), map.tile(0, 0), map.tile(0, 1)))
        .extracting(TileType::name)
        .containsExactly("wall", "grass", "water");
    assertThat(map.object(added.id())).containsSame(added);
    assertThat(map.object("beacon")).isEmpty();
    assertThat(map.seed()).isEqualTo(42);
  }

  @Test
  void aMarginDrawsTheTerrainBackFromAMapUnevenly() throws IOException {
    write(
        PATH,
        """
        {"tiles": {"grass": "../a.png", "water": "../b.png"},
         "generator": {"terrain": [{"tile": "water", "where": {"y": [-99, 99]}}]},
         "maps": [{"margin": 6, "legend": {".": "grass"}, "rows": ["%s"]}]}
        """
            .formatted(".".repeat(80)));
    WorldMap map = WorldMap.load(assets, PATH);
    List<Long> shores =
        IntStream.range(0, 80)
            .mapToObj(x ->
                IntStream.range(-20, 0).filter(y -> map.tile(x, y).name().equals("grass")).count())
            .distinct()
            .toList();
    assertThat(shores).hasSizeGreaterThan(3).allMatch(depth -> depth <= 6);
  }

  private List<String> problems() {
    return catchThrowableOfType(BadFileException.class, () -> WorldMap.load(assets, PATH))
        .problems()
        .stream()
        .map(Problem::toString)
        .toList();
  }

  private void write(String path, String text) throws IOException {
    Files.setLastModifiedTime(
        Files.writeString(folder.resolve(path), text), FileTime.fromMillis(++writes * 2000L));
  }
}
