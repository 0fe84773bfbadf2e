package dev.glyphweft.world;

import dev.glyphweft.math.Box;
import dev.glyphweft.math.Vector2;

/**
 * A character that runs and jumps in the side view. Its position is its feet. Speeds are pixels a
 * second, and it moves the same at any frame rate. The setters return it, so they can be chained.
 */
public final class Platformer {
  private static final double STEP = 1.0 / 240;
  private static final double LONGEST_FRAME = 0.25;

  private Box box = Box.feet(14, 40);
  private double gravity = 900;
  private double maxFallSpeed = 600;
  private double runSpeed = 150;
  private double acceleration = 1200;
  private double friction = 1500;
  private double airControl = 0.7;
  private double jumpSpeed = 300;
  private double jumpCut = 0.45;
  private double coyoteTime = 0.1;
  private double jumpBuffer = 0.12;

  private double x;
  private double y;
  private double speedX;
  private double speedY;
  private double sinceGround = Double.POSITIVE_INFINITY;
  private double sincePress = Double.POSITIVE_INFINITY;
  private double droppedFrom = Double.NEGATIVE_INFINITY;
  private int facing = 1;
  private boolean rising;
  private boolean settled;
  private boolean onGround;
  private boolean onPlatform;
  private boolean jumped;
  private boolean landed;
  private boolean bumped;

  /** Starts at rest, facing right. */
  public Platformer(Vector2 position) {
    x = position.x();
    y = position.y();
  }

  /**
   * Moves on by {@code dt} seconds, of which at most a quarter counts.
   *
   * @param run from -1, left, to 1, right
   * @param jumpPressed whether jump went down in this frame
   * @param jumpHeld whether it is down; letting go early makes a shorter hop
   * @param down whether down is held, with which a jump drops through a platform
   */
  public void update(
      WorldMap map, double dt, double run, boolean jumpPressed, boolean jumpHeld, boolean down) {
    if (Double.isNaN(run) || !(dt >= 0)) {
      throw new IllegalArgumentException("Cannot run at " + run + " for " + dt + " seconds.");
    }
    jumped = false;
    landed = false;
    bumped = false;
    if (!settled) {
      // Whoever starts on the ground can jump at once, and has not just landed.
      settled = true;
      if (speedY >= 0) {
        double was = y;
        fallTo(map, y + 4 * Collision.SLACK);
        y = onGround ? y : was;
        landed = false;
      }
    }
    sincePress = jumpPressed ? 0 : sincePress;
    facing = run == 0 ? facing : run > 0 ? 1 : -1;
    double time = Math.min(dt, LONGEST_FRAME);
    int steps = (int) Math.ceil(time / STEP - 1e-3);
    steps = time > 0 ? Math.max(1, steps) : 0;
    for (int step = 0; step < steps; step++) {
      jump(jumpHeld, down);
      run(map, time / steps, Math.clamp(run, -1, 1));
      fall(map, time / steps);
    }
  }

  /** Returns where its feet are. */
  public Vector2 position() {
    return new Vector2(x, y);
  }

  /** Puts it somewhere else, at rest. */
  public void moveTo(Vector2 position) {
    x = position.x();
    y = position.y();
    setVelocity(Vector2.ZERO);
    droppedFrom = Double.NEGATIVE_INFINITY;
    sinceGround = Double.POSITIVE_INFINITY;
    onGround = false;
    onPlatform = false;
    settled = false;
  }

  /** Returns its velocity, whose y is negative on the way up. */
  public Vector2 velocity() {
    return new Vector2(speedX, speedY);
  }

  /** Throws it, as a spring or a blow does. Letting go of jump does not cut that short. */
  public void setVelocity(Vector2 velocity) {
    speedX = Math.clamp(velocity.x(), -Collision.MAX_MOVE, Collision.MAX_MOVE);
    speedY = Math.clamp(velocity.y(), -Collision.MAX_MOVE, Collision.MAX_MOVE);
    rising = false;
    sinceGround = speedY < 0 ? Double.POSITIVE_INFINITY : sinceGround;
  }

  /** Returns whether it stands on anything. */
  public boolean onGround() {
    return onGround;
  }

  /** Returns whether it stands on a one-way platform and nothing else. */
  public boolean onPlatform() {
    return onPlatform;
  }

  /** Returns whether it jumped in the last update. */
  public boolean jumped() {
    return jumped;
  }

  /** Returns whether it landed in the last update. */
  public boolean landed() {
    return landed;
  }

  /** Returns whether its head hit something in the last update. */
  public boolean bumped() {
    return bumped;
  }

  /** Returns 1 if it last ran right and -1 if left. */
  public int facing() {
    return facing;
  }

  /** Returns its box, measured from its feet. */
  public Box box() {
    return box;
  }

  /** Sets its box: 14 by 40 pixels unless set. */
  public Platformer box(Box fromFeet) {
    box = fromFeet;
    return this;
  }

  /** Sets how much faster it falls each second: 900 unless set. */
  public Platformer gravity(double value) {
    gravity = value;
    return this;
  }

  /** Sets its fastest fall: 600 unless set. */
  public Platformer maxFallSpeed(double value) {
    maxFallSpeed = value;
    return this;
  }

  /** Sets its fastest run: 150 unless set. */
  public Platformer runSpeed(double value) {
    runSpeed = value;
    return this;
  }

  /** Sets how much speed it gains in a second of running: 1200 unless set. */
  public Platformer acceleration(double value) {
    acceleration = value;
    return this;
  }

  /** Sets how much speed it loses in a second of not running: 1500 unless set. */
  public Platformer friction(double value) {
    friction = value;
    return this;
  }

  /** Sets the share of acceleration and friction that it has in the air: 0.7 unless set. */
  public Platformer airControl(double value) {
    airControl = value;
    return this;
  }

  /** Sets the speed at which it leaves the ground: 300 unless set, which rises 50 pixels. */
  public Platformer jumpSpeed(double value) {
    jumpSpeed = value;
    return this;
  }

  /** Sets the jump's speed so that it rises this many pixels under the present gravity. */
  public Platformer jumpHeight(double pixels) {
    return jumpSpeed(Math.sqrt(2 * gravity * pixels));
  }

  /** Sets the share of its rising speed that is left when jump is let go: 0.45 unless set. */
  public Platformer jumpCut(double value) {
    jumpCut = value;
    return this;
  }

  /** Sets for how many seconds after leaving a ledge it can still jump: 0.1 unless set. */
  public Platformer coyoteTime(double seconds) {
    coyoteTime = seconds;
    return this;
  }

  /** Sets how many seconds before landing a press still counts: 0.12 unless set. */
  public Platformer jumpBuffer(double seconds) {
    jumpBuffer = seconds;
    return this;
  }

  private void jump(boolean held, boolean down) {
    if (sincePress <= jumpBuffer && sinceGround <= coyoteTime) {
      if (down && onPlatform) {
        droppedFrom = y + box.bottom();
      } else {
        speedY = -jumpSpeed;
        rising = true;
        jumped = true;
      }
      sincePress = Double.POSITIVE_INFINITY;
      sinceGround = Double.POSITIVE_INFINITY;
      onGround = false;
      onPlatform = false;
    }
    if (rising && (!held || speedY >= 0)) {
      speedY = speedY < 0 ? speedY * jumpCut : speedY;
      rising = false;
    }
  }

  // Both axes move by the mean of the old and new speeds, which is exact under a steady force.
  private void run(WorldMap map, double dt, double run) {
    double change = (run == 0 ? friction : acceleration) * (onGround ? 1 : airControl) * dt;
    double speed = speedX + Math.clamp(run * runSpeed - speedX, -change, change);
    double to = x + (speedX + speed) / 2 * dt;
    x = Collision.slideX(map, x, y, box, to);
    speedX = x == to ? speed : 0;
  }

  private void fall(WorldMap map, double dt) {
    double speed = Math.min(speedY + gravity * dt, maxFallSpeed);
    double to = y + (speedY + speed) / 2 * dt;
    speedY = speed;
    sinceGround += dt;
    sincePress += dt;
    // A tiny step is lost in rounding far from the origin, and must not look like leaving the
    // ground.
    fallTo(map, onGround && to >= y ? Math.max(to, y + 4 * Collision.SLACK) : to);
  }

  private void fallTo(WorldMap map, double to) {
    double reached = Collision.slideY(map, x, y, box, to);
    double shelf = to > y ? platformAbove(map, reached) : reached;
    boolean standing = to > y && shelf != to;
    landed |= standing && !onGround;
    bumped |= to < y && reached != to;
    onGround = standing;
    onPlatform = shelf != reached;
    speedY = shelf == to ? speedY : 0;
    y = shelf;
    sinceGround = standing ? 0 : sinceGround;
    droppedFrom = y + box.bottom() > droppedFrom + 1 ? Double.NEGATIVE_INFINITY : droppedFrom;
  }

  /** Returns where the first platform on the way down to {@code to} stops it, or else that. */
  private double platformAbove(WorldMap map, double to) {
    double size = map.tileSize().height();
    int last = map.tileX(x + box.right() - Collision.SLACK);
    for (double row = Math.ceil((y + box.bottom() - Collision.SLACK) / size);
        row * size < to + box.bottom() - Collision.SLACK / 2;
        row++) {
      for (int column = map.tileX(x + box.x() + Collision.SLACK); column <= last; column++) {
        if (row * size > droppedFrom + Collision.SLACK && map.isPlatform(column, (int) row)) {
          return row * size - box.bottom();
        }
      }
    }
    return to;
  }
}
