package dev.glyphweft.artkit.scenery;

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
import dev.glyphweft.random.Noise;
import dev.glyphweft.random.Pcg64;

/** What lies on the ground: rocks, grass, flowers and mushrooms. Each seed gives another. */
public final class Undergrowth {
  private Undergrowth() {}

  /** Returns a rock about {@code radius} from middle to edge, with a smaller one beside it. */
  public static Model rock(long seed, double radius, boolean mossy) {
    Pcg64 random = new Pcg64(seed);
    Model rock = new Model();
    Part stone = rock.add(chipped(random, radius), Materials.STONE.with(Undergrowth::weathered));
    if (mossy) {
      stone.paint(
          sphere(at(-radius * 0.3, radius * 1.3, 0), radius * 0.62).lumpy(3, 4, seed),
          Materials.GRASS.named("moss").with(Textures.mottled(3, 0.8)).lighter(-1));
    }
    rock.turned(seed % 2 == 0 ? -95 : 0)
        .moved(radius, 0, radius * 0.85)
        .add(chipped(random, radius * 0.4), Materials.STONE.lighter(0.3));
    return rock;
  }

  /** Returns a tuft of long grass. */
  public static Model grass(long seed) {
    Pcg64 random = new Pcg64(seed);
    Model tuft = new Model();
    for (int i = -2; i <= 2; i++) {
      double height = random.nextDouble(19, 24) - Math.abs(i) * 4;
      Vector3 middle = at(i * 3.6, height * 0.55, 0);
      tuft.moved(0, 0, i % 2 == 0 ? 2 : -2)
          .add(
              limb(at(i * 2, 0, 0), middle, 1.9, 1.6)
                  .joined(limb(middle, at(i * 6.6 + 1, height, 0), 1.6, 0.5), 0),
              Materials.GRASS.with((p, _) -> p.y() / 9 - 0.4));
    }
    return tuft;
  }

  /** Returns three flowers. */
  public static Model flowers(long seed, Rgb colour) {
    Pcg64 random = new Pcg64(seed);
    Model bed = new Model();
    Material petals = Material.of("petals", Ramp.around(colour)).with(Finish.SOFT);
    for (int i = -1; i <= 1; i++) {
      Vector3 top = at(i * 12, i == 0 ? 25 : random.nextDouble(13, 18), Math.abs(i) * 3);
      bed.add(limb(at(i * 4, 0, top.z()), top, 1), Materials.GRASS.lighter(-0.6));
      bed.add(limb(at(i * 3, 1, 4), at(i * 11, 4, 7), 2.2, 1.2), Materials.GRASS);
      Model bloom = bed.moved(top.x(), top.y(), top.z() + 1).pitched(-28);
      for (int petal = 0; petal < 5; petal++) {
        bloom.rolled(petal * 72 + i * 20).add(ellipsoid(at(0, 3.8, 0), 2.4, 2.9, 1.2), petals);
      }
      bloom.add(sphere(at(0, 0, 1), 2), Materials.GOLD.named("pollen").with(Finish.FLAT));
    }
    return bed;
  }

  /** Returns a pair of spotted toadstools. */
  public static Model mushrooms(long seed) {
    Pcg64 random = new Pcg64(seed);
    Model patch = new Model();
    toadstool(patch.moved(-5, 0, -1).rolled(random.nextDouble(2, 9)).scaled(1.1));
    toadstool(patch.moved(10, 0, 6).rolled(random.nextDouble(-16, -6)).scaled(0.68));
    return patch;
  }

  /** Tops are bleached and feet damp, with blotches and a crack or two. */
  private static double weathered(Vector3 point, Vector3 normal) {
    // Strata that slant and break off, since a contour of noise would close into rings.
    double wander = Noise.smooth(6, point.x() / 7, point.y() / 30, point.z() / 7);
    double layer = (point.y() + point.x() * 0.3 + wander * 5) / 11;
    boolean open = Noise.smooth(7, point.x() / 9, Math.floor(layer) * 3, point.z() / 9) > 0.5;
    double crack = open && layer - Math.floor(layer) < 0.11 ? -1.2 : 0;
    double damp = point.y() < 4 ? -0.6 : 0;
    return crack
        + damp
        + (normal.y() > 0.9 ? 0.7 : 0)
        - 0.9 * normal.x()
        - 0.15
        + Textures.mottled(4, 0.3).tone(point, normal);
  }

  static Shape chipped(Pcg64 random, double radius) {
    Vector3 centre = at(0, radius * 0.3, 0);
    Shape stone = ellipsoid(centre, radius * 1.6, radius * 1.3, radius * 1.4);
    double start = random.nextDouble(0, 360);
    stone = stone.sliced(at(0, radius * 1.12, 0), at(random.nextDouble(-0.3, 0), 1, 0.12));
    for (int i = 0; i < 11; i++) {
      boolean shoulder = i % 2 == 1;
      Vector3 way =
          Trees.around(start + i * 360.0 / 11 + random.nextDouble(-9, 9), 1, shoulder ? 0.85 : 0.12)
              .unit();
      stone =
          stone.sliced(
              centre.plus(way.times(radius * random.nextDouble(0.8, 1) * (shoulder ? 0.95 : 1.08))),
              way);
    }
    return stone;
  }

  private static void toadstool(Model foot) {
    Material pale = Materials.PLASTER.named("stalk").with(Finish.SOFT);
    foot.add(limb(at(0, 1, 0), at(0, 14, 0), 4, 2.8), pale);
    Part cap =
        foot.moved(0, 13, 0)
            .pitched(-10)
            .add(
                ellipsoid(Vector3.ZERO, 11, 9.5, 10).inside(layer(-1, 20)),
                Materials.RED.named("cap"));
    Material spots = Materials.LINEN.named("spots").with(Finish.FLAT).lighter(1);
    for (int i = 0; i < 5; i++) {
      cap.paint(sphere(Trees.around(i * 72 + 36, 9.6, 3.6), 2.3), spots);
    }
    cap.paint(sphere(at(-1, 8, 5), 2.4), spots);
  }
}
