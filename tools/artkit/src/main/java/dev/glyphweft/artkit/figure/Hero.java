package dev.glyphweft.artkit.figure;

import static dev.glyphweft.artkit.model.Shapes.box;
import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.cylinder;
import static dev.glyphweft.artkit.model.Shapes.layer;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.ring;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Textures;
import dev.glyphweft.artkit.model.Vector3;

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
    Anatomy.smilingFace(joints, Materials.SKIN);
    hair(joints.head(), joints.pose());
    Anatomy.torso(joints, TUNIC);
    joints.hips().add(cone(at(0, -4.5, 0), 10, 7.2, 9).stretched(1, 1, 0.85), TUNIC);
    joints
        .chest()
        .add(cylinder(at(0, 2.5, 0), 8.1, 3.6).stretched(1, 1, 0.85), BOOTS.named("belt"))
        .paint(box(at(0, 0, 7), 4, 9, 6), Materials.GOLD.named("buckle").lighter(1));
    Anatomy.arms(joints, TUNIC, Materials.SKIN, Materials.SKIN, 2.5);
    Anatomy.legs(joints, LEGGINGS, BOOTS, BOOTS);
    scarf(joints.chest().moved(0, Joints.NECK - 1.5, 0), joints.pose());
  }

  @Override
  public void equip(Joints joints) {
    Weapons.wield(joints, Materials.STEEL.named("blade"), Materials.GOLD.named("hilt"));
  }

  private static void hair(Model head, Pose pose) {
    Shape fringe =
        limb(at(-3, 10, 6), at(2.5, 4, 11.6), 4.4, 1)
            .joined(limb(at(2, 10.5, 4.5), at(11, 3.5, 7.5), 4.6, 1.2), 0.6)
            .joined(limb(at(-5, 10, 5), at(-10, 5.5, 7.5), 4, 1), 0.6)
            .joined(limb(at(11.5, 4, 0), at(12.6, -6, 1.5), 2.6, 1).paired(), 0.6);
    head.add(Anatomy.scalp().joined(fringe, 1.5), HAIR.with(Hero::strands));
    Model root = head.moved(0, 11.5, -5).turned(aside(pose) + pose.trunk().sway() * 8);
    root.add(limb(at(0, 0, -2), at(0, 2, -5), 3.6), SCARF);
    double lift = pose.trunk().trail() * 5;
    Vector3 crest = at(0, 3, -12);
    Vector3 fall = at(0, -5 + lift / 2, -17 - lift / 2);
    root.add(
        limb(at(0, 2.5, -7), crest, 3, 5)
            .joined(limb(crest, fall, 5, 4.4), 1)
            .joined(limb(fall, at(0, -17 + lift, -17 - lift * 1.6), 4.4, 0.8), 1),
        HAIR.with(Textures.grain(2.4, 0.6)).lighter(0.3));
  }

  /** Locks that run down from the crown. */
  private static double strands(Vector3 point, Vector3 normal) {
    return 0.4 * StrictMath.sin(11 * StrictMath.atan2(point.x(), point.z() + 4)) - 0.1;
  }

  private static void scarf(Model neck, Pose pose) {
    neck.pitched(8)
        .add(ring(at(0, 0, 0.5), 6, 3.2).joined(sphere(at(0, 0, 1), 5), 2), SCARF.lighter(0.3));
    double sway = pose.trunk().sway();
    double trail = pose.trunk().trail();
    Model tail = neck.turned(aside(pose) * 0.8 - sway * 8).moved(0, 0, -8).pitched(30 + trail * 22);
    // Each length lags the one before, so that a ripple runs down it.
    for (int length = 0; length < 3; length++) {
      Shape cloth =
          length < 2
              ? limb(at(0, 0, 0), at(0, -6, 0), 2.1, 2.5)
              : cone(at(0, -8, 0), 4.2, 2.7, 8).stretched(1, 1, 0.65);
      tail.add(cloth, SCARF.lighter(0.3))
          .paint(layer(-6, -3.5), SCARF.lighter(length < 2 ? 0.3 : -1.4));
      tail =
          tail.moved(0, -6, 0)
              .pitched((length == 0 ? -16 : 30 * trail) + sway * (length == 0 ? 16 : -30));
    }
  }

  /** Returns how far to swing what hangs behind her, so that it shows from the front too. */
  private static double aside(Pose pose) {
    return pose.view().turn() < 20
        ? -72
        : pose.view().isFrontal() ? 22 : pose.view().turn() < 150 ? -8 : -48;
  }
}
