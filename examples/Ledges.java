package examples;

import dev.glyphweft.anim.Animator;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.stage.Actor;
import dev.glyphweft.stage.WorldStage;
import dev.glyphweft.world.Platformer;
import dev.glyphweft.world.WorldMap;

/** Running and jumping in the side view, with one-way platforms and layers of background. */
public final class Ledges extends GlyphHost {
  private final WorldMap map = WorldMap.load(assets(), "ledges.gwworld");
  private final WorldStage stage = new WorldStage(ViewKind.SIDE, map, assets(), screen(), world());
  private final Platformer body =
      new Platformer(map.spawn("hero")).box(Box.feet(20, 60)).jumpHeight(84);
  private final Actor hero =
      new Actor(new Animator(assets().animation("anim/courier.gwanim"), "idle"), body.position());

  @Override
  protected void load() {
    actions().define("left", "Left", "A");
    actions().define("right", "Right", "D");
    actions().define("down", "Down", "S");
    actions().define("jump", "Space");
    stage.follow(hero);
  }

  @Override
  protected void update(double dt) {
    double run = actions().axis("left", "right");
    body.update(
        map, dt, run, actions().pressed("jump"), actions().held("jump"), actions().held("down"));
    hero.moveTo(body.position());
    hero.face(new Vector2(body.facing(), 0));
    String inAir = body.velocity().y() < 0 ? "jump" : "fall";
    hero.animator().play(!body.onGround() ? inAir : run == 0 ? "idle" : "run");
    hero.animator().update(dt);
    stage.update(dt);
  }

  @Override
  protected void draw() {
    stage.draw();
    String where = body.onPlatform() ? "On planks" : body.onGround() ? "On turf" : "In the air";
    ui().cells().clear();
    ui().cells().text(1, 1, "Space jumps, or with Down drops. " + where, Rgb.WHITE, Rgb.BLACK);
  }
}
