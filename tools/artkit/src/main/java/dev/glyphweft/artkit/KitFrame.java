package dev.glyphweft.artkit;

import java.util.List;
import java.util.function.Supplier;

/**
 * A frame of a {@link KitClip}.
 *
 * @param drawing draws it, when it is built
 * @param millis how long it shows
 * @param events what happens as it starts
 */
public record KitFrame(Supplier<Drawing> drawing, int millis, List<String> events) {
  /** Returns a frame. */
  public static KitFrame of(Supplier<Drawing> drawing, int millis, String... events) {
    return new KitFrame(drawing, millis, List.of(events));
  }
}
