package dev.glyphweft.artkit.figure;

import static dev.glyphweft.artkit.model.Shapes.box;
import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.ellipsoid;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.artkit.model.Textures;
import dev.glyphweft.artkit.model.Vector3;
import dev.glyphweft.cell.Rgb;

/** A walking skeleton, with glowing eyes and a rusty sword. */
public final class Skeleton implements Figure {
  private static final Material BONE = Materials.BONE.lighter(0.4);
  private static final Material HOLLOW = Materials.INK.named("hollow");
  private static final Material EYES =
      Material.of("eyes", Ramp.around(Rgb.hex(0xFF3C28))).with(Finish.GLOWING);
  private static final Material RUST =
      Material.of("blade", Ramp.of(0x40283A, 0x74504C, 0x988C90, 0xBCC0C8, 0xE8F0F0))
          .with(Textures.mottled(4, 0.9));

  /** Makes the figure. */
  public Skeleton() {}

  @Override
  public double stoop() {
    return 4;
  }

  @Override
  public void dress(Joints joints) {
    skull(joints.head().moved(0, 1.5, 0));
    joints.chest().add(limb(at(0, 0, -1), at(0, Joints.NECK + 2, -1), 1.8), BONE);
    joints
        .chest()
        .add(ellipsoid(at(0, 11.5, 0), 8, 6.8, 5.5), BONE)
        .paint(box(at(7.5, 11.6, 0), 12, 2, 20).paired(), HOLLOW)
        .paint(box(at(7.5, 7.2, 0), 12, 2, 20).paired(), HOLLOW);
    joints.hips().add(ellipsoid(at(3, 1, 0), 3.8, 3, 3.2).paired(), BONE);
    for (Joints.Side side : joints.sides()) {
      bone(side.shoulder(), Joints.ARM_BONE);
      bone(side.elbow(), Joints.ARM_BONE);
      side.hand().add(sphere(Vector3.ZERO, 2.7), BONE);
      bone(side.hip(), Joints.LEG_BONE);
      bone(side.knee(), Joints.LEG_BONE);
      side.ankle().add(ellipsoid(at(0, -1.6, 2), 2.9, 2, 5.2), BONE);
    }
  }

  @Override
  public void equip(Joints joints) {
    Weapons.wield(joints, RUST, Materials.IRON.named("hilt").lighter(1));
  }

  /** Adds a skull about a joint. */
  public static void skull(Model head) {
    Material smooth = BONE.with(Finish.SOFT).lighter(0.2);
    head.add(
            ellipsoid(at(0, 1, 0), 12, 10.5, 11).joined(box(at(0, -12, 4), 13, 10, 11, 3), 2),
            smooth)
        .paint(ellipsoid(at(5.6, -0.5, 10), 3.8, 4, 5).paired(), HOLLOW)
        .paint(ellipsoid(at(5.6, -0.8, 10), 1.6, 1.9, 5).paired(), EYES)
        .paint(cone(at(0, -6.5, 10.5), 2, 0.4, 3.6), HOLLOW)
        .paint(box(at(2.4, -13, 10), 1.2, 4.6, 6).paired(), HOLLOW);
  }

  private static void bone(Model joint, double length) {
    joint.add(
        sphere(Vector3.ZERO, 2.5).joined(limb(Vector3.ZERO, at(0, -length, 0), 1.7), 1), BONE);
  }
}
