package dev.glyphweft.artkit.figure;

import dev.glyphweft.artkit.model.Camera;
import dev.glyphweft.artkit.model.Model;

/**
 * Where a figure is seen from. As in drawn animation, its head, its hair and what it holds cheat a
 * little to show themselves to that side.
 *
 * @param camera the camera, turned as the body is
 */
public record Viewpoint(Camera camera) {
  /** Returns how far the body is turned: 0 faces the viewer, 90 faces right and 180 away. */
  public double turn() {
    return camera.turn();
  }

  /** Returns how far the camera looks down. */
  public double pitch() {
    return StrictMath.toDegrees(StrictMath.atan2(camera.ground(), camera.height()));
  }

  /**
   * Returns whether the figure is seen from the front, with its right hand on the screen's left.
   */
  public boolean isFrontal() {
    return turn() < 60;
  }

  /** Returns whether the figure is seen from behind. */
  public boolean isBehind() {
    return turn() > 100;
  }

  /** Tips the top of a level joint towards the viewer, whichever way the figure faces. */
  public Model tipped(Model level, double degrees) {
    return level.turned(-turn()).pitched(degrees).turned(turn());
  }
}
