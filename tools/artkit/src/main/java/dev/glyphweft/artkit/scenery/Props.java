package dev.glyphweft.artkit.scenery;

import static dev.glyphweft.artkit.model.Shapes.box;
import static dev.glyphweft.artkit.model.Shapes.cone;
import static dev.glyphweft.artkit.model.Shapes.cylinder;
import static dev.glyphweft.artkit.model.Shapes.disc;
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
import dev.glyphweft.artkit.model.Shape;
import dev.glyphweft.artkit.model.Texture;
import dev.glyphweft.artkit.model.Textures;
import dev.glyphweft.artkit.model.Vector3;

/** The things that stand about in a village. */
public final class Props {
  private static final Material WOOD = Materials.WOOD;
  private static final Material IRON = Materials.IRON;

  private Props() {}

  /** Returns a length of picket fence, two tiles long, that joins the next. */
  public static Model fence() {
    Model fence = new Model();
    for (int x = -18; x <= 18; x += 12) {
      fence.add(picket(34).moved(x, 0, 0), WOOD.lighter(0.4));
    }
    for (int height : new int[] {7, 20}) {
      fence.add(box(at(0, height, -2), 48, 4, 1), WOOD.with(Finish.FLAT).lighter(-0.6));
    }
    return fence;
  }

  /**
   * Returns two tiles of fence that run up the screen, for the oblique camera. Its pickets face the
   * viewer, since edge on they would be one line.
   */
  public static Model sideFence() {
    Model fence = new Model();
    for (int z = -18; z < 18; z += 12) {
      // Each is dark where the tip of the next stands against it.
      Shape picket = picket(30).moved(0, 0, z);
      fence.add(picket.inside(layer(21, 31)), WOOD.lighter(1));
      fence.add(picket.inside(layer(0, 21)), WOOD.lighter(-1.6));
    }
    fence.add(picket(30).moved(0, 0, 18), WOOD.lighter(0.7));
    for (int side : new int[] {-5, 5}) {
      fence.add(box(at(side, 14, 0), 2, 4, 48), WOOD.with(Finish.FLAT).lighter(-0.6));
    }
    return fence;
  }

  private static Shape picket(double height) {
    return box(at(0, 0, 0), 7, height, 3)
        .sliced(at(0, height, 0), at(1.4, 1, 0))
        .sliced(at(0, height, 0), at(-1.4, 1, 0));
  }

  /** Returns a post with two boards that point opposite ways. */
  public static Model signpost() {
    Model sign = new Model();
    sign.add(box(at(0, 0, 0), 6, 63, 5, 1), Materials.BARK.lighter(0.5));
    signboard(sign.moved(2, 45, 4));
    signboard(sign.moved(-2, 24, 4).turned(180));
    sign.roundShadow(12);
    return sign;
  }

  /** Returns a hooped barrel. */
  public static Model barrel() {
    Model barrel = new Model();
    Shape body = ellipsoid(at(0, 18, 0), 16.5, 34, 16.5).inside(layer(0, 36));
    barrel
        .add(body.carved(cylinder(at(0, 33, 0), 11.5, 5)), WOOD.with(Textures.staves(14)))
        .paint(layer(35.5, 37), WOOD.with(Finish.FLAT).lighter(1.6))
        .paint(cylinder(at(0, 32, 0), 11.9, 3.6), WOOD.with(Finish.FLAT).lighter(-2))
        .paint(
            cylinder(at(0, 32, 0), 11.9, 1.2),
            WOOD.with(Finish.FLAT).with(Textures.planks(7)).lighter(-0.2));

    for (double height : new double[] {6, 25}) {
      barrel.add(
          ellipsoid(at(0, 18, 0), 17.2, 35, 17.2).inside(layer(height, height + 4)),
          IRON.lighter(0.6));
    }
    return barrel;
  }

  /** Returns a braced crate. */
  public static Model crate() {
    Model whole = new Model();
    Model crate = whole.turned(-28).scaled(0.9);
    crate.add(box(at(0, 1, 0), 30, 29, 27), WOOD.with(Textures.planks(6)).lighter(-0.7));
    Shape frame =
        box(at(0, 0, 0), 33, 32, 30)
            .carved(box(at(0, 4.5, 0), 24, 23, 40))
            .carved(box(at(0, 4.5, 0), 40, 23, 21))
            .carved(box(at(0, 4.5, 0), 24, 40, 20));
    crate.add(frame, WOOD.lighter(0.5));
    for (int side = 0; side < 4; side++) {
      Model brace = crate.turned(side * 90).moved(0, 16, side % 2 == 0 ? 13.8 : 15.3).rolled(-46);
      brace.add(box(at(0, -17, 0), 5, 34, 2), WOOD.lighter(0.6));
    }
    return whole;
  }

  /** Returns a treasure chest, shut or open on its gold. */
  public static Model chest(boolean open) {
    Model whole = new Model();
    Model chest = whole.turned(-22);
    Material boards =
        WOOD.with(Ramp.of(0x3C1A26, 0x68302C, 0x964A30, 0xBC6C3C, 0xDE9C58))
            .with(Textures.boards(6));
    Material bands = Materials.GOLD.named("bands");
    Shape straps = box(at(15, -9, 0), 5, 50, 90).paired();
    chest
        .add(box(at(0, 0, 0), 39, 18, 24).carved(box(at(0, 8, 0), 32, 20, 17)), boards)
        .paint(straps, bands);
    Model lid = chest.moved(0, 18, -12).pitched(open ? -95 : 0).moved(0, 0, 12);
    lid.add(disc(at(0, 0, 0), 12.5, 39).rotated(0, 90, 0).inside(layer(0, 20)), boards)
        .paint(layer(-1, 1.6), boards.lighter(-2))
        .paint(box(at(0, -1, 0), 27, 1.4, 19), Materials.RED.named("lining").lighter(-1))
        .paint(straps, bands);
    chest
        .add(box(at(0, 10, 12.5), 9, open ? 8 : 13, 3, 1), bands.lighter(0.5))
        .paint(box(at(0, 12.5, 14), 3, 4.5, 3), Materials.INK);
    if (open) {
      chest.add(
          ellipsoid(at(0, 16, 0), 16, 8, 9).lumpy(1.4, 2.5, 1),
          Materials.GOLD.with(Finish.GLOWING));
    }
    return whole;
  }

  /** Returns a stone well with a roof, a windlass and a bucket. */
  public static Model well() {
    Model well = new Model();
    well.add(
        cylinder(at(0, 0, 0), 25, 20).carved(cylinder(at(0, 4, 0), 18, 30)),
        Materials.STONE.with(Textures.roundBlocks(12, 6.8)));
    for (int i = 0; i < 12; i++) {
      well.turned(i * 30).add(box(at(0, 20, 22), 12, 5, 9, 1.8), Materials.STONE.lighter(0.3));
    }
    well.moved(3, 0, 0).roundShadow(32);
    well.add(
        cylinder(at(0, 0, 0), 18, 17),
        Materials.WATER.with((p, _) ->
            p.z() < -7 ? -1 : Math.abs(p.z() - 2) < 1.2 && Math.abs(p.x() + 4) < 6 ? 2 : 0));
    well.add(box(at(23, 22, 0), 5, 58, 5).paired(), WOOD);
    well.add(limb(at(-23, 56, 0), at(30, 56, 0), 2.4), WOOD.lighter(0.7))
        .paint(box(at(0, 0, 0), 12, 90, 9), Materials.STRAW.named("rope").lighter(1));
    well.add(
        limb(at(30, 56, 0), at(31, 47, 3), 1.5).joined(limb(at(31, 47, 3), at(36, 47, 3), 1.5), 0),
        IRON);
    well.add(limb(at(0, 56, 2), at(0, 42, 2), 1), Materials.STRAW.named("rope").lighter(1));
    well.add(cone(at(0, 32, 2), 5, 6.5, 11).carved(cylinder(at(0, 39, 2), 5, 9)), WOOD.lighter(0.8))
        .paint(layer(35, 37.5), IRON.lighter(1));
    for (int side = -1; side <= 1; side += 2) {
      Model slope = well.moved(0, 96, 0).rolled(side * -36);
      slope.add(box(at(side * 20, -4, 0), 41, 3, 31), WOOD.lighter(0.4));
      for (int row = 0; row < 5; row++) {
        slope
            .moved(side * (4 + row * 8.4), 0, 0)
            .rolled(side * 9)
            .add(box(at(0, -1, 0), 10, 2.6, 33, 1), Materials.SHINGLES.with(Textures.boards(8.2)));
      }
    }
    well.add(box(at(0, 74, 0), 52, 4, 5), WOOD);
    well.add(limb(at(0, 97, -16), at(0, 97, 16), 2.4), Materials.SHINGLES.with(Texture.PLAIN));
    return well;
  }

  /** Returns a golden key that stands on its tip. */
  public static Model key() {
    Model key = new Model();
    Material gold = Materials.GOLD.lighter(0.4);
    key.moved(0, 27, 0).pitched(75).add(ring(Vector3.ZERO, 6.5, 2.3), gold);
    key.add(limb(at(0, 2, 0), at(0, 20, 0), 2), gold);
    key.add(box(at(4.5, 0.5, 0), 9, 3.8, 2), gold);
    key.add(box(at(4.5, 9, 0), 9, 3.8, 2), gold);
    key.roundShadow(7);
    return key;
  }

  private static void signboard(Model middle) {
    Shape board =
        box(at(1, 0, 0), 42, 13.5, 3)
            .sliced(at(22, 6.7, 0), at(1, 1.15, 0))
            .sliced(at(22, 6.7, 0), at(1, -1.15, 0));
    Material lettering = Materials.TIMBER.named("lettering").with(Finish.FLAT);
    middle
        .add(board, WOOD.with(Finish.SOFT).lighter(0.9))
        .paint(box(at(-9, 5.5, 0), 12, 2.2, 9), lettering)
        .paint(box(at(5, 5.5, 0), 9, 2.2, 9), lettering);
  }
}
