package dev.glyphweft.importers.aseprite;

import dev.glyphweft.cell.Argb;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The ways to lay a layer over others, in the order that files number them. */
enum BlendMode {
  NORMAL,
  MULTIPLY,
  SCREEN,
  OVERLAY,
  DARKEN,
  LIGHTEN,
  COLOUR_DODGE,
  COLOUR_BURN,
  HARD_LIGHT,
  SOFT_LIGHT,
  DIFFERENCE,
  EXCLUSION,
  HUE,
  SATURATION,
  COLOUR,
  LUMINOSITY,
  ADDITION,
  SUBTRACT,
  DIVIDE;

  /** Returns what is seen. The mode counts only as far as there is something beneath. */
  int over(int top, int bottom) {
    if (this == NORMAL || Argb.alpha(top) == 0 || Argb.alpha(bottom) == 0) {
      return Argb.over(top, bottom);
    }
    int blended = Argb.alpha(top);
    for (double level : blend(levels(top), levels(bottom))) {
      blended = blended << 8 | Math.clamp(Math.round(level * 255), 0, 255);
    }
    return Argb.over(Argb.mix(top, blended, Argb.alpha(bottom)), bottom);
  }

  private double[] blend(double[] top, double[] bottom) {
    return switch (this) {
      case HUE -> withLuminosity(withSaturation(top, saturation(bottom)), luminosity(bottom));
      case SATURATION ->
          withLuminosity(withSaturation(bottom, saturation(top)), luminosity(bottom));
      case COLOUR -> withLuminosity(top, luminosity(bottom));
      case LUMINOSITY -> withLuminosity(bottom, luminosity(top));
      default -> IntStream.range(0, 3).mapToDouble(i -> channel(top[i], bottom[i])).toArray();
    };
  }

  private double channel(double top, double bottom) {
    return switch (this) {
      case MULTIPLY -> top * bottom;
      case SCREEN -> top + bottom - top * bottom;
      case OVERLAY -> hardLight(/* light= */ bottom, /* base= */ top);
      case DARKEN -> Math.min(top, bottom);
      case LIGHTEN -> Math.max(top, bottom);
      case COLOUR_DODGE -> bottom == 0 ? 0 : Math.min(1, bottom / (1 - top));
      case COLOUR_BURN -> bottom == 1 ? 1 : 1 - Math.min(1, (1 - bottom) / top);
      case HARD_LIGHT -> hardLight(top, bottom);
      case SOFT_LIGHT -> softLight(top, bottom);
      case DIFFERENCE -> Math.abs(top - bottom);
      case EXCLUSION -> top + bottom - 2 * top * bottom;
      case ADDITION -> top + bottom;
      case SUBTRACT -> bottom - top;
      case DIVIDE -> bottom == 0 ? 0 : Math.min(1, bottom / top);
      default -> top;
    };
  }

  private static double hardLight(double light, double base) {
    return light <= 0.5 ? 2 * light * base : 1 - 2 * (1 - light) * (1 - base);
  }

  private static double softLight(double light, double base) {
    double lit = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
    return base + (2 * light - 1) * (light <= 0.5 ? base * (1 - base) : lit - base);
  }

  private static double[] withSaturation(double[] colour, double wanted) {
    double stretch = saturation(colour) == 0 ? 0 : wanted / saturation(colour);
    return Arrays.stream(colour).map(level -> (level - least(colour)) * stretch).toArray();
  }

  /** Shifts a colour, then pales it as far as it must to stay within black and white. */
  private static double[] withLuminosity(double[] colour, double wanted) {
    double own = luminosity(colour);
    double below = own - least(colour);
    double above = saturation(colour) - below;
    double room =
        Math.min(
            below > wanted ? wanted / below : 1, above > 1 - wanted ? (1 - wanted) / above : 1);
    return Arrays.stream(colour).map(level -> wanted + (level - own) * room).toArray();
  }

  private static double luminosity(double[] colour) {
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
  }

  private static double saturation(double[] colour) {
    return Math.max(colour[0], Math.max(colour[1], colour[2])) - least(colour);
  }

  private static double least(double[] colour) {
    return Math.min(colour[0], Math.min(colour[1], colour[2]));
  }

  private static double[] levels(int argb) {
    return new double[] {Argb.red(argb) / 255.0, Argb.green(argb) / 255.0, Argb.blue(argb) / 255.0};
  }
}
