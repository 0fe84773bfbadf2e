package dev.glyphweft.artkit.paint;

import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.Rgb;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The few colours that one surface is painted in, from the darkest to the lightest. */
final class Tones {
  private final int[] colours;

  private Tones(IntStream colours) {
    this.colours = colours.map(colour -> Argb.withAlpha(colour, 255)).toArray();
  }

  static Tones of(int... darkToLight) {
    return new Tones(IntStream.of(darkToLight));
  }

  /** Returns seven close tones from the kit's ramp about {@code base}, which is number 4. */
  static Tones around(Rgb base) {
    List<Rgb> ramp = Ramp.around(base).tones();
    Rgb own = ramp.get(2);
    return new Tones(
        Stream.of(
                ramp.get(0),
                ramp.get(0).mix(ramp.get(1), 0.55),
                ramp.get(1).mix(own, 0.35),
                ramp.get(1).mix(own, 0.72),
                own,
                own.mix(ramp.get(3), 0.4),
                own.mix(ramp.get(3), 0.95))
            .mapToInt(Rgb::argb));
  }

  /** Returns a tone, or the darkest or lightest for a number beyond them. */
  int get(int number) {
    return colours[Math.clamp(number, 0, colours.length - 1)];
  }

  /** Returns the tone that is some steps lighter than a colour, which stays if it is not a tone. */
  int shift(int colour, int steps) {
    for (int i = 0; i < colours.length; i++) {
      if (colours[i] == colour) {
        return get(i + steps);
      }
    }
    return colour;
  }
}
