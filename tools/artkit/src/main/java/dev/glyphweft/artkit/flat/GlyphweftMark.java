package dev.glyphweft.artkit.flat;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.cell.Rgb;

/** The engine's mark: a G woven in gold, where the weft floats over five threads of warp. */
public final class GlyphweftMark {
  private static final int SIDE = 120;
  private static final Rgb DARK = Rgb.hex(0x241c3c);
  private static final Rgb PAPER = Rgb.hex(0xf6efdc);
  private static final Rgb WEFT = Rgb.hex(0xf5ac36);
  private static final Rgb WARP = Rgb.hex(0x238a8c);
  private static final String WARP_THREADS = "M24 4V116M42 4V116M60 4V116M78 4V116M96 4V116";
  private static final String SUNKEN_WEFT = "M7 20H113M7 40H113M7 60H113M7 80H113M7 100H113";
  private static final String FLOATS =
      "M40 20H98M22 40H26M22 60H26M76 60H98M22 80H26M94 80H98M40 100H80";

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
    VectorPaint paint =
        new VectorPaint(SIDE, SIDE, Math.nextDown((double) side / SIDE))
            .stroke(SUNKEN_WEFT, 2, details)
            .stroke(WARP_THREADS, 6, WARP)
            .stroke(FLOATS, 24, DARK)
            .stroke(FLOATS, 18, WEFT);
    return Drawing.of(paint.picture()).withPivot(side / 2, side / 2);
  }
}
