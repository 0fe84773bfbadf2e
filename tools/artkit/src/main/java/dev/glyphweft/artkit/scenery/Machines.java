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

import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Texture;
import dev.glyphweft.artkit.model.Textures;
import dev.glyphweft.artkit.model.Vector3;

/**
 * Factory machines, for the oblique and isometric cameras. Each stands exactly on its tiles, which
 * lie behind its origin: the middle of the front edge of its footprint.
 */
public final class Machines {
  private static final Material IRON = Materials.IRON.lighter(0.5);
  private static final Material STEEL = Materials.STEEL.lighter(-0.5);
  private static final Material YELLOW = Materials.GOLD.named("paint").with(Finish.MATTE);
  private static final Material TEAL =
      Material.of("paint", Ramp.of(0x142C44, 0x1C5068, 0x2A7E8C, 0x4CACA8, 0x9CDCC8));

  private Machines() {}

  /** Returns a brick furnace with a fire in its mouth, on 2 x 2 tiles. */
  public static Model furnace() {
    Model furnace = new Model();
    furnace.add(box(at(0, 0, -24), 48, 4, 48), Materials.STONE.lighter(-0.7));
    Shape kiln =
        ellipsoid(at(0, 10, 0), 24, 34, 23)
            .inside(layer(4, 50))
            .joined(cone(at(0, 30, 0), 11, 8, 30), 8);
    Model middle = furnace.moved(0, 0, -24);
    middle.add(kiln, Materials.BRICK.with(Textures.roundBlocks(12, 7)).lighter(0.2));
    middle.add(ring(at(0, 61, 0), 8, 2.8), Materials.STONE.lighter(0.2));
    middle.add(cylinder(at(0, 60, 0), 6, 2.5), Materials.FIRE.lighter(-0.6));
    furnace.add(
        disc(at(0, 11, -8), 18, 16).inside(layer(4, 40)),
        Materials.STONE.with(Textures.blocks(6, 8)));
    furnace.add(disc(at(0, 11, 0), 18, 1).inside(layer(4, 40)), Materials.STONE.lighter(0.8));
    furnace.add(
        disc(at(0, 11, 0), 14, 1.4).inside(layer(4, 40)),
        Materials.RED.named("embers").with(Finish.GLOWING).lighter(-3));
    Model hearth = new Model();
    Lights.flame(hearth.moved(0, 4, 1).scaled(0.72), 0.1);
    furnace.add(hearth);
    furnace.socket("chimney", at(0, 64, -24));
    return furnace;
  }

  /** Returns a drill under a derrick, on 2 x 2 tiles. */
  public static Model drill() {
    Model drill = new Model();
    Model middle = drill.moved(0, 0, -24);
    middle
        .add(box(at(0, 0, 0), 48, 1, 48), Materials.STONE.lighter(-0.6))
        .paint(cylinder(at(0, 0, 4), 14, 3), Materials.TIMBER.named("pit").lighter(-1));
    for (int z = -20; z <= 20; z += 40) {
      middle.add(box(at(19.5, 0, z), 9, 4, 8).paired(), IRON);
      middle.add(limb(at(20, 4, z), at(14, 50, z * 0.3), 2.4).paired(), YELLOW);
    }
    middle
        .add(box(at(0, 44, 0), 36, 16, 16, 2), YELLOW)
        .paint(box(at(0, 48, 8), 36, 8, 2), hazard());
    middle
        .add(pipe(at(0, 60, 0), 5, 8), IRON)
        .paint(cylinder(at(0, 62, 0), 3.2, 30), Materials.INK);
    middle.add(cylinder(at(0, 30, 4), 3, 16), IRON);
    middle.add(
        cone(at(0, 0, 4), 0.5, 11, 30).inside(layer(0, 30)),
        STEEL.with(
            (p, _) -> Math.floorMod(Math.round(p.y() - p.z() + p.x() * 0.6), 9) < 3 ? -1 : 1.3));
    return drill;
  }

  /** Returns an assembler with gears on top, on 3 x 3 tiles. */
  public static Model assembler() {
    Model machine = new Model();
    machine
        .add(box(at(0, 0, -36), 72, 32, 72, 2), TEAL)
        .paint(layer(0, 4), IRON)
        .paint(box(at(0, 30, -36), 60, 9, 56), IRON.lighter(-1.5))
        .paint(box(at(-12, 4, 0), 36, 20, 2), hazard())
        .paint(box(at(-12, 4, 0), 24, 16, 2), Materials.INK)
        .paint(box(at(21, 16, 0), 18, 8, 2), Materials.MAGIC.named("screen"))
        .paint(box(at(16.5, 8, 0), 3, 4, 2), Materials.FIRE.lighter(-2))
        .paint(box(at(25.5, 8, 0), 3, 4, 2), Materials.LAMPLIGHT);
    machine.moved(-10, 32, -38).add(gear(19, 8, 3), STEEL);
    machine.moved(18, 32, -23).turned(20).add(gear(12, 6, 3), Materials.COPPER);
    machine
        .add(pipe(at(21, 32, -51), 6, 18), IRON)
        .paint(cylinder(at(21, 35, -51), 4.2, 30), Materials.INK);
    return machine;
  }

  /** Returns a copper boiler with a gauge and a firebox, on 2 x 2 tiles. */
  public static Model boiler() {
    Model boiler = new Model();
    boiler.add(box(at(0, 0, -24), 48, 4, 48), Materials.STONE.lighter(-0.7));
    boiler
        .add(box(at(0, 4, -20), 36, 16, 40), Materials.BRICK)
        .paint(box(at(0, 4, 0), 30, 12, 2), Materials.INK)
        .paint(box(at(0, 4, 0), 24, 8, 2), Materials.FIRE.with((p, _) -> 2 - p.y() / 4))
        .paint(box(at(4.5, 4, 0), 3, 8, 2).paired(), Materials.INK);
    Texture rivets = (p, _) -> Math.floorMod(Math.round(p.y() - p.z()), 8) < 2 ? 1.8 : 0;
    boiler
        .add(
            limb(at(-14, 33, -19), at(14, 33, -19), 16).stretched(0.9, 1, 1),
            Materials.COPPER.lighter(-0.3))
        .paint(box(at(13.5, 0, -20), 3, 99, 99).paired(), IRON.with(rivets));
    boiler
        .add(pipe(at(-9, 42, -24), 6, 26), IRON)
        .paint(cylinder(at(-9, 47, -24), 4.2, 30), Materials.INK);
    boiler.add(cylinder(at(12, 44, -22), 1.8, 10), STEEL);
    boiler.add(
        ring(at(12, 55, -22), 5, 1.6).joined(box(at(12, 54, -22), 10, 2, 2), 0),
        Materials.RED.lighter(0.4));
    boiler.add(disc(at(0, 31, -3), 8.5, 2), IRON);
    boiler
        .add(disc(at(0, 31, -2.5), 6.5, 2), Materials.LINEN.with(Finish.FLAT).lighter(1))
        .paint(limb(at(0, 30, -1.5), at(3.5, 35, -1.5), 1.2), Materials.RED.with(Finish.FLAT));
    boiler.socket("chimney", at(-9, 68, -24));

    return boiler;
  }

  /** Returns a length of conveyor belt that runs to the right, on one tile. */
  public static Model conveyor() {
    Model belt = new Model();
    Texture chevrons =
        (p, _) -> Math.floorMod(Math.round(p.x() + Math.abs(p.z() + 12)), 12) < 4 ? 2 : -1;
    belt.add(box(at(0, 0, -12), 24, 3.9, 16), Materials.IRON.with(Finish.FLAT).with(chevrons));
    belt.add(box(at(0, 0, -2), 24, 4, 4), YELLOW);
    belt.add(box(at(0, 0, -22), 24, 4, 4), YELLOW);
    return belt;
  }

  /** Returns a jointed arm that moves things between machines, on one tile. */
  public static Model inserter() {
    Model arm = new Model();
    Model foot = arm.moved(0, 0, -12);
    foot.add(cone(at(0, 0, 0), 11, 8, 5), IRON);
    foot.add(limb(at(0, 6, 0), at(-7, 28, 0), 3.4, 2.8), YELLOW);
    foot.add(limb(at(-7, 28, 0), at(13, 35, 0), 2.8, 2.2), YELLOW);
    foot.add(sphere(at(-7, 28, 1), 4), STEEL);
    foot.add(sphere(at(13, 34, 0), 3.4), IRON);
    foot.moved(14, 25, 0)
        .add(
            ring(Vector3.ZERO, 5.5, 1.5).rotated(90, 0, 0).inside(layer(-3.5, 9)),
            STEEL.lighter(1));
    return arm;
  }

  /** Returns a level cog. */
  static Shape gear(double radius, int teeth, double thickness) {
    Shape cog = cylinder(Vector3.ZERO, radius * 0.74, thickness);
    Shape bar = box(Vector3.ZERO, radius * 2, thickness, radius * 2.6 / teeth + 1);
    for (int i = 0; i < teeth / 2; i++) {
      cog = cog.joined(bar.rotated(0, i * 360.0 / teeth, 0), 0);
    }
    return cog.carved(cylinder(at(0, -1, 0), radius * 0.3, thickness + 2));
  }

  private static Shape pipe(Vector3 base, double radius, double height) {
    return cylinder(base, radius, height)
        .joined(cylinder(base.plus(at(0, height - 4, 0)), radius + 1.5, 4), 0)
        .carved(cylinder(base.plus(at(0, 5, 0)), radius - 2, height));
  }

  private static Material hazard() {
    return Material.of("stripes", Ramp.of(0x201628, 0x201628, 0xF0B428, 0xFFDE58, 0xFFDE58))
        .with(Finish.FLAT)
        .with((p, _) -> Math.floorMod(Math.round(p.x() + p.y()), 12) < 6 ? 0 : -2);
  }
}
