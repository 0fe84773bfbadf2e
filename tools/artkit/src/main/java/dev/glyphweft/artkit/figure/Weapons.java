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
        blade.with(Finish.MATTE).lighter(0.5));
    return sword;
  }

  /** Puts a sword in a figure's hand, with a streak behind it while it sweeps. */
  static void wield(Joints joints, Material blade, Material hilt) {
    joints.grip().add(sword(blade, hilt));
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
    Viewpoint view = pose.view();
    double swing = pose.rightLeg().hip() * -0.15;
    if (pose.grip().sweep() > 0 || isDrawnBack(pose)) {
      return pose;
    }
    if (view.isFrontal()) {
      return pose.withRightArm(new Pose.Arm(swing - view.turn() * 0.8, 62, 26));
    }
    return pose.withRightArm(
        view.isBehind() ? new Pose.Arm(swing + 20, 56, 12) : new Pose.Arm(swing + 74, 6, 12));
  }

  /** Returns the hand as a joint for a staff, which is carried nearly upright. */
  static Model staffHand(Joints joints) {
    Pose pose = joints.pose();
    Model level = joints.grip().alignedWith(joints.hips());
    if (pose.grip().sweep() > 0) {
      double lowered = 14 + pose.grip().sweep() / 3;
      // Thrust straight at the viewer, it would be a dot, so it strikes across the screen.
      return pose.view().turn() < 20
          ? level.rolled(lowered * 2)
          : level.pitched(lowered).rolled(24).turned(-pose.view().turn());
    }

    return level
        .turned(-pose.view().turn())
        .rolled(
            isDrawnBack(pose) && !pose.view().isBehind() ? 42 : pose.view().isFrontal() ? 11 : -21);
  }

  private static boolean isDrawnBack(Pose pose) {
    return pose.trunk().twist() < -20;
  }

  /** Returns a joint up a staff that stands square on the cells, where thin prongs stay whole. */
  static Model staffHead(Joints joints, double height) {
    Model top = staffHand(joints).moved(0, height, 0);
    Viewpoint view = joints.pose().view();
    return joints.pose().grip().sweep() > 0 || isDrawnBack(joints.pose())
        ? top
        : top.alignedWith(joints.ground())
            .turned(-view.turn())
            .wholeCellsFrom(joints.ground(), view.camera());
  }
}
