package dev.glyphweft.artkit.model;

import dev.glyphweft.cell.Rgb;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The five tones that a material is shaded in, from deep shadow to highlight.
 *
 * @param tones deep shadow, shadow, the material's own colour, light and highlight
 */
public record Ramp(List<Rgb> tones) {
  /** How many tones a ramp has. */
  public static final int TONES = 5;

  private static final Rgb DUSK = Rgb.hex(0x2A1650);
  private static final Rgb SUN = Rgb.hex(0xFFF4C4);
  private static final Rgb INK = Rgb.hex(0x160E22);

  /** Checks that there are five tones. */
  public Ramp {
    if (tones.size() != TONES) {
      throw new IllegalArgumentException("A ramp has 5 tones, not " + tones.size());
    }
    tones = List.copyOf(tones);
  }

  /** Returns a ramp of five colours written as {@code 0xRRGGBB}, darkest first. */
  public static Ramp of(int deep, int shadow, int own, int light, int highlight) {
    return new Ramp(IntStream.of(deep, shadow, own, light, highlight).mapToObj(Rgb::hex).toList());
  }

  /** Returns a ramp about one colour, whose shadows lean to violet and lights to yellow. */
  public static Ramp around(Rgb colour) {
    Rgb own = colour.withAlpha(255);
    return new Ramp(
        List.of(
            own.shade(0.56).mix(DUSK, 0.3),
            own.shade(0.8).mix(DUSK, 0.14),
            own,
            own.shade(1.12).mix(SUN, 0.18),
            own.shade(1.2).mix(SUN, 0.48)));
  }

  /** Returns the packed colour of a tone, which is held to the ramp. */
  int argb(int tone) {
    return tones.get(Math.clamp(tone, 0, TONES - 1)).argb();
  }

  /** Returns the packed colour of the outline: dark, but still of the material's hue. */
  int outline() {
    return tones.getFirst().mix(INK, 0.55).argb();
  }
}
