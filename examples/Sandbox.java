package examples;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.input.Key;
import dev.glyphweft.input.MouseButton;
import dev.glyphweft.material.MaterialDef;
import dev.glyphweft.material.MaterialGrid;
import dev.glyphweft.material.MaterialWorld;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.stage.WorldStage;
import dev.glyphweft.world.Generator;
import dev.glyphweft.world.TileAnimation;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;
import java.util.List;

/** Pouring, digging and burning, in a meadow with lakes. */
public final class Sandbox extends GlyphHost {
  private static final List<String> TOOLS =
      List.of("water", "lava", "sand", "dig", "ignite", "douse");
  private static final List<Key> KEYS =
      List.of(Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3, Key.DIGIT_4, Key.DIGIT_5, Key.DIGIT_6);
  private static final TileAnimation WAVES =
      new TileAnimation(
          List.of("art/ground/water_1.gwart", "art/ground/water_2.gwart"),
          3,
          Vector2.ZERO,
          Rgb.WHITE,
          3,
          true,
          Rgb.TRANSPARENT);

  private final WorldMap map =
      new WorldMap(
          WorldDefinition.builder()
              .tile(ground("grass"))
              .tile(ground("sand"))
              .tile(ground("dirt"))
              .tile(ground("rock"))
              .tile(ground("ash"))
              .tile(
                  ground("water")
                      .withSurface("water")
                      .withEdge(Rgb.hex(0xD9C58B))
                      .withAnimation(WAVES))
              .generator(
                  Generator.of(3, "grass")
                      .withLayer("height", 14, 2)
                      .withTerrain("water", "height", 0.8, 1))
              .build());
  private final MaterialWorld materials = MaterialWorld.create(map, new Rect(-60, -60, 120, 120));
  private final MaterialGrid grid = materials.grid();

  @SuppressWarnings("NullAway.Init") // Made in load.
  private WorldStage stage;

  private String tool = "water";
  private String under = "";

  @Override
  protected void load() {
    stage = new WorldStage(settings().view(), map, assets(), screen(), world());
    stage.show(materials);
    grid.setWind(1.5, 0);
  }

  @Override
  protected void update(double dt) {
    for (int i = 0; i < KEYS.size(); i++) {
      tool = input().pressed(KEYS.get(i)) ? TOOLS.get(i) : tool;
    }
    stage
        .worldAt(input().mousePosition())
        .ifPresent(at -> use(map.tileX(at.x()), map.tileY(at.y()), dt));
    materials.update(dt);
    stage.update(dt);
  }

  private static TileType ground(String name) {
    return TileType.of(name, "art/ground/" + name + ".gwart");
  }

  private void use(int x, int y, double dt) {
    if (input().held(MouseButton.LEFT) || input().pressed(MouseButton.LEFT)) {
      switch (tool) {
        case "water", "lava" -> grid.pour(x, y, tool, 120 * dt);
        case "sand" -> grid.pile(x, y, tool, 150 * dt);
        case "dig" -> grid.dig(x, y, grid.height(x, y) > -12 ? 120 * dt : 0);
        case "ignite" -> grid.ignite(x, y);
        default -> grid.douse(x, y);
      }
    }
    MaterialDef liquid = grid.liquid(x, y);
    under = grid.isBurning(x, y) ? "fire" : (liquid == null ? grid.surface(x, y) : liquid).name();
  }

  @Override
  protected void draw() {
    stage.draw();
    ui().cells().clear();
    Rgb panel = Rgb.of(16, 16, 24, 210);
    for (int i = 0; i < TOOLS.size(); i++) {
      Rgb ink = TOOLS.get(i).equals(tool) ? Rgb.hex(0xFFC45C) : Rgb.WHITE;
      ui().cells().text(1 + 10 * i, 1, " " + (i + 1) + " " + TOOLS.get(i) + " ", ink, panel);
    }
    ui().cells().text(1, 3, " Here: " + under + " ", Rgb.WHITE, panel);
  }
}
