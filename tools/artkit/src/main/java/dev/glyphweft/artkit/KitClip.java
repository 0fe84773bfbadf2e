package dev.glyphweft.artkit;

import dev.glyphweft.anim.ClipKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A clip of a {@link KitAnimationSet}.
 *
 * @param key its name, and the direction or heading that it shows
 * @param frames its frames
 * @param once whether it plays once rather than loops
 * @param next the clip that follows one that plays once, or null to hold the last frame
 */
public record KitClip(ClipKey key, List<KitFrame> frames, boolean once, @Nullable String next) {
  /** Returns a clip that loops. */
  public static KitClip loop(ClipKey key, List<KitFrame> frames) {
    return new KitClip(key, frames, false, null);
  }

  /** Returns a clip that plays once. */
  public static KitClip once(ClipKey key, List<KitFrame> frames, @Nullable String next) {
    return new KitClip(key, frames, true, next);
  }
}
