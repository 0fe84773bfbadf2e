package dev.glyphweft.world;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Vector2;
import org.jspecify.annotations.Nullable;

/** A thing that stands in a world. Two are equal if they have one {@link #id}. */
public final class WorldObject {
  private final WorldMap map;
  private final ObjectId id;
  private ObjectType type;
  private Placement placement;
  private Traits traits;
  private @Nullable Box collider;
  private double heading;

  WorldObject(WorldMap map, ObjectId id, ObjectType type, Placement placement) {
    this.map = map;
    this.id = id;
    this.type = type;
    this.placement = placement;
    traits = type.traits().plus(placement.traits());
    heading = Headings.normalize(placement.heading());
    placeCollider();
  }

  /** Returns the world that it is in. */
  public WorldMap map() {
    return map;
  }

  /** Returns what tells it from every other object, also after a save. */
  public ObjectId id() {
    return id;
  }

  /** Returns its type. */
  public ObjectType type() {
    return type;
  }

  /** Returns its name, which is empty for most. */
  public String name() {
    return placement.name();
  }

  /** Returns where its art's pivot stands, in world pixels. */
  public Vector2 position() {
    return placement.position();
  }

  /** Returns the path of its art, at its heading if its type turns. */
  public String art() {
    return type.art(heading);
  }

  /** Returns whether its art is mirrored. */
  public boolean flipX() {
    return placement.flipX();
  }

  /** Returns its heading: degrees clockwise from up the map. */
  public double heading() {
    return heading;
  }

  /** Returns the part of the world that it blocks, if any. */
  public @Nullable Box collider() {
    return collider;
  }

  /** Returns its type's tags, behaviours and properties together with its own. */
  public Traits traits() {
    return traits;
  }

  /** Returns whether it or its type has a tag. */
  public boolean hasTag(String tag) {
    return traits.tags().contains(tag);
  }

  /** Returns a property of it or its type, or else {@code fallback}. */
  public String property(String name, String fallback) {
    return traits.properties().getOrDefault(name, fallback);
  }

  /**
   * Turns it. For a scattered object that has never been moved this lasts only while its chunk is
   * loaded, so that a field of tumbling rocks fills neither memory nor saves.
   */
  public void turnTo(double degrees) {
    if (!Double.isFinite(degrees)) {
      throw new IllegalArgumentException("A heading is a number of degrees, not " + degrees);
    }
    heading = Headings.normalize(degrees);
    if (id.serial() != 0) {
      map.chunks.keep(this);
    }
  }

  /** Puts it somewhere else, whatever is in the way. It does nothing to a removed object. */
  public void moveTo(Vector2 position) {
    map.chunks.move(this, placement.at(position));
  }

  /** Takes it out of the world for good, and returns whether it was still there. */
  public boolean remove() {
    return map.chunks.remove(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WorldObject object && id.equals(object.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return type + " at " + position().x() + ", " + position().y();
  }

  Placement placement() {
    return placement.turned(heading);
  }

  void become(ObjectType fresh, Placement place) {
    type = fresh;
    placement = place;
    traits = type.traits().plus(place.traits());
    placeCollider();
  }

  private void placeCollider() {
    Box box = type.collider();
    if (box != null && flipX()) {
      box = new Box(-box.right(), box.y(), box.width(), box.height());
    }
    collider = box == null ? null : box.at(position());
  }
}
