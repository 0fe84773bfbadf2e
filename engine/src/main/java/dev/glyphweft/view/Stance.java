package dev.glyphweft.view;

import dev.glyphweft.art.ArtDraw;

/**
 * Where and how one thing stands in the world. Each setter returns this object; keep one and call
 * {@link #at} again to draw without allocating.
 */
public final class Stance {
  double x;
  double y;
  double lift;
  boolean lying;
  boolean moving;
  boolean followed;
  boolean showsThrough;
  long identity;
  final ArtDraw options = new ArtDraw();

  /** Starts at the origin. */
  public Stance() {}

  /** Starts afresh: upright and still on the ground at a position, drawn as it is. */
  public Stance at(double worldX, double worldY) {
    x = worldX;
    y = worldY;
    lift = 0;
    lying = false;
    moving = false;
    followed = false;
    showsThrough = false;
    identity = 0;
    options.reset();
    return this;
  }

  /** Raises it so many pixels off the ground, as for a jump or a bobbing boat. */
  public Stance lift(double pixels) {
    lift = pixels;
    return this;
  }

  /** Lays it flat on the ground, as a rug lies. */
  public Stance lying(boolean flat) {
    lying = flat;
    return this;
  }

  /**
   * Says that it moves, so that it is drawn between cells where the view allows, and is told apart
   * from other things by {@code owner} rather than by where it stands.
   */
  public Stance moving(Object owner) {
    moving = true;
    identity = System.identityHashCode(owner);
    return this;
  }

  /** Says that the view follows it, so that it is held steady while the ground steps past. */
  public Stance followed(boolean byView) {
    followed = byView;
    return this;
  }

  /** Draws it over whatever is nearer, as for a faint outline of someone hidden. */
  public Stance showsThrough(boolean always) {
    showsThrough = always;
    return this;
  }

  /** Returns its tint, flip, bend and so on, to change. The view sees to depth and haze. */
  public ArtDraw options() {
    return options;
  }
}
