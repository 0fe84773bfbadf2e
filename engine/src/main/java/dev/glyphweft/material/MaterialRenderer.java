package dev.glyphweft.material;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.liquid.LightPatches;
import dev.glyphweft.liquid.LightSink;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Rect;
import dev.glyphweft.view.WorldView;
import dev.glyphweft.world.WorldMap;
import java.util.stream.IntStream;

/**
 * Draws a bound grid in any view. {@code WorldStage.show} makes one and runs it. By hand, call
 * {@link #drawGround} after the view's ground, and {@link #drawAir} after all that stands.
 */
public final class MaterialRenderer {
  /** How far beyond the ground in sight, in pixels, a flame or smoke may stand and still show. */
  private static final double MARGIN = 190;

  private static final int FIRE_LIGHT = 0xFF9A3C;
  private static final int MOLTEN_LIGHT = 0xFF6A28;

  private final MaterialWorld world;
  private final MaterialGrid grid;
  private final WorldView view;
  private final GroundPainter ground;
  private final GasPainter[] gases;
  private final FlamePainter flames;
  private final LightPatches patches;

  // What was last surveyed.
  private long version = -1;
  private int left;
  private int top;
  private int right;
  private int bottom;

  private double lastSeconds;
  private double driftX;
  private double driftY;

  /** Makes one that draws a world's materials in a view of it. */
  public MaterialRenderer(MaterialWorld world, WorldView view) {
    this.world = world;
    this.view = view;
    grid = world.grid();
    ground = new GroundPainter(world, view);
    flames = new FlamePainter(world, view);
    patches = new LightPatches(view, this::lightOf, 0.5);
    gases =
        IntStream.range(0, grid.planes.materials.length)
            .filter(id -> grid.planes.materials[id].state() == MaterialState.GAS)
            .mapToObj(id -> new GasPainter(world, view, id))
            .toArray(GasPainter[]::new);
  }

  /** Draws raised and dug ground, and spilled liquids. */
  public void drawGround(CellBuffer cells, double seconds) {
    survey();
    ground.draw(cells, seconds);
  }

  /** Draws gases, and then flames. Flames and lava's veins are marked as glowing. */
  public void drawAir(CellBuffer cells, double seconds) {
    survey();
    driftX += (seconds - lastSeconds) * grid.tuning.windX * world.map().tileSize().width();
    driftY += (seconds - lastSeconds) * grid.tuning.windY * world.map().tileSize().height();
    lastSeconds = seconds;
    for (GasPainter gas : gases) {
      gas.draw(cells, seconds, driftX, driftY);
    }
    flames.draw(cells, seconds);
  }

  /** Offers a light for each patch of fire or spilled lava in or near sight. */
  public void addLights(LightSink sink) {
    patches.offer(grid.version, sink);
  }

  private int lightOf(int x, int y) {
    int at = grid.index(x, y);
    if (grid.planes.fire[at] > 0) {
      return Argb.withAlpha(FIRE_LIGHT, Math.min(255, grid.planes.fire[at] / 4));
    }
    // A lake of the world's has its own light.
    boolean spilled = grid.planes.depth[at] > 0 && (world.bare[at] || !world.isLake(at));
    return spilled ? Argb.withAlpha(MOLTEN_LIGHT, (int) (200 * grid.heat(x, y))) : 0;
  }

  /** Looks at the blocks in sight again, if they or the grid have changed. */
  private void survey() {
    WorldMap map = world.map();
    Rect area = grid.area();
    Box sight = view.worldArea(MARGIN);
    int fromX = snap((long) map.tileX(sight.x()) - area.x(), area.width());
    int fromY = snap((long) map.tileY(sight.y()) - area.y(), area.height());
    int toX = snap((long) map.tileX(sight.right()) - area.x() + 4, area.width());
    int toY = snap((long) map.tileY(sight.bottom()) - area.y() + 4, area.height());
    if (version != grid.version || fromX != left || fromY != top || toX != right || toY != bottom) {
      version = grid.version;
      left = fromX;
      top = fromY;
      right = toX;
      bottom = toY;
      ground.survey(left, top, right, bottom);
      flames.survey(left, top, right, bottom);
      for (GasPainter gas : gases) {
        gas.survey(left, top, right, bottom);
      }
    }
  }

  private static int snap(long tile, int most) {
    return Math.clamp(tile & -4, 0, most);
  }
}
