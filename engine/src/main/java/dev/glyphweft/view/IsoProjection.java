package dev.glyphweft.view;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.world.WorldMap;

/** Tiles as diamonds twice as wide as tall: x runs down to the right, and y down to the left. */
public final class IsoProjection extends FlatProjection {
  private final Size tile;
  private final Angle angle = new Angle();
  private final Spot ahead = new Spot();

  private IsoProjection(Size tile, double tallness) {
    super(new Vector2(1, 0.5), new Vector2(-1 / tallness, 0.5 / tallness), true);
    this.tile = tile;
  }

  /** Returns the projection in which a world's 24-pixel tile is 48 x 24. */
  public static IsoProjection of(WorldMap map) {
    Size tile = map.tileSize();
    return new IsoProjection(tile, (double) tile.height() / tile.width());
  }

  /** Returns where a world position is on the plane. */
  public Vector2 project(Vector2 world) {
    Spot spot = new Spot();
    place(world.x(), world.y(), 0, spot);
    return new Vector2(spot.x, spot.y);
  }

  /** Returns the ground at a position on the plane. */
  public Vector2 unproject(Vector2 plane) {
    return groundAt(plane.x(), plane.y());
  }

  /** Returns a number to sort by, so that nearer things are drawn later. */
  public double depth(Vector2 world) {
    return order(world.x(), world.y());
  }

  /** Returns where the middle of a tile is on the plane. */
  public Vector2 tileCentre(int tileX, int tileY) {
    return project(new Vector2((tileX + 0.5) * tile.width(), (tileY + 0.5) * tile.height()));
  }

  @Override
  double seen(double heading, double x, double y) {
    place(angle.set(heading).sine, -angle.cosine, 0, ahead);
    return Headings.fromVector(ahead.x, ahead.y);
  }

  /** Returns the least area of the world that holds a part of the plane. */
  public Box worldBounds(Rect plane) {
    double[] sides = new double[4];
    findArea(plane.x(), plane.y(), plane.right(), plane.bottom(), sides);
    return new Box(sides[0], sides[1], sides[2] - sides[0], sides[3] - sides[1]);
  }
}
