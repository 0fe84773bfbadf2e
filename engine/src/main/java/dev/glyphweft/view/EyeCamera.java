package dev.glyphweft.view;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.world.CameraSettings;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.Walker;
import dev.glyphweft.world.WorldMap;

/**
 * The camera of the first and third person. Its pitch slides the horizon up and down, and so walls
 * stay upright.
 */
public final class EyeCamera extends PerspectiveCamera {
  /** Nothing further away than this many pixels is drawn. */
  public static final double FAR = 3000;

  /** The height of the hero that the third person looks at. */
  private static final double HERO_MIDDLE = 60;

  /** The room that the third person's camera keeps from walls and ceilings. */
  private static final double CLEARANCE = 12;

  private static final double PROBE_STEP = 2;

  /**
   * A box of feet ends at its position, so someone touching a wall to the south stands on that
   * wall's tile. The camera keeps this far north: the eye over the feet, the follower by a hair.
   */
  private static final double EYE_INSET = 4;

  private static final double FOLLOWER_INSET = 0.01;

  private final boolean behindHero;
  private final Angle turn = new Angle();
  private final Angle halfView = new Angle();
  private final Angle tilt = new Angle();
  private double pitch;

  /** The share of its whole distance that the third person's camera keeps. */
  private double reach = 1;

  /** The seconds in which it has been free to draw back; infinite after a jump. */
  double recovery = Double.POSITIVE_INFINITY;

  EyeCamera(boolean behindHero) {
    this.behindHero = behindHero;
    far = FAR;
  }

  /** Returns how many degrees it looks up, from -35 to 35. */
  public double pitch() {
    return pitch;
  }

  @Override
  void aim(WorldMap map, Viewpoint viewpoint, double screenWidth) {
    CameraSettings settings = map.camera();
    heading = Headings.normalize(viewpoint.heading);
    forwardX = turn.set(heading).sine;
    forwardY = -turn.cosine;
    focal = Math.max(1, screenWidth) / 2 / halfView.set(settings.fov() / 2).tangent();
    eyeX = viewpoint.x;
    eyeY = viewpoint.y - (behindHero ? FOLLOWER_INSET : EYE_INSET);
    eyeHeight = settings.eye();
    double dip = behindHero ? standBack(map) : 0;
    pitch = Math.clamp(viewpoint.pitch - dip, -Walker.MAX_PITCH, Walker.MAX_PITCH);
    rise = tilt.set(pitch).tangent();
    riseSlope = -1 / focal;
    anchor(viewpoint.x, viewpoint.y, map.cellSize());
  }

  @Override
  double order(double x, double y) {
    return (eyeX - x) * forwardX + (eyeY - y) * forwardY;
  }

  @Override
  double seen(double facing, double x, double y) {
    return Headings.normalize(facing - Headings.fromVector(x - eyeX, y - eyeY));
  }

  /** Moves back from the hero as far as walls allow, and returns the degrees down to the hero. */
  private double standBack(WorldMap map) {
    CameraSettings settings = map.camera();
    double above = settings.above();
    if (behind(map, 1).ceiling() != null) {
      above = Math.min(above, settings.ceiling() - CLEARANCE);
    }
    double whole = Math.max(1, settings.behind());
    double free = PROBE_STEP;
    while (free < whole + CLEARANCE && behind(map, free).height() < above) {
      free += PROBE_STEP;
    }
    // It comes in at once, since a wall would hide all, and draws back gently.
    double eased = 1 - (1 - reach) * StrictMath.exp(-4 * recovery);
    recovery = 0;
    double distance = Math.max(0, Math.min(free - CLEARANCE, eased * whole));
    // Coming in along its line of sight, it sinks, and may meet a lower wall.
    double slope = (above - HERO_MIDDLE) / whole;
    while (distance > 0 && behind(map, distance).height() >= HERO_MIDDLE + slope * distance) {
      distance = Math.max(0, distance - PROBE_STEP);
    }
    reach = distance / whole;
    eyeX -= forwardX * distance;
    eyeY -= forwardY * distance;
    eyeHeight = HERO_MIDDLE + slope * distance;
    return Math.toDegrees(StrictMath.atan(slope));
  }

  private TileType behind(WorldMap map, double distance) {
    return map.tile(map.tileX(eyeX - forwardX * distance), map.tileY(eyeY - forwardY * distance));
  }
}
