package dev.glyphweft.view;

/**
 * Where something standing on the ground is in the picture, for a pass that paints it cell by cell.
 * Keep one and {@link #place} it again, to allocate nothing.
 */
public final class Upright {
  private final WorldView view;
  private final Frame frame;
  private final Spot feet = new Spot();

  /** Makes one for a view. */
  public Upright(WorldView view) {
    this.view = view;
    frame = view.frame();
  }

  /** Stands it at a position, and returns false if that is too near or too far to be drawn. */
  public boolean place(double x, double y) {
    PerspectiveCamera lens = view.perspective();
    return view.projection().place(x, y, 0, feet)
        && (lens == null || (feet.depth >= PerspectiveCamera.NEAR && feet.depth < lens.far));
  }

  /** Returns the column of its feet, with its fraction. */
  public double column() {
    return (feet.x - frame.left) / frame.cellWidth;
  }

  /** Returns the row of its feet, with its fraction. */
  public double row() {
    return (feet.y - frame.top) / frame.cellHeight;
  }

  /** Returns how many times its own size it is drawn. */
  public double scale() {
    return feet.scale;
  }

  /** Returns its depth in a row. Cells of the record that are nearer hide it. */
  public float depth(int row) {
    return Math.min(
        (float) view.projection().uprightDepth(frame, feet, row), frame.groundDepths[row]);
  }
}
