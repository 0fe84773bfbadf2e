package dev.glyphweft.artkit.courier;

import dev.glyphweft.anim.Direction;
import dev.glyphweft.artkit.cutout.Cutout;
import dev.glyphweft.artkit.cutout.LayeredRig;
import dev.glyphweft.artkit.flat.VectorPaint;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;

/** Cuts the courier's profile from one drawing on paper, as one would an illustrator's. */
final class CourierCutout {
  private static final Rgb PAPER = Rgb.WHITE;
  private static final double FAR = 0.72;
  private static final LayeredRig RIG = cut();

  private CourierCutout() {}

  static LayeredRig rig() {
    return RIG;
  }

  private static LayeredRig cut() {
    Picture figure = Courier.rig(Direction.RIGHT).bindPicture();
    Picture page = new Picture(figure.width(), figure.height());
    page.fill(PAPER);
    page.draw(figure, 0, 0);
    Cutout cutout =
        new Cutout(page, new Rect(0, 0, page.width(), page.height()))
            .keyAway(PAPER, 14)
            .part("torso", null, at(100, 160), 10, "M70 92H132V178H70z")
            .fill("torso", "M82 113H118V145H82zM78 156H122V176H78z")
            .fill("torso", "M80 145H120V156H80z")
            .part("head", "torso", at(100, 96), 12, "M58 0H170V97H84L68 82H58z")
            .part("plait", "head", at(64, 62), 11, "M40 56H64L72 84V112H40z")
            .fill("plait", VectorPaint.oval(66, 68, 11, 12))
            .part("scarf", "torso", at(78, 104), 11, "M64 112L70 98H78V150L72 158H60z")
            .fill("scarf", "M68 104H84L80 152H64z")
            .part("arm", "torso", at(100, 116), 23, "M87 116Q87 103 100 103T113 116V140H87z")
            .part("forearm", "arm", at(100, 140), 22, "M87 140H113V166H87z")
            .fill("forearm", VectorPaint.oval(100, 141, 10, 10))
            .part("hand", "forearm", at(100, 164), 21, VectorPaint.oval(100, 170, 12, 12.5))
            .part("thigh", "torso", at(100, 166), 6, "M84 178H116V200H84z")
            .fill("thigh", "M89 162H111V199H89z")
            .part("shin", "thigh", at(100, 198), 5, "M84 200H116V226H84z")
            .fill("shin", VectorPaint.oval(100, 199, 10, 10))
            .part("boot", "shin", at(100, 228), 7, "M80 226H140V256H80z")
            .fill("shin", "M91 220H109V232H91z");
    return cutout
        .copy("arm_far", "arm", "torso", -1, FAR)
        .copy("forearm_far", "forearm", "arm_far", -2, FAR)
        .copy("hand_far", "hand", "forearm_far", -3, FAR)
        .copy("thigh_far", "thigh", "torso", 2, FAR)
        .copy("shin_far", "shin", "thigh_far", 1, FAR)
        .copy("boot_far", "boot", "shin_far", 3, FAR)
        .socket("head", "head", at(100, 14))
        .rig(at(100, 250));
  }

  private static Vector2 at(double x, double y) {
    return new Vector2(x, y);
  }
}
