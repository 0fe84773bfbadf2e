package dev.glyphweft.artkit.scenery;

import static dev.glyphweft.artkit.model.Shapes.box;
import static dev.glyphweft.artkit.model.Shapes.disc;
import static dev.glyphweft.artkit.model.Shapes.layer;
import static dev.glyphweft.artkit.model.Shapes.limb;
import static dev.glyphweft.artkit.model.Shapes.roof;
import static dev.glyphweft.artkit.model.Shapes.sphere;
import static dev.glyphweft.artkit.model.Vector3.at;

import dev.glyphweft.artkit.model.Finish;
import dev.glyphweft.artkit.model.Material;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Part;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Texture;
import dev.glyphweft.artkit.model.Textures;
import dev.glyphweft.artkit.model.Vector3;

/**
 * A timber-framed cottage with lit windows, for the oblique and isometric cameras. It covers seven
 * tiles by three, behind its origin, which is the middle of the foot of its front wall. Its lines
 * fall on multiples of 3 across and 4 up, so that they fit the cells exactly.
 */
public final class Cottage {
  private static final double WIDTH = 168;
  private static final double DEPTH = 72;
  private static final double WALL = 80;
  private static final Material BEAM = Materials.TIMBER.lighter(0.5);

  private Cottage() {}

  /** Returns the cottage, with the sockets {@code door} and {@code chimney}. */
  public static Model model() {
    Model house = new Model();
    Model middle = house.moved(0, 0, -DEPTH / 2);
    Material plaster = Materials.PLASTER.with(Textures.mottled(9, 0.15)).lighter(0.1);
    middle.add(box(at(0, 0, 0), WIDTH, WALL, DEPTH), plaster);
    middle.add(roof(at(0, WALL, 0), WIDTH, 28, DEPTH), plaster);
    middle.add(
        box(at(0, 0, 0), WIDTH + 0.4, 16, DEPTH + 0.4),
        Materials.STONE.with(Textures.blocks(12, 8)).lighter(0.3));
    frame(house, WIDTH, 24, 81);
    window(house.moved(-52.5, 32, 0));
    window(house.moved(52.5, 32, 0));
    Model gable = middle.turned(90).moved(0, 0, WIDTH / 2);
    frame(gable, DEPTH, 33);
    window(gable.moved(0, 32, 0));
    windowBox(house.moved(-52.5, 32, 0));
    windowBox(house.moved(52.5, 32, 0));
    door(house);
    tiles(middle.moved(0, WALL, 0));
    chimney(middle.moved(54, WALL, 14));
    gable(house.moved(0, WALL, 0));
    house.socket("door", Vector3.ZERO);
    return house;
  }

  private static void frame(Model wall, double width, double... posts) {
    for (double x : posts) {
      wall.add(box(at(x, 16, -0.5), 6, WALL - 16, 1.6).paired(), BEAM);
    }
    wall.add(box(at(0, 16, -0.5), width, 4, 1.6), BEAM);
    wall.add(box(at(0, 68, -0.5), width, 12, 1.6), BEAM);
  }

  private static void window(Model sill) {
    sill.add(box(at(0, -4, 0), 27, 32, 0.6), BEAM);
    sill.add(box(at(0, 0, 0), 21, 24, 0.8), Materials.LAMPLIGHT.with((p, _) -> 1.6 - p.y() / 11))
        .paint(box(at(0, 0, 0), 3, 24, 3), BEAM)
        .paint(box(at(0, 12, 0), 21, 2, 3), BEAM);
    Material shutters =
        Material.of("shutters", Ramp.of(0x14303E, 0x1C5058, 0x2A7A74, 0x4CA48C, 0x8CD0AC));
    sill.add(box(at(16.5, -2, 0), 6, 28, 1).paired(), shutters);
  }

  private static void windowBox(Model sill) {
    sill.add(box(at(0, -8, 2), 33, 8, 4), Materials.WOOD);
    Part plants = sill.add(limb(at(-13, 1, 4), at(13, 1, 4), 3).lumpy(1, 3, 2), Materials.LEAVES);
    for (int x = -12; x <= 12; x += 6) {
      plants.paint(
          sphere(at(x, x % 12 == 0 ? 3.5 : 2, 6.5), 2.2),
          Materials.RED.named("flowers").with(Finish.FLAT).lighter(x % 12 == 0 ? 1 : 2));
    }
  }

  private static void door(Model wall) {
    wall.add(arch(42, 64, 1.4), Materials.STONE.with(Textures.blocks(6, 8)).lighter(0.9));
    wall.add(arch(33, 59.5, 1.6), Materials.TIMBER.lighter(-1));
    wall.add(arch(30, 58, 1.8), Materials.WOOD.named("door").with(Textures.planks(6)))
        .paint(box(at(-4, 12, 0), 22, 3, 9), Materials.IRON)
        .paint(box(at(-4, 40, 0), 22, 3, 9), Materials.IRON);
    wall.add(sphere(at(9, 28, 2), 2.4), Materials.GOLD.lighter(0.6));
    wall.add(box(at(0, 0, 4), 42, 4, 8, 1), Materials.STONE);
  }

  private static Shape arch(double width, double height, double depth) {
    double spring = height - width / 2;
    return box(at(0, 0, 0), width, spring, depth)
        .joined(disc(at(0, spring, 0), width / 2, depth), 0);
  }

  private static void tiles(Model eaves) {
    // The front slope shows 44 pixels of depth and 36 of height: ten rows, each two cells tall.
    Shape slopes = roof(at(0, 0, 0), WIDTH + 12, 36, DEPTH + 16);
    eaves
        .add(
            slopes.carved(roof(at(0, -5, 0), WIDTH + 30, 36, DEPTH + 16)),
            Materials.SHINGLES.with(Textures.shingles(12, 3.6)).lighter(-0.3))
        .paint(box(at(WIDTH / 2 + 6, -9, 0), 6, 99, 99).paired(), Materials.WOOD.named("trim"));
    for (double x = -WIDTH / 2; x <= WIDTH / 2; x += 12) {
      eaves.add(
          limb(at(x - 3.5, 36, 0), at(x + 3.5, 36, 0), 3), Materials.SHINGLES.with(Texture.PLAIN));
    }
  }

  /** A small gable over the door, with a round window. */
  private static void gable(Model top) {
    Model ridge = top.moved(0, 0, -14).turned(90);
    ridge
        .add(roof(at(0, 0, 0), 46, 24, 60), Materials.PLASTER.lighter(0.5))
        .paint(layer(0, 4), BEAM);
    Shape slopes = roof(at(0, 0, 0), 52, 30, 75).carved(roof(at(0, -6, 0), 70, 30, 75));
    ridge
        .add(slopes, Materials.SHINGLES.with(Textures.shingles(8, 5)))
        .paint(box(at(-26, -9, 0), 3, 99, 99), Materials.WOOD.named("trim").lighter(0.5));
    top.add(disc(at(0, 12, 9), 7.5, 1), BEAM);
    top.add(disc(at(0, 12, 9), 5, 1.4), Materials.LAMPLIGHT.lighter(0.5));
  }

  private static void chimney(Model stack) {
    stack.add(box(at(0, 0, 0), 24, 52, 12), Materials.STONE.with(Textures.blocks(12, 8)));
    stack
        .add(box(at(0, 52, 0), 30, 4, 16), Materials.STONE)
        .paint(box(at(0, 55, 0), 18, 4, 8), Materials.INK);
    stack.socket("chimney", at(0, 56, 0));
  }
}
