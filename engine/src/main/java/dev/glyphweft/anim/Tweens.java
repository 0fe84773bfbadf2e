package dev.glyphweft.anim;

import java.util.ArrayList;
import java.util.List;

/** The running tweens of a scene, moved on together and dropped as they finish. */
public final class Tweens {
  private final List<Tween> running = new ArrayList<>();

  /** Starts with none. */
  public Tweens() {}

  /** Plays a tween from its start and returns it. One started in an update waits for the next. */
  public Tween start(Tween tween) {
    tween.restart();
    if (!running.contains(tween)) {
      running.add(tween);
    }
    return tween;
  }

  /** Moves every tween on by {@code dt} seconds, in the order they were started. */
  public void update(double dt) {
    for (int i = 0, count = running.size(); i < count; i++) {
      running.get(i).update(dt);
    }
    running.removeIf(Tween::isFinished);
  }

  /** Returns whether none is running. */
  public boolean isIdle() {
    for (int i = 0; i < running.size(); i++) {
      if (!running.get(i).isFinished()) {
        return false;
      }
    }
    return true;
  }

  /** Stops them all where they are. */
  public void stopAll() {
    running.forEach(Tween::stop);
  }
}
