package dev.glyphweft.artkit.courier;

import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.anim.Direction;
import dev.glyphweft.artkit.cutout.Equipment;
import dev.glyphweft.artkit.cutout.KitCutoutSet;
import dev.glyphweft.artkit.cutout.KitCutoutSet.Clip;
import dev.glyphweft.artkit.cutout.KitCutoutSet.Frame;
import dev.glyphweft.artkit.cutout.LayeredRig;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The courier's rigs and animation sets. She is about 72 pixels tall. */
public final class Courier {
  static final double SCALE = 0.3;

  private static final Map<String, Picture> PICTURES = new ConcurrentHashMap<>();
  private static final Map<Direction, LayeredRig> RIGS = new ConcurrentHashMap<>();

  private Courier() {}

  /** Returns her rig facing up, down, right or between. Left is the mirror of right. */
  public static LayeredRig rig(Direction facing) {
    return RIGS.computeIfAbsent(facing, Courier::load);
  }

  /**
   * Returns idle, walk and attack in five directions, and run, jump, fall and land to the right.
   */
  public static KitCutoutSet set(String name) {
    List<Clip> clips = new ArrayList<>(profile(() -> rig(Direction.RIGHT)));
    clips.replaceAll(clip -> clip.key().name().equals("fall") ? openHanded(clip) : clip);
    for (Direction facing : List.of(Direction.DOWN, Direction.UP)) {
      int side = facing == Direction.DOWN ? 1 : -1;
      Supplier<LayeredRig> rig = () -> rig(facing);
      clips.add(Clip.loop(ClipKey.of("idle", facing), rig, FacingPoses.idle(side)));
      clips.add(Clip.loop(ClipKey.of("walk", facing), rig, FacingPoses.walk(side)));
      clips.add(Clip.once(ClipKey.of("attack", facing), rig, FacingPoses.attack(side), "idle"));
    }
    for (Direction facing : List.of(Direction.DOWN_RIGHT, Direction.UP_RIGHT)) {
      Supplier<LayeredRig> rig = () -> rig(facing);
      clips.add(Clip.loop(ClipKey.of("idle", facing), rig, SidePoses.idle()));
      clips.add(Clip.loop(ClipKey.of("walk", facing), rig, SidePoses.walk(0.85)));
      clips.add(Clip.once(ClipKey.of("attack", facing), rig, SidePoses.attack(), "idle"));
    }
    return new KitCutoutSet(name, SCALE, clips);
  }

  /** Returns her sword, as a layer to draw over {@link #set}. */
  public static KitCutoutSet sword(String name) {
    return set(name).layer(name, (key, rig) -> rig.attach("hand", swordFor(key)));
  }

  /** Returns her profile in the same poses, but cut from one flat drawing. */
  public static KitCutoutSet cutSet(String name) {
    return new KitCutoutSet(name, SCALE, profile(CourierCutout::rig));
  }

  private static Equipment swordFor(ClipKey key) {
    Direction facing = key.facing();
    double angle = facing == Direction.UP ? 28 : facing == Direction.DOWN ? -28 : 90;
    return new Equipment(
        picture("sword"), new Vector2(20, 88), angle, facing == Direction.UP ? -1 : 21.5);
  }

  private static List<Clip> profile(Supplier<LayeredRig> rig) {
    return List.of(
        Clip.loop(right("idle"), rig, SidePoses.idle()),
        Clip.loop(right("walk"), rig, SidePoses.walk(1)),
        Clip.loop(right("run"), rig, SidePoses.run()),
        Clip.once(right("jump"), rig, SidePoses.jump(), null),
        Clip.loop(right("fall"), rig, SidePoses.fall()),
        Clip.once(right("land"), rig, SidePoses.land(), "idle"),
        Clip.once(right("attack"), rig, SidePoses.attack(), "idle"));
  }

  private static Clip openHanded(Clip clip) {
    List<Frame> frames =
        clip.frames().stream()
            .map(frame -> Frame.of(frame.pose().swap("hand_far", "open"), frame.millis()))
            .toList();
    return Clip.loop(clip.key(), clip.rig(), frames);
  }

  private static ClipKey right(String clip) {
    return ClipKey.of(clip, Direction.RIGHT);
  }

  private static Picture picture(String name) {
    return PICTURES.computeIfAbsent(name, CourierParts::paint);
  }

  private static LayeredRig load(Direction facing) {
    String name = facing.name().toLowerCase(Locale.ROOT) + "/rig.json";
    try (InputStream in = Courier.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalArgumentException(
            "The courier has no rig for " + facing + ": mirror the right.");
      }
      return LayeredRig.parse(TextFile.decode(name, in.readAllBytes()), Courier::picture);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
