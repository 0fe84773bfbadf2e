package dev.glyphweft.anim;

import dev.glyphweft.art.ArtSize;
import dev.glyphweft.asset.AssetStore;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * The clips of one character. A set that is reloaded changes in place, so that its animators play
 * the new clips without being told.
 */
public final class AnimationSet {
  private record Content(
      SequencedMap<ClipKey, AnimationClip> clips,
      SequencedMap<String, ClipViews> views,
      List<ArtSize> sizes,
      List<String> sizePaths) {}

  private final String path;
  private Content content;

  /** For a set whose file has never been read, the store where it may yet be mended. */
  private @Nullable AssetStore awaited;

  /** Makes a set in code, with the clips in the map's order. */
  public AnimationSet(Map<ClipKey, AnimationClip> clips, List<ArtSize> sizes) {
    this("", clips, sizes);
  }

  /** Makes the set of the file at {@code path}, whose frames start from the top of the assets. */
  public AnimationSet(String path, Map<ClipKey, AnimationClip> clips, List<ArtSize> sizes) {
    this.path = path;
    SequencedMap<String, ClipViews> views = new LinkedHashMap<>();
    for (ClipKey key : clips.keySet()) {
      views.computeIfAbsent(key.name(), name -> new ClipViews(name, clips));
    }
    content =
        new Content(
            Collections.unmodifiableSequencedMap(new LinkedHashMap<>(clips)),
            views,
            List.copyOf(sizes),
            sizes.stream().map(size -> size.pathFrom(path)).toList());
  }

  /**
   * Makes a stand-in for a set whose file is missing or broken. It shows the placeholder for any
   * clip until the file is mended, and is that set from then on.
   */
  public static AnimationSet awaiting(AssetStore assets, String path) {
    AnimationSet standIn = new AnimationSet(path, new LinkedHashMap<>(), List.of());
    standIn.awaited = assets;
    return standIn;
  }

  /** Returns the set's path in the assets, which is empty if it was made in code. */
  public String path() {
    return path;
  }

  /** Returns the clips as they were drawn, in the file's order. */
  public SequencedMap<ClipKey, AnimationClip> clips() {
    return content().clips();
  }

  /** Returns the names that can be played, in the file's order. */
  public List<String> names() {
    return List.copyOf(content().views().keySet());
  }

  /** Returns whether there is a clip of that name, in any direction. */
  public boolean has(String name) {
    return content().views().containsKey(name);
  }

  /** Returns the clip that plays when facing down, or one of the placeholder if there is none. */
  public AnimationClip clip(String name) {
    return clip(name, Direction.DOWN);
  }

  /**
   * Returns the clip that plays for a facing: its own, the opposite side's mirrored, or else the
   * nearest. A name that the set does not have gives a clip of the placeholder.
   */
  public AnimationClip clip(String name, Direction facing) {
    ClipViews views = content().views().get(name);
    return views == null ? AnimationClip.MISSING : views.facing(facing);
  }

  /** Returns the clip at the nearest heading, or for the facing if it is not drawn at headings. */
  public AnimationClip clip(String name, Direction facing, double heading) {
    ClipViews views = content().views().get(name);
    return views == null ? AnimationClip.MISSING : views.choose(facing, heading);
  }

  /** Returns the other sizes that the set has been drawn at, each a set with the same clips. */
  public List<ArtSize> sizes() {
    return content().sizes();
  }

  /** Returns whichever of this set and its sizes is nearest to {@code scale}, by ratio. */
  public AnimationSet atScale(AssetStore assets, double scale) {
    Content now = content();
    ArtSize size = ArtSize.nearest(now.sizes(), scale);
    return size == null
        ? this
        : assets.get(now.sizePaths().get(now.sizes().indexOf(size)), AnimationSet.class, this);
  }

  /** Returns this set with another list of sizes. */
  public AnimationSet withSizes(List<ArtSize> sizes) {
    return new AnimationSet(path, clips(), sizes);
  }

  /** A stand-in takes any name, so that the right clip plays once its file is mended. */
  boolean accepts(String name) {
    return has(name) || (awaited != null && awaited.find(path, AnimationSet.class) == null);
  }

  AnimationSet become(AnimationSet fresh) {
    content = fresh.content;
    return this;
  }

  private Content content() {
    AnimationSet mended = awaited == null ? null : awaited.find(path, AnimationSet.class);
    return mended == null ? content : mended.content;
  }
}
