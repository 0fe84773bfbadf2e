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
          new Leg(-2, 62, 44),
          new Leg(36, 56, 10));

  /**
   * One frame.
   *
   * @param pose the body's pose
   * @param milliseconds how long it is held
   * @param event what happens as it starts, or nothing
   */
  public record Frame(Pose pose, int milliseconds, String event) {}

  /** Returns the frames, posed to be seen from one side. */
  public List<Frame> frames(Viewpoint view) {
    return switch (this) {
      case IDLE -> IntStream.range(0, 4).mapToObj(frame -> idle(frame, view)).toList();
      case WALK -> IntStream.range(0, 6).mapToObj(frame -> walk(frame, view)).toList();
      case ATTACK -> attack(view);
    };
  }

  /** A sword that points at the viewer is a dot, so it is carried across the screen. */
  private static Grip carried(Viewpoint view, double tip) {
    return view.isFrontal()
        ? new Grip(tip - 6, -82 - view.turn(), 0)
        : new Grip(tip + 8, 80 - view.turn(), 0);
  }

  private static Frame idle(int frame, Viewpoint view) {
    double breath = (1 - Degrees.cos(frame * 90)) / 2;
    Pose pose =
        new Pose(
            new Trunk(0, 0, 1.8 * breath, 0, 0.4 * Degrees.sin(frame * 90), 0.2 * breath),
            new Leg(11, 6, 0),
            new Leg(-6, 4, 0),
            new Arm(0, 18 + 6 * breath, 14 + 10 * breath),
            new Arm(view.isFrontal() ? 0 : 22, 26 + 5 * breath, 34 + 10 * breath),
            carried(view, 44 + 4 * breath),
            view);
    return new Frame(pose, 220, "");
  }

  private static Frame walk(int frame, Viewpoint view) {
    double swing = Degrees.cos(frame * 60);
    double trail = 0.8 + 0.2 * Degrees.cos(frame * 120);
    Pose pose =
        new Pose(
            new Trunk(3, 9 * swing, frame % 3 == 0 ? 1.5 : 0, 0, Degrees.sin(frame * 60), trail),
            STRIDE.get(frame),
            STRIDE.get((frame + 3) % 6),
            new Arm(-44 * swing, 18, 34 - 18 * swing),
            new Arm((view.isFrontal() ? -4 : 12) + 24 * swing, 26, 38 + 8 * swing),
            carried(view, 48 - 7 * swing),
            view);
    return new Frame(pose, 110, frame % 3 == 0 ? "step" : "");
  }

  private static List<Frame> attack(Viewpoint view) {
    // The head must not hide the blade: half from behind it stops short, and from behind goes past.
    boolean behind = view.isBehind() && view.turn() < 150;
    double furthest = behind ? 8 : view.isBehind() ? 68 : 46;
    Pose back =
        new Pose(
            new Trunk(-7, -34, 0, -2, 0.8, 0),
            new Leg(24, 18, 0),
            new Leg(-4, 28, 0),
            new Arm(44, 24, 40),
            new Arm(-6, 92, 50),
            new Grip(46, view.turn() > 150 ? -110 : -130 - view.turn() / 2, 0),
            view);
    Pose swing =
        new Pose(
            new Trunk(7, -8, 0, 2, -0.4, 0.8),
            new Leg(-18, 14, 16),
            new Leg(38, 36, 0),
            new Arm(-8, 34, 36),
            new Arm(58, 58, 10),
            new Grip(90, behind ? furthest - 55 : -40, behind ? 55 : 70),
            view);
    Pose hit =
        new Pose(
            new Trunk(13, behind ? 14 : 44, 0, 5, -1, 1),
            new Leg(-32, 10, 28),
            new Leg(48, 48, 0),
            new Arm(-42, 34, 26),
            behind ? new Arm(112, 42, 4) : new Arm(92, -4, 4),
            new Grip(90, furthest, behind ? 110 : 135),
            view);
    Pose recover =
        new Pose(
            new Trunk(7, behind ? 12 : 40, 0, 3, -0.4, 0.3),
            new Leg(-18, 12, 12),
            new Leg(30, 30, 0),
            new Arm(-20, 24, 24),
            new Arm(62, behind ? 40 : -8, 22),
            view.isBehind()
                ? new Grip(behind ? 52 : 72, behind ? -8 : 80, 0)
                : new Grip(96, 58 - view.turn() / 3, 0),
            view);
    return List.of(
        new Frame(back, 110, ""),
        new Frame(swing, 60, "swing"),
        new Frame(hit, 110, "hit"),
        new Frame(recover, 120, ""));
  }
}
