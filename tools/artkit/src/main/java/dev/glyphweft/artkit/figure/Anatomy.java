package dev.glyphweft.artkit.figure;

import static dev.glyphweft.artkit.model.Shapes.cone;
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
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Textures;
import dev.glyphweft.artkit.model.Vector3;

/** The parts that people have in common. */
final class Anatomy {
  static final Material EYES = Materials.INK.named("eyes");

  private static final Material GLINT = Materials.LINEN.named("glint").with(Finish.FLAT).lighter(2);

  private Anatomy() {}

  /** Adds a head with large eyes, which are most of a face that outlasts fitting. */
  static Part face(Model head, Material skin) {
    head.add(sphere(at(12, -2.5, -0.5), 2.4).paired(), skin);
    return head.add(
            ellipsoid(at(0, 0, 0), 12.5, 11.5, 11.5), skin.with((p, _) -> p.z() > 5 ? 0.25 : 0))
        .spots(at(5.8, -1.4, 10), 3, 5.4, EYES)
        .spots(at(5.5, 0, 10.2), 0.8, 1, GLINT);
  }

  /** Adds a face with a smile and colour in its cheeks. */
  static void smilingFace(Joints joints, Material skin) {
    Material flat = skin.with(Finish.FLAT);
    Part face = face(joints.head(), skin);
    // From the side a mouth would only be a nick in the outline, and a cheek would pass for it.
    if (joints.pose().view().isFrontal()) {
      face.spots(at(8.2, -5.2, 7), 3.4, 0.85, flat.lighter(-1))
          .spot(at(0, -5.8, 9.9), 3, 1, Materials.RED.named("mouth").with(Finish.FLAT).lighter(-1))
          .spot(at(0, -5.5, 10), 2.3, 0.55, flat);
    }
  }

  /** Returns hair that covers the crown and the back of the head, and leaves the face open. */
  static Shape scalp() {
    return ellipsoid(at(0, 2, -1.2), 14, 12.5, 13).carved(ellipsoid(at(0, -5, 8), 16, 11.5, 11));
  }

  /** Adds a nose, a moustache and a beard whose tip is {@code length} below the eyes. */
  static void beard(Model head, Material skin, Material hair, double length, double sway) {
    head.add(sphere(at(0, -3.5, 11.8), 2.3), skin.lighter(-0.6));
    head.add(
        ellipsoid(at(0, -9, 5.5), 10, 5.5, 7)
            .joined(limb(at(0, -11, 7.5), at(sway * 2, -length, 10), 6, 1.5), 3),
        hair.with((point, normal) -> 0.6 + Textures.grain(2, 0.5).tone(point, normal)));
  }

  static Part torso(Joints joints, Material cloth) {
    return joints
        .chest()
        .add(limb(at(0, 4, 0), at(0, 11.5, 0), 7, 7.4).stretched(1.08, 1, 0.82), cloth);
  }

  static void arms(Joints joints, Material sleeve, Material forearm, Material hand, double cuff) {
    Vector3 end = at(0, -Joints.ARM_BONE, 0);
    for (Joints.Side side : joints.sides()) {
      side.shoulder().add(limb(Vector3.ZERO, end, 3.4, 2.9), sleeve);
      side.elbow().add(limb(Vector3.ZERO, at(0, -3.5, 0), 2.7, cuff), forearm);
      side.hand().add(sphere(Vector3.ZERO, 3.2), hand);
    }
  }

  static void legs(Joints joints, Material trousers, Material shins, Material boots) {
    Vector3 end = at(0, -Joints.LEG_BONE, 0);
    for (Joints.Side side : joints.sides()) {
      side.hip().add(limb(Vector3.ZERO, end, 3.9, 3.1), trousers);
      side.knee().add(limb(at(0, -2, 0), end, 3.4, 2.9), shins);
      side.ankle()
          .add(ellipsoid(at(0, -1.6, 1.8), 3.6, 3.3, 5.8).inside(layer(-Joints.ANKLE, 9)), boots);
    }
  }

  /** Adds a robe from the waist to the ankles, which swings with the stride. */
  static Part robe(Joints joints, Material cloth) {
    double sway = joints.pose().trunk().sway();
    double stride = Math.abs(joints.pose().leftLeg().hip() - joints.pose().rightLeg().hip()) / 66;
    Model waist = joints.hips().moved(0, 6, 0).rolled(sway * 4).turned(sway * 10);
    return waist.add(
        cone(at(0, -17.5, 0), 11.2, 7.4, 18.5).fluted(8, 0.6).stretched(1, 1, 0.85 + 0.2 * stride),
        cloth);
  }
}
