package dev.glyphweft.view;

import dev.glyphweft.ground.WorldRenderer;
import java.util.Arrays;

/** Paints runs of a row with what lies level, in perspective: the ground, roofs and ceilings. */
final class LevelPainter {
  private final WorldRenderer ground;
  private final TileLooks looks;
  private final PerspectiveCamera camera;
  private final Brush brush;
  private final double[] area = new double[4];
  private final GroundRuns groundRuns;

  // The run being painted: its depth, its first point, the step from cell to cell, and how many
  // cells of the world lie between screen cells.
  private double depth;
  private double startX;
  private double startY;
  private double stepX;
  private double stepY;
  private double across;
  private double down;

  LevelPainter(WorldRenderer ground, TileLooks looks, PerspectiveCamera camera) {
    this.ground = ground;
    this.looks = looks;
    this.camera = camera;
    groundRuns = new GroundRuns(ground, looks, camera instanceof EyeCamera);
    brush = new Brush(looks);
  }

  /** Starts a frame, and returns the left, top, right and bottom of the ground that it shows. */
  double[] begin(Frame frame) {
    double right = frame.left + frame.columns * frame.cellWidth;
    camera.findArea(frame.left, frame.top, right, frame.top + frame.rows * frame.cellHeight, area);
    double margin = camera.far / 4;
    boolean madeLand =
        ground
            .map()
            .prepare(area[0] - margin, area[1] - margin, area[2] + margin, area[3] + margin);
    groundRuns.budget = frame.fresh ? Integer.MAX_VALUE : madeLand ? 0 : GroundRuns.BLOCKS_A_FRAME;
    return area;
  }

  /** Paints a texture that lies at a height. */
  void paint(Frame frame, int row, int from, int to, double height, int kind, int tile) {
    aim(frame, row, from, height);
    Texture texture = kind == CellRecord.TOP ? looks.top(tile) : looks.ceiling(tile);
    boolean turned = camera instanceof EyeCamera;
    double spread = Math.max(across, down / 2);
    brush.load(texture, turned ? spread : across, turned ? spread : down, turned);
    brush.mark(0, kind, tile);
    int u = texture.across(startX);
    int v = texture.down(startY);
    int stepU = texture.across(stepX);
    int stepV = texture.down(stepY);
    float shown = (float) depth;
    for (int at = row * frame.columns + from; from < to; from++, at++, u += stepU, v += stepV) {
      if (turned || frame.depths[at] > shown) {
        brush.paint(frame, at, u, v, shown);
      }
    }
  }

  /** Paints the ground, or empties the cells where the row sees none. */
  void paintGround(Frame frame, int row, int from, int to) {
    int at = row * frame.columns + from;
    int end = at + to - from;
    if (frame.groundDepths[row] == CellRecord.SKY_DEPTH) {
      frame.clear(at, end);
    } else {
      Arrays.fill(frame.depths, at, end, frame.groundDepths[row]);
      aim(frame, row, from, 0);
      groundRuns.aim(across, down, stepX / frame.cellWidth, stepY / frame.cellHeight);
      groundRuns.paint(frame, at, end, startX / frame.cellWidth, startY / frame.cellHeight);
    }
  }

  private void aim(Frame frame, int row, int column, double height) {
    double offset = camera.offsetOfRow(frame, row);
    depth = Math.min(camera.far, camera.depthOfLevel(offset, height));
    double forward = camera.aheadAt(offset) * depth;
    double right = camera.sideways(frame, column) * depth;
    startX = camera.eyeX + forward * camera.forwardX - right * camera.forwardY;
    startY = camera.eyeY + forward * camera.forwardY + right * camera.forwardX;
    across = depth / camera.focal;
    stepX = -camera.forwardY * across * frame.cellWidth;
    stepY = camera.forwardX * across * frame.cellWidth;
    // The slope of ahead / rise, times the eye's height over the level.
    double slope = camera.aheadSlope * camera.rise - camera.ahead * camera.riseSlope;
    down = Math.abs(slope * depth / camera.riseAt(offset));
  }
}
