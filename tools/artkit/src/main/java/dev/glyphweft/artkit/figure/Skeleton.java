package dev.glyphweft.artkit.figure;

import static dev.glyphweft.artkit.model.Shapes.box;
import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.cylinder;
import static dev.glyphweft.artkit.model.Shapes.ellipsoid;
import static dev.glyphweft.artkit.model.Shapes.layer;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Part;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Textures;
import dev.glyphweft.artkit.model.Vector3;
import dev.glyphweft.cell.Rgb;

/** A walking skeleton, with glowing eyes and a rusty sword. */
public final class Skeleton implements Figure {
  private static final Material BONE = Materials.BONE;
  private static final Material HOLLOW = Materials.INK.named("hollow");
  private static final Material EYES =
      Material.of("eyes", Ramp.around(Rgb.hex(0xFF3C28))).with(Finish.GLOWING);
  private static final Material RAGS = Materials.RED.named("rags").lighter(-0.8);
  private static final Material RUST =
      Material.of("blade", Ramp.of(0x40283A, 0x845444, 0x8C8C98, 0xB0B8C4, 0xDCE8EC))
          .with(Textures.mottled(2.5, 1.2))
          .lighter(-0.7);

  /** Makes the figure. */
  public Skeleton() {}

  @Override
  public double stoop() {
    return 4;
  }

  @Override
  public void dress(Joints joints) {
    skull(joints.head().moved(0, 3.5, 0));
    joints.chest().add(limb(at(0, 0, -1), at(0, Joints.NECK + 4, -1), 1.8), BONE.lighter(-0.8));
    ribs(joints);
    joints
        .hips()
        .add(
            cone(at(0, -7, 0), 7.6, 5.6, 8.5)
                .stretched(1, 1, 0.72)
                .carved(cone(at(0, -9, 0), 12, 12, 4).lumpy(2.6, 2.4, 4)),
            RAGS);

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

  /** The cage faces the viewer squarely and keeps to the cells, so each rib is one clean stripe. */
  private static void ribs(Joints joints) {
    Viewpoint view = joints.pose().view();
    Model level = joints.chest().moved(0, 10, 0).alignedWith(joints.ground());
    Model cage = view.tipped(level.wholeCellsFrom(joints.ground(), view.camera()), -view.pitch());
    Part ribs =
        cage.add(ellipsoid(Vector3.ZERO, 8.4, 8.4, 6.6), BONE.with(Finish.SOFT).lighter(0.3));
    // Drawn large, there are pixels enough for the ribs to slope from the breastbone.
    double slope = view.camera().across() > 1.3 ? -17 : 0;
    for (int gap = -6; gap <= 2; gap += 4) {
      Shape slot = box(at(6, 0, 0), 12, 2, 20, 0.9).rotated(0, 0, slope);
      ribs.paint(slot.moved(1.5, gap - slope / 14, 0).paired(), HOLLOW);
    }
    ribs.paint(cylinder(at(0, 5, 1), 5, 9), HOLLOW);
  }

  private static void skull(Model head) {
    head.add(
            ellipsoid(at(0, 1, 0), 12, 10.5, 11).joined(box(at(0, -12.5, 4.5), 13, 10, 11, 2.5), 2),
            BONE.with((_, normal) -> 0.25 + 0.6 * Math.max(0, -normal.y())))
        .paint(
            ellipsoid(at(5.6, 0, 10), 4.3, 4.2, 5)
                .sliced(at(5.6, 2.9, 0), at(-0.42, 1, 0))
                .paired(),
            HOLLOW)
        .spots(at(5.6, -0.6, 9.6), 3, 3, EYES)
        .paint(cone(at(0, -5.6, 10.5), 1.9, 0.4, 3.4), HOLLOW)
        .paint(layer(-20, -11.3), BONE.lighter(-3))
        .spot(at(0, -9.2, 10), 1.2, 4, HOLLOW)
        .spots(at(3.05, -9.2, 10), 1.2, 4, HOLLOW);
  }

  private static void bone(Model joint, double length) {
    joint.add(
        sphere(Vector3.ZERO, 2.5).joined(limb(Vector3.ZERO, at(0, -length, 0), 1.7), 1), BONE);
  }
}
