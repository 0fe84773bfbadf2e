package dev.glyphweft.artkit.scenery;

import static dev.glyphweft.artkit.model.Shapes.box;
import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.cylinder;
import static dev.glyphweft.artkit.model.Shapes.disc;
import static dev.glyphweft.artkit.model.Shapes.ellipsoid;
import static dev.glyphweft.artkit.model.Shapes.layer;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.ring;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.figure.Weapons;
import dev.glyphweft.artkit.model.Camera;
import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Texture;
import dev.glyphweft.artkit.model.Vector3;
import dev.glyphweft.random.Pcg64;
import java.util.List;

/**
 * Item icons, each about 36 pixels square with its origin below the middle, for {@link #CAMERA}.
 */
public final class Icons {
  /** The camera that icons are seen by. */
  public static final Camera CAMERA = Camera.pitched(14);

  private Icons() {}

  /** Returns a sword. */
  public static Model sword() {
    Model icon = new Model();
    icon.moved(-10, 9, 0)
        .rolled(-45)
        .scaled(1.15)
        .add(Weapons.sword(Materials.STEEL, Materials.GOLD));
    return icon;
  }

  /** Returns a shield. */
  public static Model shield() {
    Model icon = new Model();
    icon.add(heater(17), Materials.STEEL);
    icon.moved(0, 3.5, 2)
        .add(heater(13.6), Materials.CLOTH.named("field"))
        .paint(box(at(0, 0, 0), 5, 40, 30), Materials.GOLD.lighter(0.5))
        .paint(layer(15, 20), Materials.GOLD.lighter(0.5));
    return icon;
  }

  /** Returns a flask of a liquid. */
  public static Model potion(Material liquid) {
    Model icon = new Model();
    Material glass = Materials.STEEL.named("glass").lighter(0.5);
    icon.add(sphere(at(0, 12.5, 0), 12.5).joined(cylinder(at(0, 20, 0), 4, 11), 2), glass)
        .paint(layer(-1, 16.5), liquid.named("liquid").with(Finish.SHINY).lighter(0.4));
    icon.add(ring(at(0, 30, 0), 4.2, 1.7), glass);
    icon.add(cone(at(0, 30, 0), 3.2, 4, 6.5), Materials.WOOD.named("cork"));
    return icon;
  }

  /** Returns a coin. */
  public static Model coin() {
    Model icon = new Model();
    Model face = icon.moved(0, 16, 0).turned(-16).pitched(-14);
    face.add(disc(Vector3.ZERO, 15, 4), Materials.GOLD.lighter(0.6))
        .paint(disc(Vector3.ZERO, 11.5, 9), Materials.GOLD.with(Finish.FLAT).lighter(-1))
        .paint(disc(at(1, -1, 0), 10.3, 9), Materials.GOLD.with(Finish.FLAT))
        .paint(box(at(0, -7, 0), 4, 14, 9), Materials.GOLD.with(Finish.FLAT).lighter(2));
    return icon;
  }

  /** Returns a cut gem. */
  public static Model gem() {
    Shape gem = cylinder(at(0, 0, 0), 19, 29);
    for (int i = 0; i < 8; i++) {
      gem = gem.sliced(Vector3.ZERO, Trees.around(i * 45, 1, -0.82));
      gem = gem.sliced(Trees.around(i * 45, 16.4, 20), Trees.around(i * 45, 1, 0.85));
    }
    Model icon = new Model();
    icon.add(
        gem,
        Materials.MAGIC
            .named("gem")
            .with(Finish.FLAT)
            .with((_, facet) ->
                (facet.y() > 0.9 ? 2 : facet.y() > 0 ? 0.9 : -0.6) - 1.8 * facet.x()));
    return icon;
  }

  /** Returns a heart. */
  public static Model heart() {
    Model icon = new Model();
    icon.add(
        limb(at(7.5, 22, 0), at(0, 3, 0), 9.4, 2).paired().stretched(1, 1, 0.7),
        Materials.RED.with(Finish.SHINY).lighter(0.3));
    return icon;
  }

  /** Returns an apple. */
  public static Model apple() {
    Model icon = new Model();
    icon.add(
        limb(at(0, 16, 0), at(0, 9, 0), 12.5, 9)
            .stretched(1.12, 1, 1)
            .carved(sphere(at(0, 30, 3), 5)),
        Materials.RED.with(Finish.SHINY));
    icon.add(limb(at(0, 22, 0), at(-2, 33, 0), 1.4), Materials.BARK);
    icon.moved(6, 31, 2)
        .rolled(25)
        .add(ellipsoid(Vector3.ZERO, 6.5, 3, 2), Materials.GRASS.lighter(0.6));
    return icon;
  }

  /** Returns a pickaxe. */
  public static Model pickaxe() {
    Model icon = new Model();
    haft(icon)
        .add(
            limb(at(0, 1, 0), at(9, -1, 0), 3.4, 2.6)
                .joined(limb(at(9, -1, 0), at(18, -7, 0), 2.6, 0.6), 0)
                .paired(),
            Materials.STEEL.lighter(0.4));

    return icon;
  }

  /** Returns an axe. */
  public static Model axe() {
    Model icon = new Model();
    Shape blade =
        disc(at(2, -3, 0), 16, 4)
            .carved(disc(at(2, 10, 0), 10, 9))
            .carved(disc(at(2, -17, 0), 10, 9))
            .sliced(at(-4, 0, 0), at(-1, 0, 0));
    haft(icon)
        .moved(0, 0, 1)
        .add(blade, Materials.STEEL)
        .paint(
            disc(at(2, -3, 0), 30, 9).carved(disc(at(2, -3, 0), 12.5, 12)),
            Materials.STEEL.lighter(2));
    return icon;
  }

  /** Returns a pile of logs. */
  public static Model logs() {
    Model icon = new Model();
    Material cut = Materials.WOOD.with(Finish.FLAT);
    for (int i = -1; i <= 1; i++) {
      icon.turned(-26)
          .pitched(10)
          .moved(i * 7.6, i == 0 ? 23 : 10, 0)
          .add(disc(Vector3.ZERO, 7.5, 26), Materials.BARK.lighter(0.4))
          .paint(disc(at(0, 0, 13), 5.8, 1), cut.lighter(2))
          .paint(disc(at(0, 0, 13), 2, 1), cut);
    }
    return icon;
  }

  /** Returns a lump of rock with nuggets of a mineral in it. */
  public static Model ore(Material mineral) {
    Model icon = new Model();
    Pcg64 random = new Pcg64(8);
    Model middle = icon.moved(0, 10, 0);
    middle.add(Undergrowth.chipped(random, 15), Materials.STONE.lighter(-0.4));
    for (Vector3 spot : List.of(at(-7, 9, 9), at(7, 4, 11), at(-3, -4, 12), at(4, 15, 5))) {
      middle
          .moved(spot.x(), spot.y(), spot.z())
          .add(Undergrowth.chipped(random, 4), mineral.named("mineral").lighter(0.6));
    }
    return icon;
  }

  /** Returns an ingot of a metal. */
  public static Model ingot(Material metal) {
    Shape bar = box(Vector3.ZERO, 36, 11, 18);
    for (int side = 0; side < 4; side++) {
      bar =
          bar.sliced(
              Trees.around(side * 90, side % 2 == 0 ? 9 : 18, 0), Trees.around(side * 90, 1, 0.3));
    }
    Model icon = new Model();
    Texture faces =
        (p, normal) ->
            normal.y() > 0.9
                ? Math.abs(p.x() + p.z() + 3) < 2.5 ? 2 : 1
                : normal.x() > 0.5 ? -1 : p.y() < 2 ? -1 : 0;
    icon.moved(0, 10, 0)
        .pitched(20)
        .turned(-34)
        .add(bar, metal.named("metal").with(Finish.FLAT).with(faces));
    return icon;
  }

  /** Returns a cog. */
  public static Model gear() {
    Model icon = new Model();
    icon.moved(0, 18, 0)
        .pitched(70)
        .add(Machines.gear(17, 8, 5), Materials.STEEL.with(Finish.MATTE).lighter(-0.4))
        .paint(ring(at(0, 5, 0), 7.6, 1.2), Materials.STEEL.with(Finish.FLAT).lighter(-1));
    return icon;
  }

  /** Adds a tool's handle, and returns its upper end. */
  private static Model haft(Model icon) {
    Model foot = icon.moved(-13, 3, 0).rolled(-38);
    foot.add(limb(Vector3.ZERO, at(0, 37, 0), 2.2), Materials.WOOD);
    return foot.moved(0, 32, 0);
  }

  private static Shape heater(double size) {
    return disc(at(-size * 0.6, size * 1.5, 0), size * 1.6, 4)
        .inside(disc(at(size * 0.6, size * 1.5, 0), size * 1.6, 4))
        .inside(layer(0, size * 2.1));
  }
}
