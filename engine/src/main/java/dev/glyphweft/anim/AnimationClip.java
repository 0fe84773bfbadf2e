package dev.glyphweft.anim;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Frames that play in order, seen from one side. It is immutable. */
public final class AnimationClip {
  /** What plays in place of a clip that is missing: the placeholder. */
  static final AnimationClip MISSING = loop(List.of(AnimationFrame.of("", 1000)));

  private final List<AnimationFrame> frames;
  private final boolean once;
  private final @Nullable String next;

  /** When each frame ends, from the start of the clip. */
  private final long[] ends;

  AnimationClip(List<AnimationFrame> frames, boolean once, @Nullable String next) {
    if (frames.isEmpty()) {
      throw new IllegalArgumentException("A clip needs at least one frame.");
    }
    this.frames = List.copyOf(frames);
    this.once = once;
    this.next = next;
    ends = frames.stream().mapToLong(AnimationFrame::millis).toArray();
    for (int i = 1; i < ends.length; i++) {
      ends[i] += ends[i - 1];
    }
  }

  /** Makes a clip that starts again after its last frame. */
  public static AnimationClip loop(List<AnimationFrame> frames) {
    return new AnimationClip(frames, false, null);
  }

  /** Makes a clip that holds its last frame. */
  public static AnimationClip once(List<AnimationFrame> frames) {
    return new AnimationClip(frames, true, null);
  }

  /** Makes a clip that plays once and goes on to another, named without a direction. */
  public static AnimationClip once(List<AnimationFrame> frames, String next) {
    return new AnimationClip(frames, true, next);
  }

  /** Returns the frames. */
  public List<AnimationFrame> frames() {
    return frames;
  }

  /** Returns whether the clip plays once rather than loops. */
  public boolean isOnce() {
    return once;
  }

  /** Returns the clip that follows this one, or null if there is none. */
  public @Nullable String next() {
    return next;
  }

  /** Returns how long all the frames take. */
  public long millis() {
    return ends[ends.length - 1];
  }

  /**
   * Returns the frame that shows at a time, so that a crowd can play from one clock with no
   * animators. A loop repeats both ways in time; a once clip holds its first and last frames.
   */
  public AnimationFrame frameAt(double millis) {
    return frames.get(indexAt(millis));
  }

  /** Returns the number of the frame that {@link #frameAt} gives. */
  public int indexAt(double millis) {
    long whole = (long) Math.floor(millis);
    long within = once ? Math.clamp(whole, 0, millis() - 1) : Math.floorMod(whole, millis());
    int found = Arrays.binarySearch(ends, within);
    return found >= 0 ? found + 1 : -found - 1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AnimationClip clip
        && frames.equals(clip.frames)
        && once == clip.once
        && Objects.equals(next, clip.next);
  }

  @Override
  public int hashCode() {
    return Objects.hash(frames, once, next);
  }

  long startOf(int index) {
    return index == 0 ? 0 : ends[index - 1];
  }

  AnimationClip mirrored() {
    return new AnimationClip(frames.stream().map(AnimationFrame::mirrored).toList(), once, next);
  }
}
