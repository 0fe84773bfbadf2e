package dev.glyphweft.artkit.figure;

import static dev.glyphweft.artkit.model.Shapes.box;
import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.cylinder;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.ring;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Ramp;

/** Wren, the hero: a copper ponytail, a long yellow scarf, a blue tunic and a sword. */
public final class Hero implements Figure {
  private static final Material HAIR =
      Material.of("hair", Ramp.of(0x561828, 0x942A26, 0xCC4824, 0xEE7430, 0xFFAC58))
          .with(Finish.SHINY);
  private static final Material TUNIC = Materials.CLOTH.named("tunic");
  private static final Material SCARF =
      Material.of("scarf", Ramp.of(0x9C5420, 0xDC9420, 0xFAC830, 0xFFE668, 0xFFF8B8));
  private static final Material LEGGINGS = Materials.LINEN.named("leggings");
  private static final Material BOOTS = Materials.LEATHER.named("boots");

  /** Makes the figure. */
  public Hero() {}

  @Override
  public void dress(Joints joints) {
    Anatomy.face(joints.head(), Materials.SKIN);
    hair(joints.head(), joints.pose().trunk());
    Anatomy.torso(joints, TUNIC);
    joints.hips().add(cone(at(0, -4.5, 0), 10, 7.2, 9).stretched(1, 1, 0.85), TUNIC);
    joints
        .chest()
        .add(cylinder(at(0, 2.5, 0), 8.1, 3.6).stretched(1, 1, 0.85), BOOTS.named("belt"))
        .paint(box(at(0, 0, 7), 4, 9, 6), Materials.GOLD.named("buckle").lighter(1));
    Anatomy.arms(joints, TUNIC, Materials.SKIN, Materials.SKIN, 2.5);
    Anatomy.legs(joints, LEGGINGS, BOOTS, BOOTS);
    scarf(joints.chest().moved(0, Joints.NECK - 1.5, 0), joints.pose().trunk());
  }

  @Override
  public void equip(Joints joints) {
    Weapons.wield(joints, Materials.STEEL.named("blade"), Materials.GOLD.named("hilt"));
  }

  private static void hair(Model head, Pose.Trunk trunk) {
    head.add(Anatomy.scalp(), HAIR);
    head.add(limb(at(-2, 10.5, 6), at(5, 5, 11), 4.4, 1.2), HAIR);
    head.add(limb(at(2, 11, 4), at(11.5, 3.5, 7), 4.6, 1.4), HAIR);
    head.add(limb(at(-4, 10.5, 5), at(-10.5, 3.5, 8), 4.2, 1.2), HAIR);
    head.add(limb(at(12, 3, 3), at(12, -7, 4), 2.8, 1.2).paired(), HAIR);
    Model root = head.moved(0, 12.5, -6).turned(-24 + trunk.sway() * 20);
    root.add(sphere(at(0, 1, -1), 3.6), SCARF);
    double lift = trunk.trail() * 5;
    root.add(
        limb(at(0, 3, -3), at(0, 4, -9), 3.4, 5.6)
            .joined(limb(at(0, 4, -9), at(0, -5 + lift / 2, -14 - lift / 2), 5.6, 4.4), 1)
            .joined(
                limb(
                    at(0, -5 + lift / 2, -14 - lift / 2),
                    at(0, -15 + lift, -14 - lift * 1.6),
                    4.4,
                    1),
                1),
        HAIR);
  }

  private static void scarf(Model neck, Pose.Trunk trunk) {
    neck.pitched(8).add(ring(at(0, 0, 0.5), 6, 3.2), SCARF);
    Model tail =
        neck.moved(3, 0, -7).turned(-42 - trunk.sway() * 14).pitched(26 + trunk.trail() * 42);
    tail.add(limb(at(0, 0, 0), at(0, -9, 0), 2, 2.8), SCARF);
    tail.moved(0, -9, 0)
        .pitched(12 + trunk.sway() * 26)
        .add(limb(at(0, 0, 0), at(0, -8, 0), 2.8, 2), SCARF);
  }
}
