package dev.glyphweft.artkit.model;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws a model as pixel art, ready to be fitted to glyphs. */
public final class ModelRenderer {
  /** The longest side that a model's picture may have, in pixels. */
  public static final int MAX_SIDE = 2048;

  private static final Size CELL = CellFont.ART_CELL;
  private static final int GROUND_SHADOW = 0x60101828;

  /** Steeper than the sun, so that a shadow stays under its thing and bears mirroring. */
  private static final Camera SHADOW_SUN = Camera.pitched(80).turned(75);

  /** The ground is dark this near to whatever stands on it, so that nothing seems to float. */
  static final double CONTACT = 5;

  /** A step in depth greater than this is an edge, and what lies behind it is darkened. */
  private static final double EDGE = 3.5;

  private static final Texture BRUSH = Textures.mottled(1.3, 0.28);

  private final Model model;
  private final Camera camera;
  private final DepthMap seen;
  private final Lighting lighting;
  private final List<List<ScreenSpot>> spots;
  private final List<Point> pen;
  private final Rect area;
  private final Picture picture;
  private final Picture glow;

  private ModelRenderer(Model model, Camera camera) {
    this.model = model;
    this.camera = camera;
    pen = pen(camera.across());
    Projection view = new Projection(camera);
    area = canvas(view);
    seen = new DepthMap(model.parts(), view);
    lighting = new Lighting(model.parts(), camera, view);
    spots = model.parts().stream().map(part -> ScreenSpot.of(part, camera, view)).toList();
    picture = new Picture(area.width(), area.height());
    glow = new Picture(area.width(), area.height());
  }

  /** Draws a model with its shadow on the ground. The pivot is the model's origin. */
  public static Drawing render(Model model, Camera camera) {
    return render(model, camera, true);
  }

  /**
   * Draws a model, with or without its shadow on the ground.
   *
   * @throws IllegalArgumentException if the picture would be over {@link #MAX_SIDE}
   */
  public static Drawing render(Model model, Camera camera, boolean groundShadow) {
    ModelRenderer renderer = new ModelRenderer(model, camera);
    if (groundShadow) {
      renderer.castShadow();
    }
    renderer.shade();
    return renderer.drawing();
  }

  static IllegalArgumentException tooLarge(Rect area) {
    return new IllegalArgumentException(
        "the picture would be %s pixels, and the limit is %s a side"
            .formatted(new Size(area.width(), area.height()), MAX_SIDE));
  }

  private Rect canvas(Projection view) {
    Vector3 fall = new Projection(SHADOW_SUN.turned(camera.turn())).forward;
    Rect body = DepthMap.cover(model.parts(), view::toScreen);
    Rect shadow =
        DepthMap.cover(
            model.shadowCasters(), p -> view.toScreen(p.minus(fall.times(p.y() / fall.y()))));
    int margin = 2 + (int) (CONTACT * camera.across() * 1.5);
    int left = Math.floorDiv(Math.min(0, Math.min(body.x(), shadow.x())) - margin, CELL.width());
    int top = Math.floorDiv(Math.min(0, Math.min(body.y(), shadow.y())) - margin, CELL.height());
    int right =
        Math.ceilDiv(Math.max(0, Math.max(body.right(), shadow.right())) + margin, CELL.width());
    int bottom =
        Math.ceilDiv(Math.max(0, Math.max(body.bottom(), shadow.bottom())) + margin, CELL.height());

    Rect all =
        new Rect(
            left * CELL.width(),
            top * CELL.height(),
            (right - left) * CELL.width(),
            (bottom - top) * CELL.height());
    if (Math.max(all.width(), all.height()) > MAX_SIDE) {
      throw tooLarge(all);
    }
    return all;
  }

  private void castShadow() {
    Camera sun = SHADOW_SUN.turned(camera.turn()).scaled(camera.across());
    DepthMap casters = new DepthMap(model.shadowCasters(), new Projection(sun));
    List<Part> standing =
        model.shadowCasters().stream().filter(part -> part.bounds().least().y() < CONTACT).toList();
    List<Bounds> feet = standing.stream().map(Part::bounds).toList();
    for (int y = area.y(); camera.ground() > 1e-6 && y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        double depth = seen.groundDepth(seen.projection.toModel(x, y, 0));
        Vector3 ground = seen.projection.toModel(x, y, depth);
        boolean shaded =
            casters.hides(casters.projection.toScreen(ground), 0, 0, Double.NEGATIVE_INFINITY);
        for (int i = 0; !shaded && i < standing.size(); i++) {
          shaded =
              feet.get(i).reaches(ground, CONTACT) && standing.get(i).distance(ground) < CONTACT;
        }
        if (shaded) {

          picture.set(x - area.x(), y - area.y(), GROUND_SHADOW);
        }
      }
    }
  }

  private void shade() {
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        int index = seen.find(x, y);
        if (index == DepthMap.NOTHING) {
          outline(x, y);
        } else {
          shade(x, y, index);
        }
      }
    }
  }

  private void shade(int x, int y, int index) {
    Part part = model.parts().get(seen.part[index]);
    Vector3 point = seen.projection.toModel(x, y, seen.depth[index]);
    Vector3 own = part.placement.pointIn(point);
    Material spot = spotAt(seen.part[index], x, y);
    Material material = spot == null ? part.materialAt(own) : spot;
    if (material.finish() == Finish.HOLDOUT) {
      outline(x, y);
      return;
    }
    Vector3 normal = part.shape.normal(own);
    double tone =
        lighting.tone(
            seen.part[index], material.finish(), point, part.placement.directionOut(normal));
    // In small sizes a pattern is finer than the pixels, and would only be noise.
    tone += material.texture().tone(own, normal) * Math.min(1, camera.across() + 0.15);
    if (material.finish() == Finish.MATTE && camera.across() > 1.5) {
      // Large, smooth bands look machined; a little roughness makes them look brushed.
      tone += BRUSH.tone(own, normal);
    }
    if (material.finish() == Finish.GLOWING) {
      glow.set(x - area.x(), y - area.y(), Rgb.WHITE.argb());
    } else if (material.finish() != Finish.FLAT && isBehindEdge(x, y, index)) {
      tone -= 1.2;
    }
    picture.set(x - area.x(), y - area.y(), material.ramp().argb((int) Math.round(tone)));
  }

  private @Nullable Material spotAt(int part, int x, int y) {
    for (ScreenSpot spot : spots.get(part)) {
      if (spot.covers(x, y)) {
        return spot.material();
      }
    }
    return null;
  }

  private boolean isBehindEdge(int x, int y, int index) {
    for (Point step : pen) {
      int beside = seen.find(x + step.x(), y + step.y());
      if (beside != DepthMap.NOTHING
          && seen.part[beside] != seen.part[index]
          && seen.depth[beside] < seen.depth[index] - EDGE - 1 / camera.across()) {
        return true;
      }
    }
    return false;
  }

  private void outline(int x, int y) {
    for (Point step : pen) {
      int beside = seen.find(x + step.x(), y + step.y());
      if (beside != DepthMap.NOTHING) {
        Material material = model.parts().get(seen.part[beside]).material;
        if (material.finish() != Finish.HOLDOUT && material.finish() != Finish.GLOWING) {
          picture.set(x - area.x(), y - area.y(), material.ramp().outline());
          return;
        }
      }
    }
  }

  /** Returns the steps to the pixels within an outline's width, which grows with the picture. */
  private static List<Point> pen(double scale) {
    int width = Math.clamp(Math.round(scale * 0.55), 1, 3);
    List<Point> steps = new ArrayList<>();
    for (int y = -width; y <= width; y++) {
      for (int x = -width; x <= width; x++) {
        if ((x != 0 || y != 0) && x * x + y * y <= width * width) {
          steps.add(new Point(x, y));
        }
      }
    }
    return steps;
  }

  private Drawing drawing() {
    Drawing drawing = Drawing.of(picture).withPivot(-area.x(), -area.y()).withGlow(glow);
    for (Map.Entry<String, Vector3> socket : model.sockets().entrySet()) {
      Vector3 at = seen.projection.toScreen(socket.getValue());
      drawing =
          drawing.withSocket(
              socket.getKey(),
              DepthMap.whole(at.x()) - area.x(),
              DepthMap.whole(at.y()) - area.y());
    }
    return drawing.withOutline().trimmed();
  }
}
