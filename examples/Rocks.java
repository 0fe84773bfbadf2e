package examples;

import dev.glyphweft.anim.Animator;
import dev.glyphweft.anim.Headings;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.stage.Actor;
import dev.glyphweft.stage.WorldStage;
import dev.glyphweft.world.WorldMap;
import dev.glyphweft.world.WorldObject;

/** Headings in the overhead view: a ship that turns, among rocks that tumble. */
public final class Rocks extends GlyphHost {
  private final WorldMap map = WorldMap.load(assets(), "rocks.gwworld");
  private final WorldStage stage =
      new WorldStage(ViewKind.OVERHEAD, map, assets(), screen(), world());
  private final Actor ship =
      new Actor(new Animator(assets().animation("anim/ship.gwanim"), "fly"), map.spawn("ship"));
  private Vector2 velocity = Vector2.ZERO;
  private int smashed;

  @Override
  protected void load() {
    actions().define("left", "Left", "A");
    actions().define("right", "Right", "D");
    actions().define("thrust", "Up", "W");
    ship.setHeading(0);
    stage.follow(ship);
  }

  @Override
  protected void update(double dt) {
    ship.setHeading(ship.heading() + 200 * actions().axis("left", "right") * dt);
    if (actions().held("thrust")) {
      velocity = velocity.plus(Headings.toVector(ship.heading()).times(260 * dt)).limit(240);
    }
    ship.moveTo(ship.position().plus(velocity.times(dt)));
    ship.animator().update(dt);
    for (WorldObject rock : map.objectsIn(stage.view().worldArea(40))) {
      rock.turnTo(rock.heading() + 30 * dt);
    }
    for (WorldObject rock : map.objectsIn(Box.around(ship.position(), 24))) {
      rock.remove();
      smashed++;
    }
    stage.update(dt);
  }

  @Override
  protected void draw() {
    stage.draw();
    String text = "Heading " + Math.round(ship.heading()) + ", rocks smashed: " + smashed;
    ui().cells().clear();
    ui().cells().text(1, 1, text, Rgb.WHITE, Rgb.TRANSPARENT);
  }
}
