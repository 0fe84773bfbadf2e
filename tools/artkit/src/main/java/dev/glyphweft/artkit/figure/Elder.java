package dev.glyphweft.artkit.figure;

import static dev.glyphweft.artkit.model.Shapes.layer;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.ring;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Ramp;

/** Elder Osk: bald and bent, with a great white beard, a russet robe and a crook. */
public final class Elder implements Figure {
  private static final Material HAIR = Materials.LINEN.named("hair").lighter(0.5);
  private static final Material ROBE =
      Material.of("robe", Ramp.of(0x38162C, 0x642434, 0x923838, 0xBA5844, 0xDE8C60));
  private static final Material TRIM = Materials.STRAW.named("trim");
  private static final Material SHOES = Materials.LEATHER.named("shoes").lighter(0.7);

  /** Makes the figure. */
  public Elder() {}

  @Override
  public double stoop() {
    return 14;
  }

  @Override
  public Pose adapt(Pose pose) {
    return Weapons.withStaff(pose);
  }

  @Override
  public void dress(Joints joints) {
    Model head = joints.head().moved(0, -2, 0);
    Anatomy.face(head, Materials.SKIN);
    head.add(ring(at(0, 0, -1), 10.5, 3.8).sliced(at(0, 0, 2), at(0, 0, 1)).lumpy(0.8, 3, 1), HAIR);
    head.add(limb(at(3.5, 4, 10.5), at(10, 3, 8), 1.8, 1.5).paired(), HAIR);
    Anatomy.beard(head, HAIR, 21, joints.pose().trunk().sway());
    Anatomy.torso(joints, ROBE);
    Anatomy.robe(joints, ROBE).paint(layer(-20, -15.5), TRIM);
    joints.chest().add(ring(at(0, 3.5, 0), 7, 1.7).stretched(1, 1, 0.85), TRIM);
    Anatomy.arms(joints, ROBE, ROBE, Materials.SKIN, 3.7);
    Anatomy.legs(joints, ROBE, SHOES, SHOES);
  }

  @Override
  public void equip(Joints joints) {
    Model hand = Weapons.staffHand(joints).turned(joints.pose().view().isFrontal() ? 0 : 180);
    Material wood = Materials.WOOD.named("staff");
    hand.add(limb(at(0, -28, 0), at(0, 21, 0), 1.5, 1.8), wood);
    hand.moved(0, 21, 0)
        .moved(-4.5, 0, 0)
        .add(ring(at(0, 0, 0), 4.5, 1.8).rotated(90, 0, 0).inside(layer(-2, 9)), wood);
  }
}
