package dev.glyphweft.artkit.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Shapes put together. {@link #moved}, {@link #turned} and their kin return a joint: another way
 * into the same model, where what is added is moved or turned. Joints of joints make a skeleton.
 */
public final class Model {
  private final List<Part> parts;
  private final List<Part> shadows;
  private final SortedMap<String, Vector3> sockets;
  private final Placement placement;

  /** Makes an empty model. */
  public Model() {
    parts = new ArrayList<>();
    shadows = new ArrayList<>();
    sockets = new TreeMap<>();
    placement = Placement.NONE;
  }

  private Model(Model whole, Placement placement) {
    parts = whole.parts;
    shadows = whole.shadows;
    sockets = whole.sockets;
    this.placement = placement;
  }

  /** Adds a shape, and returns it for painting. */
  public Part add(Shape shape, Material material) {
    Part part = new Part(shape, placement, material);
    parts.add(part);
    return part;
  }

  /** Adds a copy of the whole of another model. */
  public void add(Model other) {
    add(other, material -> material);
  }

  /** Adds a copy of the whole of another model, with each of its materials changed. */
  public void add(Model other, UnaryOperator<Material> change) {
    List.copyOf(other.parts).forEach(part -> parts.add(part.copy(placement, change)));
    List.copyOf(other.shadows).forEach(part -> shadows.add(part.copy(placement, change)));
    other.sockets.forEach((name, point) -> sockets.put(name, placement.pointOut(point)));
  }

  /** Names a point where other things attach. */
  public void socket(String name, Vector3 point) {
    sockets.put(name, placement.pointOut(point));
  }

  /** Gives the model a round shadow here, in place of the one that its shapes would cast. */
  public void roundShadow(double radius) {
    Shape spot = Shapes.cylinder(Vector3.ZERO, Math.max(0.1, radius - ModelRenderer.CONTACT), 0.1);
    shadows.clear();
    shadows.add(new Part(spot, placement, Materials.INK));
  }

  /** Returns a joint at an offset from this one. */
  public Model moved(double x, double y, double z) {
    return new Model(this, placement.moved(new Vector3(x, y, z)));
  }

  /** Returns a joint rotated about x: its top tips towards the viewer. */
  public Model pitched(double degrees) {
    return new Model(this, placement.pitched(degrees));
  }

  /** Returns a joint rotated about y: at 90 its front faces right. */
  public Model turned(double degrees) {
    return new Model(this, placement.turned(degrees));
  }

  /** Returns a joint rotated about z: its top tips to the left. */
  public Model rolled(double degrees) {
    return new Model(this, placement.rolled(degrees));
  }

  /** Returns a joint at this one's place that points the way another does. */
  public Model alignedWith(Model other) {
    Placement axes = other.placement;
    return new Model(
        this,
        new Placement(
            axes.right(), axes.up(), axes.front(), placement.origin(), placement.scale()));
  }

  /**
   * Returns this joint moved to where a camera sees it a whole number of cells from another. What
   * hangs on it is then fitted to the same glyphs in every frame, so a face does not crawl.
   */
  public Model wholeCellsFrom(Model other, Camera camera) {
    Projection view = new Projection(camera);
    Vector3 origin = view.wholeCellsFrom(other.placement.origin(), placement.origin());
    return new Model(
        this,
        new Placement(
            placement.right(), placement.up(), placement.front(), origin, placement.scale()));
  }

  /** Returns a joint where everything is larger by a factor. */
  public Model scaled(double factor) {
    return new Model(this, placement.scaled(factor));
  }

  /** Returns a copy in which the materials of the given names have other colours. */
  public Model recoloured(Map<String, Ramp> colours) {
    Model copy = new Model();
    copy.add(this, old -> old.with(colours.getOrDefault(old.name(), old.ramp())));
    return copy;
  }

  /** Returns a copy without a {@link #roundShadow}, to be one part of something larger. */
  public Model withCastShadow() {
    Model copy = new Model();
    copy.add(this);
    copy.shadows.clear();
    return copy;
  }

  /** Returns the names of the model's materials. */
  public SortedSet<String> materialNames() {
    return parts.stream()
        .flatMap(Part::materials)
        .map(Material::name)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Returns the length from corner to corner of a box round the model and its origin. */
  public double span() {
    Bounds all =
        parts.stream().map(Part::bounds).reduce(Bounds.around(Vector3.ZERO, 0), Bounds::union);
    return all.most().minus(all.least()).length();
  }

  List<Part> parts() {
    return parts;
  }

  List<Part> shadowCasters() {
    return shadows.isEmpty()
        ? parts.stream().filter(part -> part.material.finish() != Finish.GLOWING).toList()
        : shadows;
  }

  SortedMap<String, Vector3> sockets() {
    return sockets;
  }
}
