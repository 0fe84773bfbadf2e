package examples;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.input.Key;
import dev.glyphweft.level.Level;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.stage.WorldStage;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.Walker;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;

/** Generated levels, walked in the first person under a ceiling. */
public final class Dungeons extends GlyphHost {
  private static final int SIDE = 31;

  private final WorldMap map =
      new WorldMap(
          WorldDefinition.builder()
              .tileCells(32, 24)
              .tile(TileType.of("wall", "art/walls/stone.gwart").withSolid(true).withHeight(144))
              .tile(
                  TileType.of("floor", "art/ground/flagstones.gwart")
                      .withCeiling("art/walls/ceiling.gwart"))
              .build());
  private final WorldStage stage =
      new WorldStage(ViewKind.FIRST_PERSON, map, assets(), screen(), world());
  private final Walker walker = stage.gaze().feet(Box.around(Vector2.ZERO, 32));
  private String kind = "";
  private int depth;

  @Override
  protected void load() {
    actions().define("left", "A");
    actions().define("right", "D");
    actions().define("up", "W", "Up");
    actions().define("down", "S", "Down");
    actions().define("turnLeft", "Left");
    actions().define("turnRight", "Right");
    setMouseLook(true);
    descend();
  }

  private void descend() {
    long seed = seed() + depth;
    switch (depth++ % 4) {
      case 0 -> enter("Rooms", Level.rooms(SIDE, SIDE, seed));
      case 1 -> enter("Halls", Level.bsp(SIDE, SIDE, seed));
      case 2 -> enter("Caves", Level.caves(SIDE, SIDE, seed));
      default -> enter("Maze", Level.maze(SIDE, SIDE, seed));
    }
  }

  private void enter(String name, Level level) {
    kind = name;
    level.stamp(map, 0, 0, "floor", "wall");
    Point start = level.entrance();
    walker.moveTo(map.tileCentre(start.x(), start.y()));
    for (int heading = 0; heading < 360; heading += 90) {
      Vector2 ahead = walker.position().plus(Headings.toVector(heading).times(96));
      walker.heading(map.tileAt(ahead).solid() ? walker.heading() : heading);
    }
  }

  @Override
  protected void update(double dt) {
    if (input().pressed(Key.ESCAPE)) {
      exit();
    }
    if (input().pressed(Key.SPACE)) {
      descend();
    }
    Vector2 keys = actions().direction("left", "right", "up", "down");
    walker.update(map, dt, keys, actions().axis("turnLeft", "turnRight"), input().mouseDelta());
    stage.panTo(walker.position());
    stage.update(dt);
  }

  @Override
  protected void draw() {
    stage.draw();
    Vector2 middle = new Vector2(screen().size().width() / 2.0, screen().size().height() / 2.0);
    String ahead = stage.worldAt(middle).map(at -> map.tileAt(at).name()).orElse("nothing");
    String text = kind + ". Ahead: " + ahead + ". Space goes deeper.";
    ui().cells().clear();
    ui().cells().text(1, 1, text, Rgb.WHITE, Rgb.BLACK);
  }
}
