package dev.glyphweft.artkit.model;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import java.util.ArrayList;
import java.util.List;

/** A part's {@link Part#spot spot} as it lies on the screen. */
record ScreenSpot(Rect area, Material material) {
  private static final double NARROWEST = 1.15;

  private static final double LOWEST = 0.9;

  /** A spot on a surface that faces the viewer less than this is round the side. */
  private static final double LEAST_FACING = 0.3;

  /** Returns those of a part's spots that show, the last painted first. */
  static List<ScreenSpot> of(Part part, Camera camera, Projection view) {
    List<ScreenSpot> shown = new ArrayList<>();
    double scale = camera.across() * part.placement.scale();
    Size cell = CellFont.ART_CELL;
    for (Part.Spot spot : part.spots.reversed()) {
      Vector3 normal = part.placement.directionOut(part.shape.normal(spot.centre()));
      if (spot.width() * scale >= NARROWEST
          && spot.height() * scale >= LOWEST
          && -normal.dot(view.forward) >= LEAST_FACING) {
        Vector3 at = view.toScreen(part.placement.pointOut(spot.centre()));
        int width = (int) Math.round(spot.width() * scale);
        int height = (int) Math.round(spot.height() * scale);
        int left = start(at.x(), width, cell.width());
        int top = start(at.y(), height, cell.height());
        // The art font has a level line in every row of a cell but the third.
        top -= height == 1 && Math.floorMod(top, cell.height()) == 2 ? 1 : 0;
        shown.add(new ScreenSpot(new Rect(left, top, width, height), spot.material()));
      }
    }
    return shown;
  }

  /** A spot that fits in a cell is kept in one, since across two the fitter would smear it. */
  private static int start(double middle, int length, int cell) {
    int start = DepthMap.whole(middle - length / 2.0 + 0.5);
    int corner = DepthMap.whole(middle / cell) * cell;
    return length > cell ? start : Math.clamp(start, corner, corner + cell - length);
  }

  /** A spot is a block until it is large enough to be an oval. */
  boolean covers(int x, int y) {
    double u = (2.0 * (x - area.x()) + 1) / area.width() - 1;
    double v = (2.0 * (y - area.y()) + 1) / area.height() - 1;
    return area.contains(x, y) && (area.width() <= 3 || u * u + v * v <= 1.15);
  }
}
