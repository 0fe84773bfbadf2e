package dev.glyphweft.world;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.math.Box;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A kind of thing that stands in a world. It is immutable. */
public final class ObjectType {
  private final String name;
  private final String art;
  private List<String> headingArt = List.of();
  private @Nullable Box collider;
  private Traits traits = Traits.NONE;
  private boolean flat;
  private double sway;
  private double snowTop;
  private double bob;
  private List<ObjectLight> lights = List.of();
  private List<ObjectEffect> effects = List.of();
  private List<WorldSound> sounds = List.of();

  private ObjectType(String name, String art) {
    this.name = name;
    this.art = art;
  }

  /** Starts a type that blocks nothing, from the path of its art. */
  public static ObjectType of(String name, String art) {
    return new ObjectType(name, art);
  }

  /** Returns the name that maps and saves know it by. */
  public String name() {
    return name;
  }

  /** Returns the path of its art, from the top of the assets. */
  public String art() {
    return art;
  }

  /** Returns the path of its art nearest a heading, which is its only art if it does not turn. */
  public String art(double heading) {
    return headings() ? headingArt.get(Headings.nearest(heading)) : art;
  }

  /** Returns whether it turns: its art has NAME_h0 to NAME_h31 beside it. */
  public boolean headings() {
    return !headingArt.isEmpty();
  }

  /** Returns the box that blocks movement, measured from an object's position, if it has one. */
  public @Nullable Box collider() {
    return collider;
  }

  /** Returns the tags, behaviours and properties that all its objects have. */
  public Traits traits() {
    return traits;
  }

  /**
   * Returns whether it lies on the ground, beneath all that stands, as a rug or a lily pad does.
   */
  public boolean flat() {
    return flat;
  }

  /** Returns how much the wind bends it: 1 for a tree. */
  public double sway() {
    return sway;
  }

  /** Returns the share of its art, from the top, that snow settles on. */
  public double snowTop() {
    return snowTop;
  }

  /** Returns how many cells it rises and sinks. */
  public double bob() {
    return bob;
  }

  /** Returns its lights. */
  public List<ObjectLight> lights() {
    return lights;
  }

  /** Returns its particle effects. */
  public List<ObjectEffect> effects() {
    return effects;
  }

  /** Returns its looping sounds. */
  public List<WorldSound> sounds() {
    return sounds;
  }

  /** Returns this type turning to headings, or not. */
  public ObjectType withHeadings(boolean turns) {
    List<String> paths =
        IntStream.range(0, turns ? Headings.COUNT : 0)
            .mapToObj(i -> ArtNames.suffixed(art, "_h" + i))
            .toList();
    return with(copy -> copy.headingArt = paths);
  }

  /** Returns this type with a collider. */
  public ObjectType withCollider(@Nullable Box box) {
    return with(copy -> copy.collider = box);
  }

  /** Returns this type with other tags, behaviours and properties. */
  public ObjectType withTraits(Traits shared) {
    return with(copy -> copy.traits = shared);
  }

  /** Returns this type lying on the ground, or standing. */
  public ObjectType withFlat(boolean lying) {
    return with(copy -> copy.flat = lying);
  }

  /** Returns this type bending in the wind. */
  public ObjectType withSway(double amount) {
    return with(copy -> copy.sway = amount);
  }

  /** Returns this type with a top that takes snow. */
  public ObjectType withSnowTop(double share) {
    return with(copy -> copy.snowTop = share);
  }

  /** Returns this type afloat. */
  public ObjectType withBob(double cells) {
    return with(copy -> copy.bob = cells);
  }

  /** Returns this type with lights. */
  public ObjectType withLights(List<ObjectLight> all) {
    return with(copy -> copy.lights = List.copyOf(all));
  }

  /** Returns this type with particle effects. */
  public ObjectType withEffects(List<ObjectEffect> all) {
    return with(copy -> copy.effects = List.copyOf(all));
  }

  /** Returns this type with looping sounds. */
  public ObjectType withSounds(List<WorldSound> all) {
    return with(copy -> copy.sounds = List.copyOf(all));
  }

  @Override
  public String toString() {
    return name;
  }

  private ObjectType with(Consumer<ObjectType> change) {
    ObjectType copy = new ObjectType(name, art);
    copy.headingArt = headingArt;
    copy.collider = collider;
    copy.traits = traits;
    copy.flat = flat;
    copy.sway = sway;
    copy.snowTop = snowTop;
    copy.bob = bob;
    copy.lights = lights;
    copy.effects = effects;
    copy.sounds = sounds;
    change.accept(copy);
    return copy;
  }
}
