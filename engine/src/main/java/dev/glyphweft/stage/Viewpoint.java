package dev.glyphweft.stage;

import dev.glyphweft.math.Vector2;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.view.WorldView;
import dev.glyphweft.world.Walker;
import org.jspecify.annotations.Nullable;

/** What a stage looks at, and which way. */
final class Viewpoint {
  /** The flat views centre on a followed actor's body, this many pixels above its feet. */
  private static final double BODY = 32;

  /** Holds the heading and the pitch, and how fast keys and the mouse change them. */
  final Walker gaze = new Walker(Vector2.ZERO);

  @Nullable Actor followed;
  private final WorldView view;
  private Vector2 target;

  Viewpoint(WorldView view, Vector2 start) {
    this.view = view;
    target = start;
  }

  Vector2 position() {
    return followed == null ? target : followed.position();
  }

  void follow(Actor actor) {
    followed = actor;
    jump();
  }

  void panTo(Vector2 position) {
    followed = null;
    target = position;
  }

  /** Stays where it is, if it was following this actor. */
  void letGo(Actor actor) {
    if (actor.equals(followed)) {
      panTo(new Vector2(aimX(), aimY()));
    }
  }

  void jump() {
    view.look(new Vector2(aimX(), aimY()), gaze.heading(), gaze.pitch());
  }

  void update(double dt) {
    view.follow(aimX(), aimY(), gaze.heading(), gaze.pitch(), dt);
  }

  private double aimX() {
    return position().x() - (view.kind() == ViewKind.ISOMETRIC ? lift() : 0);
  }

  private double aimY() {
    return position().y() - lift();
  }

  private double lift() {
    boolean upright = view.perspective() == null && view.kind() != ViewKind.OVERHEAD;
    return followed != null && upright ? BODY : 0;
  }
}
