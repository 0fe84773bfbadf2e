package dev.glyphweft.anim;

import dev.glyphweft.format.EnumNames;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a clip is filed under: {@code walk}, {@code walk.downRight} or {@code fly.h8}.
 *
 * @param name what is played
 * @param facing the side that the clip shows, or null
 * @param heading the number of the heading that the clip shows, or {@link #NO_HEADING}
 */
public record ClipKey(String name, @Nullable Direction facing, int heading) {
  /** The heading of a clip that is not drawn at one. */
  public static final int NO_HEADING = -1;

  private static final Pattern HEADING = Pattern.compile("[hH](\\d{1,2})");

  /** Checks that the key can be written and read back. */
  public ClipKey {
    if (name.isBlank() || name.contains(".")) {
      throw new IllegalArgumentException("a clip's name cannot be empty or have a dot in it.");
    }
    if (heading < NO_HEADING || heading >= Headings.COUNT || (facing != null && heading >= 0)) {
      throw new IllegalArgumentException("a clip has a direction, or a heading from h0 to h31.");
    }
  }

  /** Returns the key of a clip that looks the same whichever way its actor faces. */
  public static ClipKey of(String name) {
    return new ClipKey(name, null, NO_HEADING);
  }

  /** Returns the key of a clip that faces one way. */
  public static ClipKey of(String name, Direction facing) {
    return new ClipKey(name, facing, NO_HEADING);
  }

  /** Returns the key of a clip that is drawn at a heading, numbered 0 to 31. */
  public static ClipKey atHeading(String name, int heading) {
    return new ClipKey(name, null, heading);
  }

  /**
   * Reads a key as files spell it.
   *
   * @throws IllegalArgumentException saying what is wrong
   */
  public static ClipKey parse(String text) {
    int dot = text.indexOf('.');
    if (dot < 0) {
      return of(text);
    }
    String name = text.substring(0, dot);
    String side = text.substring(dot + 1);
    Matcher heading = HEADING.matcher(side);
    if (heading.matches()) {
      return atHeading(name, Integer.parseInt(heading.group(1)));
    }
    Optional<Direction> facing = EnumNames.find(Direction.class, side);
    if (facing.isEmpty()) {
      throw new IllegalArgumentException(
          "after the dot comes one of "
              + String.join(", ", EnumNames.all(Direction.class))
              + ", or h0 to h31, not "
              + Spelling.quote(side)
              + ".");
    }
    return of(name, facing.get());
  }

  /** Reads the name of a clip in a file, and notes a problem at the clip if it is wrong. */
  public static Optional<ClipKey> read(String name, JsonValue clip) {
    try {
      return Optional.of(parse(name));
    } catch (IllegalArgumentException e) {
      clip.problem("is misnamed: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** Returns the key as files spell it. */
  @Override
  public String toString() {
    if (facing != null) {
      return name + "." + EnumNames.of(facing);
    }
    return heading == NO_HEADING ? name : name + ".h" + heading;
  }
}
