package dev.glyphweft.material;

import dev.glyphweft.cell.Rgb;
import java.util.Arrays;
import java.util.List;

/**
 * How one material looks and behaves. Start from {@link #of} and change what differs.
 *
 * @param name what grids and saves know it by
 * @param state how it moves
 * @param colours its shades, from the darkest to the lightest
 * @param flow how readily it moves, from 0 to 1
 * @param slope the step in pixels, from one tile to the next, that a powder holds, or that a liquid
 *     needs to run onto dry ground
 * @param fuel the seconds that it burns for; 0 if it does not burn
 * @param life the seconds that a gas takes to thin away, or a molten liquid to cool; 0 for ever
 * @param burnsInto the ground that fire leaves of it; empty for no change
 * @param coolsInto the ground that a liquid sets as; a liquid that names one is molten
 * @param digsInto the ground that digging it lays bare; empty for more of itself
 */
public record MaterialDef(
    String name,
    MaterialState state,
    List<Rgb> colours,
    double flow,
    double slope,
    double fuel,
    double life,
    String burnsInto,
    String coolsInto,
    String digsInto) {
  /** Checks the values. */
  public MaterialDef {
    colours = List.copyOf(colours);
    if (name.isBlank() || colours.isEmpty()) {
      throw new IllegalArgumentException("A material needs a name and at least one colour.");
    }
    Amounts.check("The flow of " + name, flow, 0, 1);
    Amounts.check("The slope of " + name, slope, 0, Amounts.MOST_PIXELS);
    Amounts.check("The fuel of " + name, fuel, 0, Amounts.MOST_SECONDS);
    Amounts.check("The life of " + name, life, 0, Amounts.MOST_SECONDS);
  }

  /** Starts a material that moves freely, never burns and lasts. Colours are {@code 0xRRGGBB}. */
  public static MaterialDef of(String name, MaterialState state, int... colours) {
    double slope = state == MaterialState.POWDER ? 8 : 3;
    return new MaterialDef(
        name,
        state,
        Arrays.stream(colours).mapToObj(Rgb::hex).toList(),
        1,
        slope,
        0,
        0,
        "",
        "",
        "");
  }

  /** Returns it with another {@link #flow} and {@link #slope}. */
  public MaterialDef moving(double readiness, double pixels) {
    return new MaterialDef(
        name, state, colours, readiness, pixels, fuel, life, burnsInto, coolsInto, digsInto);
  }

  /** Returns it burning for so many seconds, and leaving a ground; an empty name leaves none. */
  public MaterialDef burning(double seconds, String leaves) {
    return new MaterialDef(
        name, state, colours, flow, slope, seconds, life, leaves, coolsInto, digsInto);
  }

  /** Returns it molten, and setting as a ground after so many seconds. */
  public MaterialDef cooling(double seconds, String leaves) {
    return new MaterialDef(
        name, state, colours, flow, slope, fuel, seconds, burnsInto, leaves, digsInto);
  }

  /** Returns it with another {@link #life}. */
  public MaterialDef lasting(double seconds) {
    return new MaterialDef(
        name, state, colours, flow, slope, fuel, seconds, burnsInto, coolsInto, digsInto);
  }

  /** Returns it lying on another ground, which digging lays bare. */
  public MaterialDef over(String beneath) {
    return new MaterialDef(
        name, state, colours, flow, slope, fuel, life, burnsInto, coolsInto, beneath);
  }

  /** Returns whether it is a liquid that sets fire to things, and cools into ground. */
  public boolean isMolten() {
    return state == MaterialState.LIQUID && !coolsInto.isEmpty();
  }

  boolean isSurface() {
    return state == MaterialState.GROUND || state == MaterialState.POWDER;
  }
}
