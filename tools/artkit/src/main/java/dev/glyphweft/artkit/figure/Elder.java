package dev.glyphweft.artkit.figure;

import static dev.glyphweft.artkit.model.Shapes.layer;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.ring;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Textures;

/** Elder Osk: bald and bent, with a great white beard, a russet robe and a crook. */
public final class Elder implements Figure {
  private static final Material HAIR = Materials.LINEN.named("hair").lighter(0.5);
  private static final Material SKIN =
      Materials.SKIN.with(Ramp.of(0x8C4848, 0xC87C64, 0xE8A880, 0xF6C49C, 0xFFE0C0));
  private static final Material ROBE =
      Material.of("robe", Ramp.of(0x38162C, 0x642434, 0x923838, 0xBA5844, 0xDE8C60));
  private static final Material TRIM = Materials.STRAW.named("trim");
  private static final Material SHOES = Materials.STONE.named("shoes");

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
    Anatomy.face(head, SKIN);
    Shape fringe = ring(at(0, 0, -1), 10.5, 3.6).joined(ring(at(0, -5.5, -1), 8, 4), 2);
    head.add(
        fringe.sliced(at(0, 0, 1), at(0, 0, 1)).fluted(13, 0.9), HAIR.with(Textures.grain(2, 0.7)));
    head.add(limb(at(3.5, 4, 10.5), at(10, 3, 8), 1.8, 1.5).paired(), HAIR);
    Anatomy.beard(head, SKIN, HAIR, 21, joints.pose().trunk().sway());
    Anatomy.torso(joints, ROBE);
    Anatomy.robe(joints, ROBE).paint(layer(-20, -14), TRIM);

    Anatomy.arms(joints, ROBE, ROBE, SKIN, 3.7);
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
