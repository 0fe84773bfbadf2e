package dev.glyphweft.anim;

import dev.glyphweft.art.ArtSheet;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetStore;
import java.util.List;

/**
 * One step of a clip.
 *
 * @param art the art's path: from the top of the assets in a set that was loaded, and from the
 *     set's own folder in one that is made to be saved
 * @param index which frame of that file to show, from 0, or {@link #WHOLE}
 * @param millis how long it shows, from 1 to {@link #MAX_MILLIS}
 * @param events what {@link Animator#update} reports when the frame starts
 * @param flipX whether the art is mirrored
 */
public record AnimationFrame(
    String art, int index, int millis, List<String> events, boolean flipX) {
  /** The index of a frame whose file is one piece of art. */
  public static final int WHOLE = -1;

  /** The longest that a frame may show: an hour. */
  public static final int MAX_MILLIS = 3_600_000;

  /** Checks the length and copies the events. */
  public AnimationFrame {
    if (millis < 1 || millis > MAX_MILLIS) {
      throw new IllegalArgumentException(
          "A frame lasts 1 to " + MAX_MILLIS + " milliseconds, not " + millis);
    }
    events = List.copyOf(events);
  }

  /** Makes a frame that shows one piece of art as it is. */
  public static AnimationFrame of(String art, int millis, String... events) {
    return new AnimationFrame(art, WHOLE, millis, List.of(events), false);
  }

  /** Returns the art to draw, mirrored if need be, or the placeholder if it cannot be read. */
  public GlyphArt load(AssetStore assets) {
    GlyphArt placeholder = GlyphArt.placeholderFor(assets.font());
    if (art.isEmpty()) {
      return placeholder;
    }
    GlyphArt found =
        index == WHOLE
            ? assets.get(art, GlyphArt.class, placeholder)
            : ArtSheet.frame(assets, art, index);
    return flipX ? found.mirrored() : found;
  }

  AnimationFrame mirrored() {
    return new AnimationFrame(art, index, millis, events, !flipX);
  }
}
