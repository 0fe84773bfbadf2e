package dev.glyphweft.anim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * A number that moves through a series of values as time passes. To move a position or fade a
 * colour, tween from 0 to 1 and mix by the value.
 */
public final class Tween {
  private static final double SLACK_SECONDS = 1e-9;

  private record Leg(double from, double to, double start, double seconds, Easing easing) {}

  private final List<Leg> legs = new ArrayList<>();
  private final double first;
  private double last;
  private double length;
  private double plays = 1;
  private boolean returning;
  private DoubleConsumer onChange = _ -> {};
  private Runnable onFinish = () -> {};
  private double elapsed;
  private boolean finished;

  private Tween(double value) {
    first = value;
    last = value;
  }

  /** Starts a tween at a value. */
  public static Tween from(double value) {
    return new Tween(value);
  }

  /** Adds a move to a value. */
  public Tween to(double value, double seconds, Easing easing) {
    legs.add(new Leg(last, value, length, Elapsed.require(seconds, "A duration"), easing));
    last = value;
    length += seconds;
    return this;
  }

  /** Adds a time in which the value stays as it is. */
  public Tween pause(double seconds) {
    return to(last, seconds, Easing.LINEAR);
  }

  /** Makes each play run forwards and then backwards to the start. */
  public Tween andBack() {
    returning = true;
    return this;
  }

  /** Plays this many times in all. */
  public Tween times(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("A tween plays at least once, not " + count + " times.");
    }
    plays = count;
    return this;
  }

  /** Plays until it is stopped. */
  public Tween forever() {
    plays = Double.POSITIVE_INFINITY;
    return this;
  }

  /** Hands the value to {@code receiver} at each update, the last one included. */
  public Tween onChange(DoubleConsumer receiver) {
    onChange = receiver;
    return this;
  }

  /** Runs {@code action} once, in the update that reaches the end. */
  public Tween onFinish(Runnable action) {
    onFinish = action;
    return this;
  }

  /** Moves on by {@code dt} seconds and returns the value. */
  public double update(double dt) {
    Elapsed.require(dt, "Elapsed time");
    if (finished) {
      return value();
    }
    elapsed += dt;
    boolean ends = elapsed + SLACK_SECONDS >= seconds();
    elapsed = ends ? seconds() : elapsed;
    finished = ends;
    double value = value();
    onChange.accept(value);
    if (ends) {
      onFinish.run();
    }
    return value;
  }

  /** Returns the value now. */
  public double value() {
    return valueAt(elapsed);
  }

  /** Returns the value at a time from the start, so that many things can share one tween. */
  public double valueAt(double seconds) {
    if (seconds >= seconds()) {
      return returning ? first : last;
    }
    if (seconds < 0) {
      return first;
    }
    double within = seconds % (returning ? 2 * length : length);
    double time = Math.min(within, 2 * length - within);
    for (int i = 0; i < legs.size(); i++) {
      Leg leg = legs.get(i);
      if (time < leg.start() + leg.seconds()) {
        return leg.easing().between(leg.from(), leg.to(), (time - leg.start()) / leg.seconds());
      }
    }
    return last;
  }

  /** Returns how long all the plays take, which is infinite for one that plays for ever. */
  public double seconds() {
    return length == 0 ? 0 : length * (returning ? 2 : 1) * plays;
  }

  /** Returns whether the tween has reached its end or been stopped. */
  public boolean isFinished() {
    return finished;
  }

  /** Stops at the value that it has, without running the action for its end. */
  public void stop() {
    finished = true;
  }

  /** Goes back to the start. */
  public void restart() {
    elapsed = 0;
    finished = false;
  }
}
