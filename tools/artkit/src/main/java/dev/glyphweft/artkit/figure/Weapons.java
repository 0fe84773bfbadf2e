package dev.glyphweft.artkit.figure;

import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.cylinder;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Degrees;
import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Vector3;

/** Things that are held. Each has its grip at the origin and points up. */
public final class Weapons {
  private static final double BLADE = 31;
  private static final Material STREAK =
      Materials.MAGIC
          .named("streak")
          .with(Ramp.of(0x8CC4F0, 0xA8D8F8, 0xF4FCFF, 0xFFFFFF, 0xFFFFFF));

  private Weapons() {}

  /** Returns a sword. Its blade is thick, so that it shows from every side. */
  public static Model sword(Material blade, Material hilt) {
    Model sword = new Model();
    sword.add(limb(at(0, -4, 0), at(0, 3, 0), 1.4), Materials.LEATHER.named("handle"));
    sword.add(sphere(at(0, -5, 0), 2.1), hilt);
    sword.add(limb(at(-5, 4.6, 0), at(5, 4.6, 0), 1.7), hilt.lighter(0.5));
    sword.add(
        cone(at(0, 5, 0), 2.6, 3, BLADE - 12)
            .joined(cone(at(0, BLADE - 7, 0), 3, 0, 7), 0)
            .stretched(1, 1, 0.9),
        blade.with(Finish.SOFT).lighter(0.9));
    return sword;
  }

  /** Puts a sword in a figure's hand, with a streak behind it while it sweeps. */
  static void wield(Joints joints, Material blade, Material hilt) {
    joints.grip().turned(90).add(sword(blade, hilt));
    Pose.Grip grip = joints.pose().grip();
    if (grip.sweep() > 0) {
      double reach = BLADE + 16;
      double dx = -Degrees.sin(grip.sweep());
      double dz = Degrees.cos(grip.sweep());
      // A crescent: a disc less a smaller one that touches its rim where the sweep began.
      Shape crescent =
          cylinder(Vector3.ZERO, reach, 1)
              .carved(cylinder(at(9 * dx, -1, 9 * dz), reach - 9, 4))
              .sliced(Vector3.ZERO, at(1, 0, 0))
              .sliced(Vector3.ZERO, at(-dz, 0, dx));
      Joints.aimed(
              joints.hips().moved(0, joints.pose().view().isBehind() ? 16 : 10, 0), joints.pose())
          .turned(-10)
          .add(crescent, STREAK.lighter(-1.6))
          .paint(
              cylinder(at(0, -1, 0), 99, 4).carved(cylinder(at(0, -2, 0), reach - 5, 6)), STREAK);
    }
  }

  /** Returns a pose with the right arm held out, so that a staff stands clear of the face. */
  static Pose withStaff(Pose pose) {
    double swing = pose.rightLeg().hip() * -0.2;
    return pose.grip().sweep() > 0
        ? pose
        : pose.withRightArm(
            pose.view().isFrontal()
                ? new Pose.Arm(swing - pose.view().turn() * 0.8, 62, 26)
                : new Pose.Arm(
                    swing + (pose.view().isBehind() ? 20 : 74),
                    pose.view().isBehind() ? 56 : 6,
                    12));
  }

  /** Returns the hand as a joint for a staff, which is carried nearly upright. */
  static Model staffHand(Joints joints) {
    Pose pose = joints.pose();
    Model level = joints.grip().alignedWith(joints.hips());
    if (pose.grip().sweep() > 0) {
      return level.pitched(20 + pose.grip().sweep() / 4).rolled(8);
    }
    return level
        .turned(-pose.view().turn())
        .rolled((pose.view().isFrontal() ? 7 : -15) + pose.trunk().sway() * 3);
  }
}
