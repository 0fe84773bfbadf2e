package dev.glyphweft.artkit.scenery;

import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.cylinder;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.ring;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Degrees;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Textures;
import dev.glyphweft.artkit.model.Vector3;
import dev.glyphweft.random.Pcg64;

/** Props that glow. Each has a socket named {@code light}, where a game puts its light. */
public final class Lights {
  private static final Material IRON = Materials.IRON.lighter(0.4);

  private Lights() {}

  /** Returns an iron lamp post. */
  public static Model lampPost() {
    Model lamp = new Model();
    lamp.add(cylinder(at(0, 0, 0), 8, 5), Materials.STONE);
    lamp.add(cone(at(0, 5, 0), 5.5, 2.4, 14), IRON);
    lamp.add(limb(at(0, 5, 0), at(0, 74, 0), 2.2), IRON);
    lamp.add(limb(at(-8, 65, 0), at(8, 65, 0), 1.4), IRON);
    lamp.add(cone(at(0, 70, 0), 2, 6.5, 5), IRON);
    lamp.add(cone(at(0, 75, 0), 6, 9, 19), Materials.LAMPLIGHT.lighter(0.7));
    lamp.add(limb(at(6, 75, 1), at(9, 93, 1), 1).paired(), IRON);
    lamp.add(cone(at(0, 94, 0), 11.5, 1.5, 9), IRON);
    lamp.add(sphere(at(0, 105, 0), 2.2), IRON);
    lamp.roundShadow(13);
    lamp.socket("light", at(0, 83, 0));
    return lamp;
  }

  /** Returns a standing torch; {@code flicker} from 0 to 1 goes once through its flame's dance. */
  public static Model torch(double flicker) {
    Model torch = new Model();
    for (int leg = 0; leg < 3; leg++) {
      torch.turned(60 + leg * 120).add(limb(at(0, 12, 0), at(0, 1, 9), 1.6), IRON);
    }
    torch.add(
        limb(at(0, 6, 0), at(0, 44, 0), 2, 2.6), Materials.WOOD.with(Textures.grain(1.2, 0.6)));
    torch.add(cone(at(0, 41, 0), 3, 7.5, 9), IRON.with(Textures.staves(8)));
    torch.add(ring(at(0, 49.5, 0), 7.2, 1.2), IRON.lighter(0.8));
    torch.add(ring(at(0, 12, 0), 2.4, 1.3), IRON);
    flame(torch.moved(0, 49, 0).scaled(0.72), flicker);
    return torch;
  }

  /** Returns burning logs in a ring of stones; {@code flicker} is as for {@link #torch}. */
  public static Model campfire(double flicker) {
    Model fire = new Model();
    Pcg64 random = new Pcg64(3);
    fire.add(cylinder(at(0, 0, 0), 19, 0.6), Materials.TIMBER.named("ash").lighter(-1.5));
    for (int i = 0; i < 11; i++) {
      fire.turned(i * 360.0 / 11)
          .moved(0, 0, 21)
          .add(Undergrowth.chipped(random, 5.6), Materials.STONE.lighter(0.3));
    }
    for (int i = 0; i < 5; i++) {
      fire.turned(36 + i * 72).add(limb(at(0, 3, 14), at(0, 10, 2), 3.2), Materials.WOOD);
    }
    flame(fire.moved(0, 7, 2).scaled(1.15), flicker);
    return fire;
  }

  /** Adds tongues of flame, 30 pixels tall, that are hottest low in the middle. */
  static void flame(Model foot, double flicker) {
    Shape tongues = sphere(at(0, 7, 0), 7.5);
    for (int i = -1; i <= 1; i++) {
      double phase = flicker * 360 + i * 130;
      double height = 29 - 9 * Math.abs(i) + 3 * Degrees.cos(phase);
      double bend = 2.5 * Degrees.sin(phase + 50);
      Vector3 waist = at(i * 6.5 + bend, 4 + height * 0.52, 0);
      double girth = i == 0 ? 3.8 : 2.4;
      tongues =
          tongues
              .joined(limb(at(i * 3.5, 9, 0), waist, girth + 2, girth), 1)
              .joined(limb(waist, at(i * 6.5 - bend, height, 0), girth, 0.5), 0.5);
    }

    foot.add(tongues, Materials.FIRE.with((p, _) -> 1.3 - p.y() / 12 - Math.abs(p.x()) / 9));
    foot.socket("light", at(0, 10, 0));
  }
}
