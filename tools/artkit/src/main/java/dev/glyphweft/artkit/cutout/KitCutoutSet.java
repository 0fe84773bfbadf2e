package dev.glyphweft.artkit.cutout;

import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.art.ArtSize;
import dev.glyphweft.artkit.KitAnimationSet;
import dev.glyphweft.artkit.KitClip;
import dev.glyphweft.artkit.KitFiles;
import dev.glyphweft.artkit.KitFrame;
import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.artkit.KitSized;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An animation set posed from rigs. Each clip has its own, so that each direction can.
 *
 * @param name its path without an extension
 * @param scale pixels of art to one of the rigs' bind canvases
 * @param clips its clips
 */
public record KitCutoutSet(String name, double scale, List<Clip> clips)
    implements KitItem.Resizable {
  /**
   * A pose and its time.
   *
   * @param pose the pose
   * @param millis how long it shows
   * @param events what happens as it starts
   */
  public record Frame(RigPose pose, int millis, List<String> events) {
    /** Returns a frame. */
    public static Frame of(RigPose pose, int millis, String... events) {
      return new Frame(pose, millis, List.of(events));
    }
  }

  /**
   * Poses of one rig.
   *
   * @param key its name and direction
   * @param rig gives the rig, and is asked once when the clip is built
   * @param frames its frames
   * @param once whether it plays once rather than loops
   * @param next the clip that follows one that plays once, or null to hold the last frame
   */
  public record Clip(
      ClipKey key,
      Supplier<LayeredRig> rig,
      List<Frame> frames,
      boolean once,
      @Nullable String next) {
    /** Returns a clip that loops. */
    public static Clip loop(ClipKey key, Supplier<LayeredRig> rig, List<Frame> frames) {
      return new Clip(key, rig, frames, false, null);
    }

    /** Returns a clip that plays once. */
    public static Clip once(
        ClipKey key, Supplier<LayeredRig> rig, List<Frame> frames, @Nullable String next) {
      return new Clip(key, rig, frames, true, next);
    }

    private Clip equipped(BiFunction<ClipKey, LayeredRig, LayeredRig> equip) {
      List<Frame> held =
          frames.stream().map(frame -> Frame.of(frame.pose.equipmentOnly(), frame.millis)).toList();
      return new Clip(key, () -> equip.apply(key, rig.get().emptyHanded()), held, once, next);
    }

    private KitClip drawn(double scale) {
      LayeredRig posed = rig.get();
      List<KitFrame> drawn =
          frames.stream()
              .map(f -> new KitFrame(() -> posed.draw(f.pose, scale), f.millis, f.events))
              .toList();
      return new KitClip(key, drawn, once, next);
    }
  }

  /** Returns the set of an equipment layer, frame for frame. {@code equip} attaches it to a rig. */
  public KitCutoutSet layer(String layerName, BiFunction<ClipKey, LayeredRig, LayeredRig> equip) {
    return new KitCutoutSet(
        layerName, scale, clips.stream().map(clip -> clip.equipped(equip)).toList());
  }

  /**
   * Returns this set under another name and {@code factor} times as large, for {@link KitSized}.
   */
  public KitCutoutSet resized(String otherName, double factor) {
    return new KitCutoutSet(otherName, scale * factor, clips);
  }

  @Override
  public String extension() {
    return "gwanim";
  }

  @Override
  public int pictures() {
    return clips.stream().mapToInt(clip -> clip.frames.size()).sum();
  }

  @Override
  public void build(KitFiles files, List<ArtSize> sizes) {
    new KitAnimationSet(name, clips.stream().map(clip -> clip.drawn(scale)).toList())
        .build(files, sizes);
  }
}
