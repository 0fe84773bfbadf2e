package dev.glyphweft.artkit.figure;

import dev.glyphweft.artkit.model.Degrees;
import dev.glyphweft.artkit.model.Model;
import java.util.List;

/**
 * A body's joints in one pose. Add shapes to a joint and they move with it; limbs hang down their
 * joints' y axes. The body's left is +x.
 *
 * @param pose the pose
 * @param ground where it stands
 * @param hips the middle of the hips
 * @param chest the same point, but leaning and twisting; the neck is {@link #NECK} above it
 * @param head the middle of the head
 * @param left the left arm and leg
 * @param right the right arm and leg
 * @param grip the right hand, with the held thing along its y axis and a blade's edge to +x
 */
public record Joints(
    Pose pose,
    Model ground,
    Model hips,
    Model chest,
    Model head,
    Side left,
    Side right,
    Model grip) {
  /** The length of a thigh, and of a shin. */
  public static final double LEG_BONE = 9.5;

  /** The length of an upper arm, and of a forearm. */
  public static final double ARM_BONE = 7;

  /** The height of the ankle above the sole. */
  public static final double ANKLE = 3.5;

  /** The height of the neck above the hips. */
  public static final double NECK = 18;

  /** The height of the hips at which the head is at rest; it bobs from there by whole cells. */
  private static final double STANDING = 22;

  /** The joints down one side of the body. */
  public record Side(Model shoulder, Model elbow, Model hand, Model hip, Model knee, Model ankle) {}

  /** Poses a body that stands at {@code ground}, bent forward by {@code stoop} degrees more. */
  public static Joints of(Model ground, Pose pose, double stoop) {
    Pose.Trunk trunk = pose.trunk();
    double height = Math.max(reach(pose.leftLeg()), reach(pose.rightLeg()));
    Model hips = ground.moved(0, height, trunk.lunge());
    Model chest =
        hips.moved(0, -trunk.sink(), 0).pitched(trunk.lean() + stoop).turned(trunk.twist());
    // The head looks a little up and towards the viewer, so that the face shows.
    Viewpoint view = pose.view();
    Model atRest = ground.moved(0, STANDING, 0).pitched(stoop + 2).moved(0, NECK, 0);
    Model level = chest.moved(0, NECK, 0).alignedWith(ground).wholeCellsFrom(atRest, view.camera());
    Model neck = view.tipped(level, -0.48 * view.pitch());
    Model head =
        neck.moved(0, 11, 1).turned(view.isBehind() ? 0 : -Math.min(28, 0.62 * view.turn()));

    Side left = side(hips, chest, pose.leftArm(), pose.leftLeg(), 1);
    Side right = side(hips, chest, pose.rightArm(), pose.rightLeg(), -1);
    Model grip = aimed(right.hand.alignedWith(ground), pose).pitched(pose.grip().tip()).turned(-90);
    return new Joints(pose, ground, hips, chest, head, left, right, grip);
  }

  /** Returns the left side and the right. */
  public List<Side> sides() {
    return List.of(left, right);
  }

  /** Turns a level joint as the grip aims. A sweep is tipped to the viewer, to show as an arc. */
  static Model aimed(Model level, Pose pose) {
    double tip =
        pose.grip().sweep() > 0
            ? Math.max(0, (pose.view().isBehind() ? 72 : 46) - pose.view().pitch())
            : 0;
    return pose.view().tipped(level, tip).turned(pose.grip().aim());
  }

  private static Side side(Model hips, Model chest, Pose.Arm arm, Pose.Leg leg, int sign) {
    Model shoulder =
        chest.moved(8.2 * sign, NECK - 4, 0).rolled(arm.spread() * sign).pitched(-arm.shoulder());
    Model elbow = shoulder.moved(0, -ARM_BONE, 0).pitched(-arm.elbow());
    Model hip = hips.moved(4.4 * sign, 0, 0).rolled(3 * sign).pitched(-leg.hip());
    Model knee = hip.moved(0, -LEG_BONE, 0).pitched(leg.knee());
    Model ankle = knee.moved(0, -LEG_BONE, 0).alignedWith(hips).turned(9 * sign).pitched(leg.toe());
    return new Side(shoulder, elbow, elbow.moved(0, -ARM_BONE, 0), hip, knee, ankle);
  }

  private static double reach(Pose.Leg leg) {
    return LEG_BONE * (Degrees.cos(leg.hip()) + Degrees.cos(leg.hip() - leg.knee()))
        + ANKLE
        + Math.max(0, 3.5 * Degrees.sin(leg.toe()));
  }
}
