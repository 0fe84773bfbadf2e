package dev.glyphweft.artkit.figure;

import static dev.glyphweft.artkit.model.Shapes.box;
import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.ellipsoid;
import static dev.glyphweft.artkit.model.Shapes.layer;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.ring;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Ramp;

/** Tobin the farmer: a straw hat, dungarees over a red shirt, and a pitchfork. */
public final class Farmer implements Figure {
  private static final Material SKIN =
      Materials.SKIN.with(Ramp.of(0x6C3834, 0xA86444, 0xD29060, 0xE8B07C, 0xF8D0A0));
  private static final Material HAIR = Materials.TIMBER.named("hair");
  private static final Material SHIRT = Materials.RED.named("shirt");
  private static final Material DUNGAREES =
      Material.of("dungarees", Ramp.of(0x1C2448, 0x2A4470, 0x3E6C9C, 0x6498BE, 0x9CC8DC));
  private static final Material HAT = Materials.STRAW.named("hat");

  /** Makes the figure. */
  public Farmer() {}

  @Override
  public Pose adapt(Pose pose) {
    return Weapons.withStaff(pose);
  }

  @Override
  public void dress(Joints joints) {
    Anatomy.smilingFace(joints, SKIN);
    joints.head().add(Anatomy.scalp().inside(layer(-7, 9)), HAIR);
    Model hat = joints.head().moved(0, 8, -1).pitched(-5);
    hat.add(cone(at(0, -0.5, 0), 19, 11, 3), HAT);
    hat.add(ellipsoid(at(0, 2, 0), 11.5, 10, 11).inside(layer(0, 10.5)), HAT)
        .paint(layer(0, 5.5), SHIRT.named("band"));
    Anatomy.torso(joints, SHIRT)
        .paint(box(at(0, -9, 0), 11, 22, 30), DUNGAREES)
        .paint(box(at(4.4, 0, 0), 2.6, 30, 30).paired(), DUNGAREES)
        .spots(at(3.4, 12, 5.6), 2, 2, HAT.named("buttons").with(Finish.FLAT));
    joints.hips().add(ellipsoid(at(0, 2.5, 0.5), 8.8, 6.5, 7.4), DUNGAREES);
    joints.chest().add(ring(at(0, Joints.NECK - 1.5, 0), 4, 2.2), SHIRT);
    Anatomy.arms(joints, SHIRT, SKIN, SKIN, 2.7);
    Anatomy.legs(joints, DUNGAREES, DUNGAREES, Materials.LEATHER.named("boots"));
  }

  @Override
  public void equip(Joints joints) {
    Model hand = Weapons.staffHand(joints);
    hand.add(limb(at(0, -27, 0), at(0, 17, 0), 1.4), Materials.WOOD.named("handle"));
    Material steel = Materials.STEEL.named("fork").with(Finish.SOFT).lighter(0.6);
    Model fork = Weapons.staffHead(joints, 17);
    fork.add(limb(at(0, 0, 0), at(6, 2, 0), 1.4).paired(), steel);
    for (int tine = -1; tine <= 1; tine++) {
      fork.add(limb(at(tine * 6, 2, 0), at(tine * 6, 17, 0), 1.1, 0.7), steel);
    }
  }
}
