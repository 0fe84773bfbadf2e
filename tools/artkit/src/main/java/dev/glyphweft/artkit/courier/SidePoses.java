package dev.glyphweft.artkit.courier;

import dev.glyphweft.artkit.cutout.KitCutoutSet.Frame;
import dev.glyphweft.artkit.cutout.RigPose;
import dev.glyphweft.artkit.model.Degrees;
import java.util.ArrayList;
import java.util.List;

/** Poses of a profile that faces right. A limb swings forward by a positive angle. */
final class SidePoses {
  /** Hip, knee and toe through one stride of one leg, from the heel's strike. */
  private static final int[][] STRIDE = {
    {38, 14, -14}, {22, 42, 0}, {-12, 24, 8}, {-38, 16, 50},
    {-34, 68, 95}, {-2, 108, 105}, {42, 100, 55}, {58, 52, 5}
  };

  /** The same for a walk, in which one foot is always down. */
  private static final int[][] STEP = {
    {27, 4, -16}, {20, 18, 0}, {2, 6, 0}, {-14, 3, 4},
    {-24, 10, 28}, {-12, 48, 48}, {16, 60, 22}, {31, 28, -4}
  };

  private static final int[] BOUNCE = {2, 7, 2, -4};

  private SidePoses() {}

  static List<Frame> idle() {
    List<Frame> frames = new ArrayList<>();
    for (double breath : new double[] {0, 0.6, 1, 0.4}) {
      // The body sinks by a whole pixel or not at all, so that the face does not shimmer.
      double sink = breath > 0.5 ? 1 / Courier.SCALE : 0;
      RigPose pose = body(0, 14 + 8 * breath).move("torso", 0, sink);
      pose = arm(arm(pose, "", -8, 18 + 8 * breath), "_far", 14, 20 + 8 * breath);
      pose = leg(leg(pose, "", -7, 3, 0), "_far", 13, 9, 0);
      frames.add(Frame.of(pose.move("thigh", 0, -sink).move("thigh_far", 0, -sink), 220));
    }
    return frames;
  }

  /** {@code reach} is 1 in profile, and less where the stride is foreshortened. */
  static List<Frame> walk(double reach) {
    List<Frame> frames = new ArrayList<>();
    for (int i = 0; i < STEP.length; i++) {
      int[] near = STEP[i];
      int[] far = STEP[(i + 4) % STEP.length];
      double swing = 28 * reach * Degrees.cos(45.0 * i);
      RigPose pose = body(0, 26 + 8 * Degrees.sin(90.0 * i));
      pose = arm(arm(pose, "", -swing, 24), "_far", swing, 24);
      pose = leg(pose, "", near[0] * reach, near[1] * reach, near[2]);
      pose = leg(pose, "_far", far[0] * reach, far[1] * reach, far[2]).grounded();
      frames.add(i % 4 == 0 ? Frame.of(pose, 100, "step") : Frame.of(pose, 100));
    }
    return frames;
  }

  static List<Frame> run() {
    List<Frame> frames = new ArrayList<>();
    for (int i = 0; i < STRIDE.length; i++) {
      int[] near = STRIDE[i];
      int[] far = STRIDE[(i + 4) % STRIDE.length];
      double swing = 48 * Degrees.cos(45.0 * i + 20);
      RigPose pose = body(11, 66 + 16 * Degrees.sin(90.0 * i)).move("torso", 0, BOUNCE[i % 4]);
      pose = arm(arm(pose, "", -swing, 80), "_far", swing, 80).level("hand").turn("hand", -15);
      pose = leg(pose, "", near[0] + 11, near[1], near[2]);
      pose = leg(pose, "_far", far[0] + 11, far[1], far[2]);
      pose = i % 4 == 3 ? pose : pose.grounded();
      frames.add(i % 4 == 0 ? Frame.of(pose, 75, "step") : Frame.of(pose, 75));
    }
    return frames;
  }

  static List<Frame> jump() {
    RigPose push = arm(arm(body(6, 10), "", -40, 30), "_far", 90, 40);
    RigPose rise = arm(arm(body(0, 22), "", -55, 40), "_far", 125, 25);
    return List.of(
        Frame.of(
            leg(leg(push, "", 35, 55, 40), "_far", -8, 6, 55).stretch("torso", 0.95, 1.05), 90),
        Frame.of(leg(leg(rise, "", 75, 100, 30), "_far", -12, 28, 60), 140));
  }

  static List<Frame> fall() {
    List<Frame> frames = new ArrayList<>();
    for (int flap = -8; flap <= 8; flap += 16) {
      RigPose pose = arm(arm(body(-4, 128 + flap), "", -95 + flap, -15), "_far", 100 + flap, 20);
      frames.add(Frame.of(leg(leg(pose, "", 28, 30 + flap, 25), "_far", -10, 40 - flap, 50), 110));
    }
    return frames;
  }

  static List<Frame> land() {
    return List.of(
        Frame.of(crouch(1).stretch("torso", 1.05, 0.95), 80, "land"), Frame.of(crouch(0.5), 90));
  }

  static List<Frame> attack() {
    return List.of(
        Frame.of(lunge(-8, -130, 20), 120),
        Frame.of(lunge(6, 105, 10).turn("hand", 50), 50, "swing"),
        Frame.of(lunge(18, 82, 0).turn("hand", 65), 110, "hit"),
        Frame.of(lunge(10, 35, 10).turn("hand", 45), 110));
  }

  private static RigPose lunge(double lean, double shoulder, double elbow) {
    RigPose pose = arm(arm(body(lean, 35 + 2 * lean), "", shoulder, elbow), "_far", -2 * lean, 50);
    return leg(leg(pose, "", lean - 24, 10, 0), "_far", 2 * lean + 26, 25 + lean, 0).grounded();
  }

  private static RigPose crouch(double depth) {
    RigPose pose =
        arm(arm(body(26 * depth, 50 * depth), "", -20 * depth, 45), "_far", 60 * depth, 35);
    return leg(leg(pose, "", 74 * depth, 105 * depth, 0), "_far", 94 * depth, 108 * depth, 0)
        .grounded();
  }

  /** Leans forward with the head held up, while the plait and scarf stream out behind. */
  private static RigPose body(double lean, double wind) {
    return RigPose.BIND
        .turn("torso", lean)
        .turn("head", -0.6 * lean)
        .turn("plait", wind * 0.8)
        .turn("scarf", wind);
  }

  private static RigPose arm(RigPose pose, String side, double shoulder, double elbow) {
    return pose.turn("arm" + side, -shoulder).turn("forearm" + side, -elbow);
  }

  private static RigPose leg(RigPose pose, String side, double hip, double knee, double toe) {
    return pose.turn("thigh" + side, -hip)
        .turn("shin" + side, knee)
        .level("boot" + side)
        .turn("boot" + side, toe);
  }
}
