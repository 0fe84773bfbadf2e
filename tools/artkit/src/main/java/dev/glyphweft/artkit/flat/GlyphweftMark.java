package dev.glyphweft.artkit.flat;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.cell.Rgb;

/** The engine's mark: a G woven from coloured threads, which pass over and under by turns. */
public final class GlyphweftMark {
  private static final int SIDE = 120;
  private static final double THREAD = 16;
  private static final Rgb DARK = Rgb.hex(0x241c3c);
  private static final Rgb PAPER = Rgb.hex(0xf6efdc);
  private static final Rgb WEFT = Rgb.hex(0xf2a83a);
  private static final Rgb WARP = Rgb.hex(0x2fa6a0);

  private GlyphweftMark() {}

  /** Paints the mark {@code side} pixels square, with dark details for a light background. */
  public static Drawing onLight(int side) {
    return paint(side, DARK);
  }

  /** Paints the mark {@code side} pixels square, with pale details for a dark background. */
  public static Drawing onDark(int side) {
    return paint(side, PAPER);
  }

  private static Drawing paint(int side, Rgb details) {
    // Rounding up must not add a pixel.
    VectorPaint paint = new VectorPaint(SIDE, SIDE, Math.nextDown((double) side / SIDE));
    thread(paint, "M48 12V108", WARP, details);
    thread(paint, "M75 12V108", WARP, details);
    thread(paint, "M102 28H42Q18 28 18 52V68Q18 92 42 92H88Q102 92 102 78V60H62", WEFT, details);
    over(paint, 48, 28, details);
    over(paint, 75, 92, details);
    return Drawing.of(paint.picture()).withPivot(side / 2, side / 2);
  }

  private static void thread(VectorPaint paint, String path, Rgb colour, Rgb details) {
    paint.stroke(path, THREAD + 8, details).stroke(path, THREAD, colour);
  }

  /** Brings a warp thread back over the weft. */
  private static void over(VectorPaint paint, int x, int y, Rgb details) {
    paint.fill("M%s %sh18v26h-18z".formatted(x - 9, y - 13), details);
    paint.fill("M%s %sh12v28h-12z".formatted(x - 6, y - 14), WARP);
  }
}
