package dev.glyphweft.artkit.figure;

import dev.glyphweft.artkit.model.Camera;
import dev.glyphweft.artkit.model.Model;

/**
 * Where a figure is seen from. As in drawn animation, its head, its hair and what it holds cheat a
 * little to show themselves to that side.
 *
 * @param turn how far the body is turned: 0 faces the viewer, 90 faces right and 180 away
 * @param pitch how far the camera looks down
 */
public record Viewpoint(double turn, double pitch) {
  /** Returns the viewpoint of a camera. */
  public static Viewpoint of(Camera camera) {
    return new Viewpoint(
        camera.turn(), StrictMath.toDegrees(StrictMath.atan2(camera.ground(), camera.height())));
  }

  /**
   * Returns whether the figure is seen from the front, with its right hand on the screen's left.
   */
  public boolean isFrontal() {
    return turn < 60;
  }

  /** Returns whether the figure is seen from behind. */
  public boolean isBehind() {
    return turn > 100;
  }

  /** Tips the top of a level joint towards the viewer, whichever way the figure faces. */
  public Model tipped(Model level, double degrees) {
    return level.turned(-turn).pitched(degrees).turned(turn);
  }
}
