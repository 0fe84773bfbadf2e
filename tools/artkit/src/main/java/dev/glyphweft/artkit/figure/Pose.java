package dev.glyphweft.artkit.figure;

/**
 * The angles of a body's joints, in degrees. The body then stands on whichever foot is lower.
 *
 * @param trunk the back and head
 * @param leftLeg the left leg
 * @param rightLeg the right leg
 * @param leftArm the left arm
 * @param rightArm the right arm, which holds things
 * @param grip how the held thing points
 * @param view where it is seen from
 */
public record Pose(
    Trunk trunk, Leg leftLeg, Leg rightLeg, Arm leftArm, Arm rightArm, Grip grip, Viewpoint view) {
  /** Returns this pose with the right arm held otherwise. */
  public Pose withRightArm(Arm arm) {
    return new Pose(trunk, leftLeg, rightLeg, leftArm, arm, grip, view);
  }

  /**
   * The back and head.
   *
   * @param lean how far it bends forward
   * @param twist how far the chest turns to its left
   * @param sink how many pixels it settles, as in breathing out
   * @param lunge how many pixels the whole body moves forward
   * @param sway how far hair and cloth swing sideways, from -1 to 1
   * @param trail how far they stream behind, from 0 to 1
   */
  public record Trunk(
      double lean, double twist, double sink, double lunge, double sway, double trail) {}

  /**
   * A leg.
   *
   * @param hip how far the thigh swings forward
   * @param knee how far the knee bends
   * @param toe how far the foot points down from level
   */
  public record Leg(double hip, double knee, double toe) {}

  /**
   * An arm.
   *
   * @param shoulder how far it swings forward
   * @param spread how far it is held out to the side
   * @param elbow how far the elbow bends
   */
  public record Arm(double shoulder, double spread, double elbow) {}

  /**
   * How the held thing points, whatever the arm does.
   *
   * @param tip how far it tips from upright
   * @param aim which way it tips: 0 is ahead and 90 to the body's left
   * @param sweep how many degrees it has just swept through, which a blade shows as a streak
   */
  public record Grip(double tip, double aim, double sweep) {}
}
