package dev.glyphweft.artkit.cutout;

import dev.glyphweft.math.Vector2;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How a rig's parts differ from its bind pose. It is immutable, and each step gives a new one. */
public final class RigPose {
  /** The bind pose. */
  public static final RigPose BIND = new RigPose(new TreeMap<>(), false, false);

  private static final Change NONE = new Change(0, Vector2.ZERO, new Vector2(1, 1), false, null);

  private final SortedMap<String, Change> changes;
  private final boolean grounded;
  private final boolean equipmentOnly;

  record Change(
      double degrees, Vector2 movement, Vector2 stretch, boolean level, @Nullable String picture) {}

  private RigPose(SortedMap<String, Change> changes, boolean grounded, boolean equipmentOnly) {
    this.changes = changes;
    this.grounded = grounded;
    this.equipmentOnly = equipmentOnly;
  }

  /** Turns a part clockwise on its joint, with all that it carries. */
  public RigPose turn(String part, double degrees) {
    Change old = of(part);
    return with(part, new Change(degrees, old.movement, old.stretch, old.level, old.picture));
  }

  /** Turns a part back by as much as its parents have turned it, as keeps a sole level. */
  public RigPose level(String part) {
    Change old = of(part);
    return with(part, new Change(old.degrees, old.movement, old.stretch, true, old.picture));
  }

  /** Moves a part on its parent, with all that it carries, in pixels of the bind canvas. */
  public RigPose move(String part, double x, double y) {
    Change old = of(part);
    Vector2 by = new Vector2(x, y);
    return with(part, new Change(old.degrees, by, old.stretch, old.level, old.picture));
  }

  /** Stretches a part about its joint, with all that it carries. */
  public RigPose stretch(String part, double across, double down) {
    Change old = of(part);
    Vector2 by = new Vector2(across, down);
    return with(part, new Change(old.degrees, old.movement, by, old.level, old.picture));
  }

  /** Shows one of a part's replacement pictures. */
  public RigPose swap(String part, String replacement) {
    Change old = of(part);
    return with(part, new Change(old.degrees, old.movement, old.stretch, old.level, replacement));
  }

  /** Raises or lowers the whole body until its lowest point is level with the rig's feet. */
  public RigPose grounded() {
    return new RigPose(changes, true, equipmentOnly);
  }

  /** Draws only the equipment, less what the body hides: a frame of an equipment layer. */
  public RigPose equipmentOnly() {
    return new RigPose(changes, grounded, true);
  }

  Change of(String part) {
    return changes.getOrDefault(part, NONE);
  }

  Set<String> parts() {
    return changes.keySet();
  }

  boolean isGrounded() {
    return grounded;
  }

  boolean isEquipmentOnly() {
    return equipmentOnly;
  }

  private RigPose with(String part, Change change) {
    SortedMap<String, Change> more = new TreeMap<>(changes);
    more.put(part, change);
    return new RigPose(more, grounded, equipmentOnly);
  }
}
