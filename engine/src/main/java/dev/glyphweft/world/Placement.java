package dev.glyphweft.world;

import dev.glyphweft.math.Vector2;

/**
 * An object as a file or a save gives it.
 *
 * @param type the name of its type
 * @param position where its art's pivot stands, in world pixels
 * @param flipX whether its art and collider are mirrored
 * @param heading degrees clockwise from up the map
 * @param name what {@link WorldMap#object} finds it by; empty for none
 * @param traits what it has besides its type's
 */
public record Placement(
    String type, Vector2 position, boolean flipX, double heading, String name, Traits traits) {
  /** Refuses a position that is not a number. */
  public Placement {
    if (!Double.isFinite(position.x() + position.y() + heading)) {
      throw new IllegalArgumentException(
          "A " + type + " cannot stand at " + position + ", heading " + heading);
    }
  }

  /** Starts a plain object. */
  public static Placement of(String type, Vector2 position) {
    return new Placement(type, position, false, 0, "", Traits.NONE);
  }

  /** Returns this one elsewhere. */
  public Placement at(Vector2 place) {
    return new Placement(type, place, flipX, heading, name, traits);
  }

  /** Returns this one mirrored, or not. */
  public Placement flipped(boolean mirrored) {
    return new Placement(type, position, mirrored, heading, name, traits);
  }

  /** Returns this one turned to a heading. */
  public Placement turned(double degrees) {
    return new Placement(type, position, flipX, degrees, name, traits);
  }

  /** Returns this one with a name. */
  public Placement named(String own) {
    return new Placement(type, position, flipX, heading, own, traits);
  }

  /** Returns this one with tags, behaviours and properties of its own. */
  public Placement withTraits(Traits own) {
    return new Placement(type, position, flipX, heading, name, own);
  }
}
