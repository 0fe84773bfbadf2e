package dev.glyphweft.artkit.courier;

import dev.glyphweft.artkit.cutout.KitCutoutSet.Frame;
import dev.glyphweft.artkit.cutout.RigPose;
import dev.glyphweft.artkit.model.Degrees;
import java.util.ArrayList;
import java.util.List;

/** Poses seen from the front or back, where a limb that swings is lifted or shortened instead. */
final class FacingPoses {
  private FacingPoses() {}

  /** {@code side} is 1 when the sword arm is on the left of the screen, and -1 on the right. */
  static List<Frame> idle(int side) {
    List<Frame> frames = new ArrayList<>();
    for (double breath : new double[] {0, 0.6, 1, 0.4}) {
      double sink = breath > 0.5 ? 1 / Courier.SCALE : 0;
      RigPose pose = arms(side, 10 + 3 * breath).move("torso", 0, sink).turn("plait", 5 * breath);
      frames.add(Frame.of(pose.move("thigh", 0, -sink).move("thigh_far", 0, -sink), 220));
    }
    return frames;
  }

  static List<Frame> walk(int side) {
    List<Frame> frames = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      double stride = Degrees.sin(45.0 * i);
      RigPose pose =
          arms(side, 16)
              .move("torso", 0, Math.abs(stride) > 0.5 ? -1 / Courier.SCALE : 0)
              .move("thigh", 0, -15 * Math.max(0, stride))
              .move("thigh_far", 0, -15 * Math.max(0, -stride))
              .turn("forearm", -side * 45 * Math.max(0, -stride))
              .turn("forearm_far", side * 45 * Math.max(0, stride))
              .level("hand")
              .turn("plait", 18 * stride)
              .turn("scarf", -14 * stride);
      frames.add(i % 4 == 0 ? Frame.of(pose, 100, "step") : Frame.of(pose, 100));
    }
    return frames;
  }

  static List<Frame> attack(int side) {
    if (side < 0) {
      // A downward cut would be hidden by her back, so she cuts upward.
      return List.of(
          Frame.of(swing(side, 30, -75), 120),
          Frame.of(swing(side, 85, -50), 50, "swing"),
          Frame.of(swing(side, 140, -20), 110, "hit"),
          Frame.of(swing(side, 125, -10), 110));
    }
    return List.of(
        Frame.of(swing(side, 130, 0), 120),
        Frame.of(swing(side, 75, -50), 50, "swing"),
        Frame.of(swing(side, -15, -120), 110, "hit"),
        Frame.of(swing(side, -35, -120), 110));
  }

  private static RigPose swing(int side, double shoulder, double wrist) {
    return arms(side, 25)
        .turn("arm", side * shoulder)
        .turn("hand", side * (wrist - Math.max(0, shoulder) * 0.6))
        .turn("thigh", side * 8)
        .turn("thigh_far", -side * 8)
        .level("boot")
        .level("boot_far")
        .grounded();
  }

  private static RigPose arms(int side, double out) {
    return RigPose.BIND.turn("arm", side * out).turn("arm_far", -side * out);
  }
}
