package dev.glyphweft.artkit.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One shape in a model, with its material and what has been painted on it. */
public final class Part {
  private record Patch(Shape region, Material material) {}

  final Shape shape;
  final Placement placement;
  final Material material;
  private final List<Patch> patches = new ArrayList<>();

  Part(Shape shape, Placement placement, Material material) {
    this.shape = shape;
    this.placement = placement;
    this.material = material;
  }

  /** Gives another material to the surface inside a region. Later paint covers earlier. */
  public Part paint(Shape region, Material paint) {
    patches.add(new Patch(region, paint));
    return this;
  }

  Material materialAt(Vector3 ownPoint) {
    for (int i = patches.size() - 1; i >= 0; i--) {
      if (patches.get(i).region.distance(ownPoint) < 0) {
        return patches.get(i).material;
      }
    }
    return material;
  }

  Stream<Material> materials() {
    return Stream.concat(Stream.of(material), patches.stream().map(Patch::material));
  }

  Part copy(Placement outer, UnaryOperator<Material> change) {
    Part copy = new Part(shape, outer.holding(placement), change.apply(material));
    patches.forEach(patch -> copy.paint(patch.region, change.apply(patch.material)));
    return copy;
  }

  Bounds bounds() {
    return shape.bounds.mapped(placement::pointOut);
  }

  double distance(Vector3 point) {
    return shape.distance(placement.pointIn(point)) * placement.scale();
  }
}
