package dev.glyphweft.artkit.figure;

import dev.glyphweft.artkit.figure.Pose.Arm;
import dev.glyphweft.artkit.figure.Pose.Grip;
import dev.glyphweft.artkit.figure.Pose.Leg;
import dev.glyphweft.artkit.figure.Pose.Trunk;
import dev.glyphweft.artkit.model.Degrees;
import java.util.List;
import java.util.stream.IntStream;

/** The movements that every figure shares. */
public enum Cycle {
  /** Standing and breathing: four frames. */
  IDLE,
  /** Six frames, with {@code step} on each footfall. */
  WALK,
  /** A slash, once: four frames, with {@code swing} and {@code hit}. */
  ATTACK;

  /** One leg's stride: heel down, taking the weight, passing, toe off, lifted, reaching. */
  private static final List<Leg> STRIDE =
      List.of(
          new Leg(34, 4, -18),
          new Leg(14, 26, 0),
          new Leg(-14, 4, 0),
          new Leg(-32, 16, 38),
          new Leg(-4, 84, 62),
          new Leg(46, 70, 14));

  /**
   * One frame.
   *
   * @param pose the body's pose
   * @param milliseconds how long it is held
   * @param event what happens as it starts, or nothing
   */
  public record Frame(Pose pose, int milliseconds, String event) {}

  /** Returns the frames. */
  public List<Frame> frames() {
    return switch (this) {
      case IDLE -> IntStream.range(0, 4).mapToObj(Cycle::idle).toList();
      case WALK -> IntStream.range(0, 6).mapToObj(Cycle::walk).toList();
      case ATTACK -> attack();
    };
  }

  private static Frame idle(int frame) {
    double breath = (1 - Degrees.cos(frame * 90)) / 2;
    Arm left = new Arm(0, 16 + 5 * breath, 14 + 8 * breath);
    Arm right = new Arm(8, 22 + 4 * breath, 34 + 8 * breath);
    Trunk trunk = new Trunk(0, 0, 1.2 * breath, 0, 0.45 * Degrees.sin(frame * 90), 0.15 * breath);
    Pose pose =
        new Pose(
            trunk,
            new Leg(9, 5, 0),
            new Leg(-5, 5, 0),
            left,
            right,
            new Grip(44 + 3 * breath, -52, 0));
    return new Frame(pose, 220, "");
  }

  private static Frame walk(int frame) {
    double swing = Degrees.cos(frame * 60);
    Trunk trunk =
        new Trunk(
            5, -9 * swing, 0, 0, Degrees.sin(frame * 60), 0.8 + 0.2 * Degrees.cos(frame * 120));
    Pose pose =
        new Pose(
            trunk,
            STRIDE.get(frame),
            STRIDE.get((frame + 3) % 6),
            new Arm(-44 * swing, 16, 34 - 18 * swing),
            new Arm(26 * swing, 22, 40 + 8 * swing),
            new Grip(52 - 9 * swing, -46, 0));
    return new Frame(pose, 110, frame % 3 == 0 ? "step" : "");
  }

  private static List<Frame> attack() {
    Pose back =
        new Pose(
            new Trunk(-7, -34, 0, -2, 0.8, 0),
            new Leg(24, 18, 0),
            new Leg(-4, 28, 0),
            new Arm(44, 24, 40),
            new Arm(10, 92, 58),
            new Grip(42, -140, 0));
    Pose swing =
        new Pose(
            new Trunk(7, -4, 0, 2, -0.4, 0.8),
            new Leg(-18, 14, 16),
            new Leg(38, 36, 0),
            new Arm(-8, 34, 36),
            new Arm(66, 40, 14),
            new Grip(84, -34, 75));
    Pose hit =
        new Pose(
            new Trunk(13, 38, 0, 5, -1, 1),
            new Leg(-32, 10, 28),
            new Leg(48, 48, 0),
            new Arm(-42, 34, 26),
            new Arm(84, -4, 4),
            new Grip(92, 42, 120));
    Pose recover =
        new Pose(
            new Trunk(7, 24, 0, 3, -0.4, 0.3),
            new Leg(-18, 12, 12),
            new Leg(30, 30, 0),
            new Arm(-20, 24, 24),
            new Arm(48, 0, 22),
            new Grip(100, 48, 0));
    return List.of(
        new Frame(back, 110, ""),
        new Frame(swing, 60, "swing"),
        new Frame(hit, 110, "hit"),
        new Frame(recover, 120, ""));
  }
}
