package dev.glyphweft.artkit.courier;

import dev.glyphweft.artkit.flat.VectorPaint;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.picture.Picture;

/** Paints the pictures that the courier's rig files name. The light is from the upper left. */
final class CourierParts {
  private static final Rgb INK = Rgb.hex(0x33202e);
  private static final Rgb SKIN = Rgb.hex(0xf7c9a0);
  private static final Rgb HAIR = Rgb.hex(0x8a4428);
  private static final Rgb COAT = Rgb.hex(0x2f8fa0);
  private static final Rgb SCARF = Rgb.hex(0xf2b53a);
  private static final Rgb HOSE = Rgb.hex(0x5c5684);
  private static final Rgb LEATHER = Rgb.hex(0x94542f);
  private static final Rgb CAP = Rgb.hex(0xd2483e);
  private static final Rgb SHADOW = Rgb.hex(0x3a1c50).withAlpha(70);
  private static final Rgb SHINE = Rgb.hex(0xfff4c4).withAlpha(64);
  private static final Rgb FAR = Rgb.hex(0x58202c).withAlpha(64);
  private static final double LINE = 3;

  private CourierParts() {}

  static Picture paint(String name) {
    String near = name.replace("_far", "");
    VectorPaint paint =
        switch (near) {
          case "head_side" -> sideHead();
          case "head_front" -> frontHead();
          case "head_back" -> cap(backHair());
          case "head_front_turned" -> turnedHead();
          case "head_back_turned" -> turnedAwayHead();
          case "torso_turned" -> torso(3).shade("M0 0H24Q18 50 12 96H0z", SHADOW);
          case "torso_side" -> torso(0).shade("M0 0H26Q20 50 14 96H0z", SHADOW);
          case "torso_front" -> buttoned(torso(5)).shade("M52 0Q54 50 60 96H80V0z", SHADOW);
          case "torso_back" -> torso(5).shade("M52 0Q54 50 60 96H80V0z", SHADOW);
          case "plait" -> plait();
          case "scarf" -> scarf();
          case "arm" -> limb(20, 24, COAT.shade(1.12));
          case "forearm" -> limb(18, 17, COAT.shade(1.12));
          case "hand" -> shape(sheet(32, 32), VectorPaint.oval(16, 15, 8.5, 9.5), SKIN);
          case "hand_open" -> openHand();
          case "thigh" -> limb(22, 32, HOSE);
          case "shin" -> limb(18, 26, HOSE).shade("M0 24H32V70H0z", LEATHER);
          case "boot_side" -> boot("M10 6H28V12Q44 13 44 25V27H10z");
          case "boot_front" -> boot("M11 6H29V12Q33 18 32 27H8Q7 18 11 12z");
          case "sword" -> sword();
          default -> throw new IllegalArgumentException("the courier has no picture " + name);
        };
    return (near.equals(name) ? paint : paint.shade("M0 0H200V200H0z", FAR)).picture();
  }

  private static VectorPaint sideHead() {
    VectorPaint paint = sheet(116, 100);
    shape(paint, "M24 52Q24 22 58 22Q90 24 90 56L95 68L89 73Q86 92 62 92Q28 90 24 52z", SKIN);
    paint.shade(VectorPaint.oval(70, 78, 7, 4), CAP.withAlpha(70));
    shape(paint, "M20 44H90L88 50L76 47L64 52L58 50L56 70L46 62L42 86Q18 78 20 44z", HAIR);
    paint.fill(VectorPaint.oval(50, 69, 6, 8), SKIN.shade(0.92));
    eye(paint, 77);
    shape(paint, "M18 42Q14 8 54 8Q86 8 90 32Q106 32 110 41H60z", CAP);
    paint.shade("M17 34Q60 29 92 33L112 42H17z", SHADOW);
    return paint.shade(VectorPaint.oval(48, 18, 20, 6), SHINE);
  }

  private static VectorPaint frontHead() {
    VectorPaint paint = sheet(116, 100);
    shape(paint, "M20 40H96Q102 70 90 84H26Q14 70 20 40z", HAIR);
    paint.fill("M30 58L40 49L48 54L58 48L72 53L78 49L86 58Q90 92 58 92Q26 92 30 58z", SKIN);
    eye(paint, 44);
    eye(paint, 72);
    paint.stroke("M54 82H62", 3.5, CAP.shade(0.8));
    return cap(paint).fill("M24 36Q58 26 92 36Q92 46 58 46Q24 46 24 36z", CAP.shade(0.72));
  }

  private static VectorPaint turnedHead() {
    VectorPaint paint = sheet(116, 100);
    shape(paint, "M20 40H94Q100 66 90 82H28Q14 70 20 40z", HAIR);
    paint.fill("M40 60L48 49L58 54L68 48L80 52L88 48L95 58Q98 92 66 92Q36 92 40 60z", SKIN);
    eye(paint, 57);
    eye(paint, 82);
    paint.stroke("M67 82H73", 3.5, CAP.shade(0.8));
    return cap(paint).fill("M42 36Q76 26 108 38Q104 47 76 46Q46 46 42 36z", CAP.shade(0.72));
  }

  private static VectorPaint turnedAwayHead() {
    VectorPaint paint = backHair();
    paint.fill("M86 52H98Q100 82 72 91Q84 76 86 52z", SKIN);
    return cap(shape(paint, "M80 30Q102 26 109 35L96 41z", CAP.shade(0.8)));
  }

  private static VectorPaint backHair() {
    VectorPaint paint = shape(sheet(116, 100), "M20 40H96Q102 86 58 90Q14 86 20 40z", HAIR);
    paint.shade("M0 40H116V50H86Q86 80 50 92H116V100H0z", SHADOW);
    return paint.shade("M28 54Q34 74 42 78Q36 66 38 54z", SHINE);
  }

  private static VectorPaint cap(VectorPaint paint) {
    shape(paint, "M18 42Q14 8 58 8Q102 8 98 42z", CAP);
    return paint.shade(VectorPaint.oval(48, 18, 20, 6), SHINE);
  }

  private static void eye(VectorPaint paint, double x) {
    paint.fill(VectorPaint.oval(x, 65, 4.6, 8.5), INK);
  }

  /** A belted coat under a scarf, {@code wider} on each side than it is in profile. */
  private static VectorPaint torso(int wider) {
    VectorPaint paint = sheet(80, 96);
    int left = 22 - wider;
    int right = 58 + wider;
    shape(
        paint,
        "M%s 14H%sQ%s 36 %s 56L%s 86H%sL%s 56Q%s 36 %s 14z"
            .formatted(left, right, right + 6, right, right + 8, left - 8, left, left - 4, left),
        COAT);
    paint.shade("M0 56H80V65H0z", LEATHER.shade(0.7));
    return shape(
        paint, "M%s 6H%sv14q-21 10 %s 0z".formatted(left - 2, right + 2, left - right - 4), SCARF);
  }

  private static VectorPaint buttoned(VectorPaint paint) {
    return paint.stroke("M40 30V84", 3, COAT.shade(0.7)).fill("M35 55h10v11h-10z", SCARF);
  }

  /** A round-ended limb that hangs from a joint at 16, 16. */
  private static VectorPaint limb(double width, int length, Rgb colour) {
    String line = "M16 16v" + length;
    return sheet(32, length + 32)
        .stroke(line, width + 2 * LINE, colour.shade(0.5).mix(INK, 0.5))
        .stroke(line, width, colour)
        .shade("M0 0H11V90H0z", SHADOW);
  }

  private static VectorPaint openHand() {
    return shape(sheet(32, 32), "M9 6H22L28 13L24 16L25 27H9Q6 16 9 6z", SKIN);
  }

  private static VectorPaint boot(String outline) {
    return shape(sheet(50, 32), outline, LEATHER).shade("M0 23H50V32H0z", SHADOW.withAlpha(130));
  }

  /** Hangs from a joint at 20, 8. */
  private static VectorPaint plait() {
    VectorPaint paint = shape(sheet(40, 60), "M20 6Q38 20 28 38Q24 48 16 54Q4 26 20 6z", HAIR);
    return paint.shade("M0 10H40V17H0z", SCARF).shade("M20 20Q26 30 18 44Q14 30 20 20z", SHINE);
  }

  /** Hangs from a joint at 16, 8. */
  private static VectorPaint scarf() {
    VectorPaint paint = shape(sheet(34, 64), "M11 6H21Q28 30 26 58L16 52L7 58Q12 30 11 6z", SCARF);
    return paint.shade("M0 38H34V45H0z", CAP);
  }

  /** Points up, from a grip at 20, 88. */
  private static VectorPaint sword() {
    VectorPaint paint = sheet(40, 108);
    shape(paint, "M20 4L26 16V74H14V16z", Rgb.hex(0xe4ecf4)).shade("M20 0H40V74H20z", SHADOW);
    shape(paint, "M17 78h6v24h-6z", LEATHER);
    return shape(paint, "M5 71H35V77H5z", SCARF);
  }

  private static VectorPaint sheet(int width, int height) {
    return new VectorPaint(width, height, 1);
  }

  /** Fills an outline inside a line of its own colour, darkened. */
  private static VectorPaint shape(VectorPaint paint, String outline, Rgb colour) {
    return paint.stroke(outline, 2 * LINE, colour.shade(0.6).mix(INK, 0.45)).fill(outline, colour);
  }
}
