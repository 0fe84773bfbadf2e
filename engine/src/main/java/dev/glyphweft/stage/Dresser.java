package dev.glyphweft.stage;

import dev.glyphweft.view.Stance;
import dev.glyphweft.world.WorldObject;

/** Changes how the world's objects are drawn, as wind bends them and snow settles on them. */
@FunctionalInterface
public interface Dresser {
  /** Changes the stance that an object is about to be drawn in. */
  void dress(WorldObject object, Stance stance);
}
