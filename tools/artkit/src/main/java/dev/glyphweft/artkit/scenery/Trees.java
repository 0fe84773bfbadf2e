package dev.glyphweft.artkit.scenery;

import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.cylinder;
import static dev.glyphweft.artkit.model.Shapes.ellipsoid;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.ring;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Degrees;
import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Texture;
import dev.glyphweft.artkit.model.Vector3;
import dev.glyphweft.random.Pcg64;

/** Trees and bushes. Each seed grows another. */
public final class Trees {
  private static final double GOLDEN_ANGLE = 137.508;

  private Trees() {}

  /** Returns a broad oak, about 150 pixels tall. */
  public static Model oak(long seed) {
    Pcg64 random = new Pcg64(seed);
    Model tree = new Model();
    double bend = random.nextDouble(-4, 4);
    Shape trunk = limb(at(0, 0, 0), at(bend, 52, 0), 10.5, 7.5);
    for (int i = 0; i < 5; i++) {
      Vector3 root = around(i * 72 + random.nextDouble(15, 50), random.nextDouble(19, 24), -1.5);
      trunk = trunk.joined(limb(at(0, 9, 0), root, 6, 2.2), 6);
    }
    trunk = trunk.joined(limb(at(bend, 40, 0), at(-31, 68, 12), 6, 3.5), 3);
    trunk = trunk.joined(limb(at(bend, 44, 0), at(32, 70, 10), 6, 3.5), 3);
    trunk = trunk.joined(limb(at(bend, 48, 0), at(bend - 3, 84, -2), 7, 4), 2);
    tree.add(trunk, Materials.BARK.lighter(0.7));
    crown(tree.moved(bend, 98, -4), random, at(46, 39, 38), 17, 21);
    return tree;
  }

  /** Returns a pine, about 150 pixels tall. */
  public static Model pine(long seed) {
    Pcg64 random = new Pcg64(seed);
    Model tree = new Model();
    tree.add(
        limb(at(0, 0, 0), at(0, 60, 0), 6.5, 4)
            .joined(cone(at(0, 0, 0), 11, 4, 8).fluted(5, 1.5), 2),
        Materials.BARK.lighter(0.8));
    double bottom = random.nextDouble(36, 42);
    for (int tier = 0; tier < 6; tier++) {
      double radius = 42 - tier * 6.1 + random.nextDouble(-1.5, 1.5);
      double height = 40 - tier * 2.2;
      Model whorl = tree.moved(0, bottom, 0).turned(random.nextDouble(0, 360));
      whorl.add(
          cone(at(0, 1, 0), radius * 0.76, 0, height),
          Materials.NEEDLES.lighter(tier == 5 ? 0 : -0.9));
      int boughs = 15 - tier * 3 / 2;
      for (int i = 0; i < boughs; i++) {
        Vector3 tip = at(0, random.nextDouble(-8, -3), radius * random.nextDouble(0.94, 1.08));
        whorl
            .turned(i * 360.0 / boughs)
            .add(
                limb(at(0, height * 0.24, radius * 0.48), tip, 3 + radius * 0.1, 1.2),
                Materials.NEEDLES.with((p, _) -> p.z() / radius * 2.8 - 1.7));
      }
      bottom += 22 - tier * 0.9;
    }
    return tree;
  }

  /** Returns a round bush, which may bear berries. */
  public static Model bush(long seed, boolean berries) {
    Pcg64 random = new Pcg64(seed);
    Model bush = new Model();
    crown(bush.moved(0, 11, 0), random, at(16, 12, 11), 9, 10);
    for (int i = 0; berries && i < 7; i++) {
      Vector3 way = outwards(i * 26 - 78, i % 2 == 0 ? 8 : 42);
      bush.add(
          sphere(at(way.x() * 24, 12 + way.y() * 22, way.z() * 24), 2.9),
          Materials.RED.named("berries").with(Finish.SOFT).lighter(0.5));
    }
    return bush;
  }

  /** Returns the stump of a felled tree. */
  public static Model stump() {
    Model stump = new Model();
    Shape wood =
        cone(at(0, 0, 0), 13, 11.5, 17).joined(cone(at(0, 0, 0), 19, 8, 9).fluted(5, 3), 2);
    Material cut = Materials.WOOD.with(Finish.FLAT);
    stump
        .add(wood, Materials.BARK.lighter(0.4))
        .paint(cylinder(at(0, 16.7, 0), 10, 2), cut.lighter(2))
        .paint(ring(at(0, 17, 0), 5, 1.1), cut);
    return stump;
  }

  /**
   * Adds clumps spread evenly over a dome. Each is a ball set with leaf sprays, whose edges give
   * the scalloped light and shade that foliage is known by.
   */
  private static void crown(Model middle, Pcg64 random, Vector3 reach, int clumps, double size) {
    Material leaves = Materials.LEAVES.with(Texture.PLAIN);
    middle.add(
        ellipsoid(Vector3.ZERO, reach.x() * 0.85, reach.y() * 0.85, reach.z() * 0.85),
        leaves.lighter(-2));
    double start = random.nextDouble(0, 360);
    for (int i = 0; i < clumps; i++) {
      double rise = 1 - 1.6 * (i + 0.5) / clumps;
      Vector3 way = around(start + i * GOLDEN_ANGLE, Math.sqrt(1 - rise * rise), rise);
      Vector3 centre = at(way.x() * reach.x(), way.y() * reach.y(), way.z() * reach.z());
      double radius = size * random.nextDouble(0.85, 1.15);
      Material clump = leaves.with(clumpShading(centre, radius, rise));
      middle.add(ellipsoid(centre, radius * 0.9, radius * 0.72, radius * 0.9), clump.lighter(-0.5));
      int sprays = (int) (radius * radius / 11);
      for (int spray = 0; spray < sprays; spray++) {
        double high = 1 - 1.35 * (spray + 0.5) / sprays;
        Vector3 out = around(i * 50 + spray * GOLDEN_ANGLE, Math.sqrt(1 - high * high), high * 0.8);
        Vector3 root = centre.plus(out.times(radius * 0.76));
        Vector3 tip =
            centre.plus(out.times(radius * 0.9 + random.nextDouble(2, 5))).plus(at(0, -2.5, 0));
        middle.add(
            limb(root, tip, 3 + radius / 12, 1.6), clump.lighter(random.nextDouble(-0.1, 0.5)));
      }
    }
  }

  private static Texture clumpShading(Vector3 centre, double radius, double rise) {
    return (point, _) -> (point.y() - centre.y()) / radius * 1.7 + rise * 0.45 - 0.7;
  }

  private static Vector3 outwards(double turn, double rise) {
    return around(turn, Degrees.cos(rise), Degrees.sin(rise));
  }

  static Vector3 around(double degrees, double radius, double height) {
    return at(Degrees.sin(degrees) * radius, height, Degrees.cos(degrees) * radius);
  }
}
