package dev.glyphweft.anim;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The clips of one name, with the one to play for every facing and heading worked out. */
final class ClipViews {
  private final Map<Direction, AnimationClip> drawn = new EnumMap<>(Direction.class);
  private final AnimationClip[] byFacing;
  private final AnimationClip[] byHeading;
  private final double[] headings;

  ClipViews(String name, Map<ClipKey, AnimationClip> clips) {
    List<AnimationClip> turned = new ArrayList<>();
    headings =
        IntStream.range(0, Headings.COUNT)
            .filter(heading -> clips.containsKey(ClipKey.atHeading(name, heading)))
            .mapToDouble(heading -> heading * Headings.STEP)
            .toArray();
    for (double heading : headings) {
      turned.add(requireNonNull(clips.get(ClipKey.atHeading(name, Headings.nearest(heading)))));
    }
    byHeading = turned.toArray(AnimationClip[]::new);
    for (Direction facing : Direction.values()) {
      AnimationClip own = clips.get(ClipKey.of(name, facing));
      AnimationClip opposite = clips.get(ClipKey.of(name, facing.mirrored()));
      if (own != null) {
        drawn.put(facing, own);
      } else if (opposite != null) {
        drawn.put(facing, opposite.mirrored());
      }
    }
    AnimationClip plain = clips.get(ClipKey.of(name));
    byFacing =
        Arrays.stream(Direction.values())
            .map(facing -> nearestDrawn(facing, plain))
            .toArray(AnimationClip[]::new);
  }

  /** A facing chooses among directions if there are any, and among headings otherwise. */
  AnimationClip facing(Direction facing) {
    return byFacing[facing.ordinal()];
  }

  /** A heading chooses among headings if there are any, and leaves it to the facing otherwise. */
  AnimationClip choose(Direction facing, double heading) {
    return headings.length == 0 ? facing(facing) : nearestHeading(heading);
  }

  private AnimationClip nearestHeading(double heading) {
    if (headings.length == Headings.COUNT) {
      return byHeading[Headings.nearest(heading)];
    }
    int nearest = 0;
    for (int i = 1; i < headings.length; i++) {
      if (Headings.between(heading, headings[i]) < Headings.between(heading, headings[nearest])) {
        nearest = i;
      }
    }
    return byHeading[nearest];
  }

  private AnimationClip nearestDrawn(Direction facing, @Nullable AnimationClip plain) {
    // Of two that are as near, a profile shows a diagonal best, and a face is better than a back.
    int first = facing.dx() * facing.dy() != 0 ? -facing.dx() * facing.dy() : facing.dx();
    int turn = first == 0 ? -facing.dy() : first;
    for (int eighths = 0; eighths <= (plain == null ? 4 : 1); eighths++) {
      AnimationClip clip =
          drawn.getOrDefault(
              facing.turned(turn * eighths), drawn.get(facing.turned(-turn * eighths)));
      if (clip != null) {
        return clip;
      }
    }
    return plain == null ? nearestHeading(facing.heading()) : plain;
  }
}
