package dev.glyphweft.artkit.figure;

import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.layer;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Ramp;

/** Maurel the wizard: a crooked violet hat, a long grey beard and a staff with a glowing orb. */
public final class Wizard implements Figure {
  private static final Material ROBE =
      Material.of("robe", Ramp.of(0x221446, 0x3E2278, 0x6438AC, 0x8E5CD4, 0xC09CF0));
  private static final Material TRIM = Materials.GOLD.named("trim");
  private static final Material HAIR =
      Materials.STEEL.named("hair").with(Finish.MATTE).lighter(0.6);
  private static final Material SHOES = Materials.LEATHER.named("shoes").lighter(0.7);

  /** Makes the figure. */
  public Wizard() {}

  @Override
  public Pose adapt(Pose pose) {
    return Weapons.withStaff(pose);
  }

  @Override
  public void dress(Joints joints) {
    double sway = joints.pose().trunk().sway();
    Anatomy.face(joints.head(), Materials.SKIN);
    joints.head().add(Anatomy.scalp().inside(layer(-12, 8)), HAIR);
    Anatomy.beard(joints.head(), Materials.SKIN, HAIR, 25, sway);
    Model hat = joints.head().moved(0, 8, -1).pitched(-5);
    hat.add(cone(at(0, -0.5, 0), 19.5, 10, 3), ROBE.named("hat"));
    hat.add(
            cone(at(0, 0, 0), 11.5, 4.4, 18)
                .joined(limb(at(0, 17, 0), at(4, 24, 0), 4.4, 3), 1)
                .joined(limb(at(4, 24, 0), at(13, 21 + sway * 2, -6), 3, 1), 1),
            ROBE.named("hat"))
        .paint(layer(0, 6), TRIM);
    Anatomy.torso(joints, ROBE);
    Anatomy.robe(joints, ROBE).paint(layer(-20, -14), TRIM);
    Anatomy.arms(joints, ROBE, ROBE, Materials.SKIN, 4);
    Anatomy.legs(joints, ROBE, SHOES, SHOES);
  }

  @Override
  public void equip(Joints joints) {
    Model hand = Weapons.staffHand(joints);
    hand.add(limb(at(0, -28, 0), at(0, 17, 0), 1.4, 1.9), Materials.WOOD.named("staff"));
    hand.add(cone(at(0, 15, 0), 2, 4, 4), TRIM);
    double flare = joints.pose().grip().sweep() / 30;
    hand.add(sphere(at(0, 23 + flare, 0), 5 + flare), Materials.MAGIC.named("orb"));
  }
}
