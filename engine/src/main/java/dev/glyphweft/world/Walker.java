package dev.glyphweft.world;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Vector2;

/**
 * Someone who walks the way they face, for the 3D views. Angles are degrees: a heading of 0 is up
 * the map and turns clockwise, and a positive pitch looks up. The setters can be chained.
 */
public final class Walker {
  /** How far up or down it can look. */
  public static final double MAX_PITCH = 35;

  private Vector2 position;
  private Box feet = Box.feet(16, 12);
  private double heading;
  private double pitch;
  private double speed = 180;
  private double turnSpeed = 150;
  private double lookSpeed = 0.15;
  private boolean moving;

  /** Starts facing up the map. */
  public Walker(Vector2 position) {
    this.position = position;
  }

  /**
   * Turns, then walks, sliding along walls.
   *
   * @param move the keys as on screen: a negative y is forward and a positive x is to the right
   * @param turn from -1, left, to 1, right
   * @param look pixels that the mouse moved
   */
  public void update(WorldMap map, double dt, Vector2 move, double turn, Vector2 look) {
    turn(dt, turn, look);
    Vector2 from = position;
    position = Collision.move(map, from, step(move.limit(1), heading).times(speed * dt), feet);
    moving = position.x() != from.x() || position.y() != from.y();
  }

  /** Turns as {@link #update} does, without walking. */
  public void turn(double dt, double turn, Vector2 look) {
    heading(heading + Math.clamp(turn, -1, 1) * turnSpeed * dt + look.x() * lookSpeed);
    pitch(pitch - look.y() * lookSpeed);
  }

  /** Returns the step in the world that a step on the screen is for someone at a heading. */
  public static Vector2 step(Vector2 onScreen, double heading) {
    Vector2 ahead = Headings.toVector(heading);
    return new Vector2(
        -onScreen.y() * ahead.x() - onScreen.x() * ahead.y(),
        -onScreen.y() * ahead.y() + onScreen.x() * ahead.x());
  }

  /** Returns where it stands. */
  public Vector2 position() {
    return position;
  }

  /** Puts it somewhere else. */
  public void moveTo(Vector2 place) {
    position = place;
  }

  /** Returns whether the last update took it anywhere. */
  public boolean isMoving() {
    return moving;
  }

  /** Returns the way it faces, from 0 up to 360. */
  public double heading() {
    return heading;
  }

  /** Turns it to a heading. */
  public Walker heading(double degrees) {
    heading = Headings.normalize(degrees);
    return this;
  }

  /** Returns how far up it looks. */
  public double pitch() {
    return pitch;
  }

  /** Makes it look up or down, as far as it can. */
  public Walker pitch(double degrees) {
    pitch = Math.clamp(degrees, -MAX_PITCH, MAX_PITCH);
    return this;
  }

  /** Returns the box round its feet, measured from its position. */
  public Box feet() {
    return feet;
  }

  /** Sets that box: 16 by 12 pixels and ending at the position, unless set. */
  public Walker feet(Box box) {
    feet = box;
    return this;
  }

  /** Sets the pixels that it walks in a second: 180 unless set. */
  public Walker speed(double value) {
    speed = value;
    return this;
  }

  /** Sets the degrees that a turn key turns it in a second: 150 unless set. */
  public Walker turnSpeed(double value) {
    turnSpeed = value;
    return this;
  }

  /** Sets the degrees that a pixel of mouse movement turns it: 0.15 unless set. */
  public Walker lookSpeed(double value) {
    lookSpeed = value;
    return this;
  }
}
