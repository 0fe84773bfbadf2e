package dev.glyphweft.artkit.paint;

import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;

/** A canvas divided among scattered points, each owning what is nearest: stones, plates, waves. */
final class Patchwork {
  /**
   * A place on one patch.
   *
   * @param luck a number from 0 up to 1 that belongs to the patch
   * @param inset pixels to the patch's border, whose corners are rounded
   * @param light from -1 to 1, how squarely the nearest border faces the sun at the upper left
   */
  record Spot(double luck, double inset, double light) {}

  private final int columns;
  private final int rows;
  private final double across;
  private final double down;
  private final double rounding;
  private final Vector2[] offsets;
  private final double[] luck;

  /** Makes patches of about a size, in staggered rows that {@code disorder} from 0 to 1 upsets. */
  Patchwork(Canvas canvas, Size patch, double disorder, double rounding) {
    columns = Math.max(1, canvas.width() / patch.width());
    rows = Math.max(1, canvas.height() / patch.height());
    across = (double) canvas.width() / columns;
    down = (double) canvas.height() / rows;
    this.rounding = rounding;
    offsets = new Vector2[columns * rows];
    luck = new double[offsets.length];
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] =
          new Vector2(
              0.25 + 0.5 * (i / columns % 2) + disorder * canvas.random.nextDouble(-0.5, 0.5),
              0.5 + disorder * canvas.random.nextDouble(-0.5, 0.5));
      luck[i] = canvas.random.nextDouble();
    }
  }

  Spot at(double x, double y) {
    // Distances are in patches, so that wide patches are stretched round ones.
    Vector2 here = new Vector2(x / across, y / down);
    int column = (int) Math.floor(here.x());
    int row = (int) Math.floor(here.y());
    Vector2[] near = new Vector2[25];
    int owner = 0;
    for (int i = 0; i < near.length; i++) {
      Vector2 corner = new Vector2(column + i % 5 - 2, row + (double) Math.floorDiv(i, 5) - 2);
      near[i] = corner.plus(offsets[index(column, row, i)]).minus(here);
      owner = square(near[i]) < square(near[owner]) ? i : owner;
    }
    double weights = 0;
    double light = 0;
    for (int i = 0; i < near.length; i++) {
      if (i != owner) {
        Vector2 apart = near[i].minus(near[owner]);
        Vector2 outward = new Vector2(apart.x() / across, apart.y() / down);
        double distance = (square(near[i]) - square(near[owner])) / 2 / outward.length();
        double weight = distance > 24 * rounding ? 1e-12 : StrictMath.exp(-distance / rounding);
        weights += weight;
        light -= weight * (0.45 * outward.x() + 0.89 * outward.y()) / outward.length();
      }
    }
    double inset = -rounding * StrictMath.log(weights);
    return new Spot(luck[index(column, row, owner)], inset, light / weights);
  }

  private int index(int column, int row, int neighbour) {
    return Math.floorMod(row + neighbour / 5 - 2, rows) * columns
        + Math.floorMod(column + neighbour % 5 - 2, columns);
  }

  private static double square(Vector2 vector) {
    return vector.x() * vector.x() + vector.y() * vector.y();
  }
}
