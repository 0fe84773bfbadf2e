package dev.glyphweft.artkit.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses the tone of each point of a model: by the sun, its shadows and ambient occlusion. */
final class Lighting {
  /** The sun is above, in front and to the left, whichever way the model is turned. */
  private static final Camera SUN = Camera.pitched(46).turned(38);

  private static final double OCCLUSION_REACH = 4;

  private final List<Part> parts;
  private final List<Bounds> bounds;
  private final int[][] neighbours;
  private final DepthMap shadows;
  private final double shadowPixel;
  private final Vector3 toSun;
  private final Vector3 toEye;
  private final Vector3 toGlint;

  Lighting(List<Part> all, Camera camera, Projection view) {
    parts = all;
    bounds = all.stream().map(Part::bounds).toList();
    neighbours = new int[all.size()][];
    Arrays.setAll(neighbours, this::findNeighbours);
    shadowPixel = 1 / camera.across();
    shadows =
        new DepthMap(
            all.stream().filter(part -> part.material.finish() != Finish.GLOWING).toList(),
            new Projection(SUN.turned(camera.turn()).scaled(camera.across())));
    toSun = shadows.projection.forward.times(-1);
    toEye = view.forward.times(-1);
    toGlint = toSun.plus(toEye).unit();
  }

  /** Returns a tone, where 2 is the material's own colour, before its texture is added. */
  double tone(int part, Finish finish, Vector3 point, Vector3 normal) {
    if (finish == Finish.FLAT || finish == Finish.HOLDOUT) {
      return 2;
    }
    if (finish == Finish.GLOWING) {
      double facing = Math.max(0, normal.dot(toEye));
      return 1 + 2.4 * facing * facing;
    }
    double facing = normal.dot(toSun);
    double sunlit = facing > 0 ? sunlit(point, normal) : 0;
    double direct = facing > 0 ? facing * (0.15 + 0.85 * sunlit) : facing * 0.5;
    double tone = 1.05 + 1.95 * direct + 0.2 * normal.y() - 1.1 * occlusion(part, point, normal);
    return switch (finish) {
      case SOFT -> 1.55 + (tone - 0.8) * 0.45;
      case SHINY -> tone + (normal.dot(toGlint) > 0.95 ? 1.1 * sunlit : 0);
      default -> tone;
    };
  }

  private double sunlit(Vector3 point, Vector3 normal) {
    // Lifted off the surface, so that it does not shadow itself between the map's pixels.
    Vector3 seen = shadows.projection.toScreen(point.plus(normal.times(1.6 * shadowPixel)));
    int lit = 0;
    for (int i = 0; i < 9; i++) {
      lit += shadows.hides(seen, i % 3 - 1, i / 3 - 1, 0.5 + shadowPixel) ? 0 : 1;
    }
    return lit / 9.0;
  }

  /** Returns 0 in the open and 1 in a crevice, by how near other parts are to a point above. */
  private double occlusion(int part, Vector3 point, Vector3 normal) {
    Vector3 probe = point.plus(normal.times(OCCLUSION_REACH / 2));
    double nearest = OCCLUSION_REACH / 2;
    for (int other : neighbours[part]) {
      if (bounds.get(other).reaches(probe, nearest)) {
        nearest = Math.min(nearest, parts.get(other).distance(probe));
      }
    }
    return Math.min(1, 1 - nearest / (OCCLUSION_REACH / 2));
  }

  private int[] findNeighbours(int part) {
    Bounds near = bounds.get(part).grown(OCCLUSION_REACH);
    return IntStream.range(0, parts.size())
        .filter(other -> other != part && near.touches(bounds.get(other)))
        .filter(other -> parts.get(other).material.finish() != Finish.GLOWING)
        .toArray();
  }
}
