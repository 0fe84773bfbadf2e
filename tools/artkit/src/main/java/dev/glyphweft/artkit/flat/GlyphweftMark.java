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
      "M38 16H100v8H38zM20 36h8v8h-8zM20 56h8v8h-8zM74 56h26v8H74z"
          + "M20 76h8v8h-8zM92 76h8v8h-8zM38 96H100v8H38z";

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
            .stroke(SUNKEN_WEFT, 4, details)
            .stroke(WARP_THREADS, 6, WARP)
            .stroke(FLOATS, 16, WEFT.shade(0.6))
            .stroke(FLOATS, 11, WEFT);
    return Drawing.of(paint.picture()).withPivot(side / 2, side / 2);
  }
}
