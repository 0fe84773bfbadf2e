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
import dev.glyphweft.cell.Rgb;

/** Things that are held. Each has its grip at the origin and points up. */
public final class Weapons {
  private static final double BLADE = 31;
  private static final Material STREAK =
      Material.of("streak", Ramp.around(Rgb.hex(0xE4F6FF))).with(Finish.FLAT);

  private Weapons() {}

  /** Returns a sword. Its blade is thick, so that it shows from every side. */
  public static Model sword(Material blade, Material hilt) {
    Model sword = new Model();
    sword.add(limb(at(0, -4, 0), at(0, 3, 0), 1.4), Materials.LEATHER.named("handle"));
    sword.add(sphere(at(0, -5, 0), 2.1), hilt);
    sword.add(limb(at(-5, 4.6, 0), at(5, 4.6, 0), 1.7), hilt);
    sword.add(
        cone(at(0, 5, 0), 2.5, 2.9, BLADE - 12)
            .joined(cone(at(0, BLADE - 7, 0), 2.9, 0, 7), 0)
            .stretched(1, 1, 0.75),
        blade);
    return sword;
  }

  /** Puts a sword in a figure's hand, with a streak behind it while it sweeps. */
  static void wield(Joints joints, Material blade, Material hilt) {
    joints.grip().add(sword(blade, hilt));
    Pose.Grip grip = joints.pose().grip();
    if (grip.sweep() > 0) {
      double reach = BLADE + 13;
      // A crescent: a disc less a smaller one that touches its rim where the sweep began.
      Shape crescent =
          cylinder(at(0, 0, 0), reach, 1.5)
              .carved(
                  cylinder(at(0, -1, 0), reach - 7, 4)
                      .moved(-7 * Degrees.sin(grip.sweep()), 0, 7 * Degrees.cos(grip.sweep())))
              .sliced(Vector3.ZERO, at(1, 0, 0))
              .sliced(Vector3.ZERO, at(-Degrees.cos(grip.sweep()), 0, -Degrees.sin(grip.sweep())));
      joints.hips().moved(0, 10, 0).turned(grip.aim() - 8).add(crescent, STREAK);
    }
  }

  /** Returns the hand as a joint for a staff, which is carried nearly upright. */
  static Model staffHand(Joints joints) {
    Pose.Grip grip = joints.pose().grip();
    double tip = Math.max(grip.tip() - 44, 0) * 1.1;
    return joints.grip().pitched(-grip.tip()).pitched(tip + 9);
  }
}
