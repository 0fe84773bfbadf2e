package dev.glyphweft.particle;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Size;
import java.util.List;

/**
 * What one kind of particle does. It moves in a plane that faces the camera, so it looks the same
 * in every view, while the wind carries that plane over the world.
 *
 * @param count how many a burst makes
 * @param rate how many a second an emitter makes
 * @param life seconds that each lasts
 */
public record Effect(int count, double rate, Range life, Motion motion, Look look) {
  /** What a file's fields are unless it says otherwise. */
  public static final Effect DEFAULT =
      new Effect(
          10,
          10,
          Range.of(1),
          new Motion(new Size(0, 0), Range.of(30), new Range(0, 360), 0, 0, 0, 0),
          new Look(
              "*+.",
              List.of(Rgb.WHITE, Rgb.WHITE.withAlpha(0)),
              Range.of(1),
              Blend.ALPHA,
              false,
              EffectLayer.AIR,
              0,
              0.3));

  static final double LONGEST_LIFE = 60;
  static final int MOST_AT_ONCE = 100_000;

  /** How a particle meets what is behind it. */
  public enum Blend {
    /** It covers it. */
    ALPHA,
    /** It brightens it. */
    ADD
  }

  /**
   * How a particle moves.
   *
   * @param area the pixels across and down of the oval that it starts in
   * @param speed pixels a second at the start
   * @param direction degrees at the start: 0 is up and 90 right
   * @param gravity pixels a second that it gains downward each second
   * @param drag how fast it slows: at 1 it keeps about a third of its speed each second
   * @param wind the share of the wind's speed that it takes
   * @param sway pixels that it swings from side to side
   */
  public record Motion(
      Size area,
      Range speed,
      Range direction,
      double gravity,
      double drag,
      double wind,
      double sway) {}

  /**
   * How a particle looks through its life.
   *
   * @param glyphs the glyphs that it steps through
   * @param colours the colours that it passes through
   * @param size pixels across at the start and at the end; over 2 it is a soft puff
   * @param glow whether it keeps its brightness in the dark
   * @param light the radius of the light that it gives, or 0
   * @param brightness that light's intensity
   */
  public record Look(
      String glyphs,
      List<Rgb> colours,
      Range size,
      Blend blend,
      boolean glow,
      EffectLayer layer,
      double light,
      double brightness) {}

  /** Checks what the particles could not be drawn without. */
  public Effect {
    if (!(Math.min(life.from(), life.to()) > 0 && life.most() <= LONGEST_LIFE)
        || look.glyphs.isEmpty()
        || look.colours.isEmpty()) {
      throw new IllegalArgumentException(
          "An effect needs a life of up to 60 seconds, a glyph and a colour.");
    }
  }
}
