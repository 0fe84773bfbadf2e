package dev.glyphweft.artkit.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One shape in a model, with its material and what has been painted on it. */
public final class Part {
  private record Patch(Shape region, Material material) {}

  record Spot(Vector3 centre, double width, double height, Material material) {}

  final List<Spot> spots = new ArrayList<>();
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

  /**
   * Paints a mark, such as an eye, at a point of the surface. It keeps its size on the screen from
   * any side, and if it is no larger than a cell it is moved into one, where fitting keeps it
   * sharp. One that would be about a pixel wide or less is left out.
   */
  public Part spot(Vector3 centre, double width, double height, Material paint) {
    spots.add(new Spot(centre, width, height, paint));
    return this;
  }

  /** Paints a {@link #spot} and its mirror image. */
  public Part spots(Vector3 centre, double width, double height, Material paint) {
    spot(new Vector3(-centre.x(), centre.y(), centre.z()), width, height, paint);
    return spot(centre, width, height, paint);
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
    return Stream.of(
            Stream.of(material),
            patches.stream().map(Patch::material),
            spots.stream().map(Spot::material))
        .flatMap(some -> some);
  }

  Part copy(Placement outer, UnaryOperator<Material> change) {
    Part copy = new Part(shape, outer.holding(placement), change.apply(material));
    patches.forEach(patch -> copy.paint(patch.region, change.apply(patch.material)));
    spots.forEach(
        spot -> copy.spot(spot.centre, spot.width, spot.height, change.apply(spot.material)));
    return copy;
  }

  Bounds bounds() {
    return shape.bounds.mapped(placement::pointOut);
  }

  double distance(Vector3 point) {
    return shape.distance(placement.pointIn(point)) * placement.scale();
  }
}
