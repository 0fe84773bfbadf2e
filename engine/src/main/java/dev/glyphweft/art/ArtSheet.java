package dev.glyphweft.art;

import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.log.Log;
import java.util.List;

/** The frames of one file as art: a sprite sheet, or an animated picture. */
public final class ArtSheet {
  private final List<GlyphArt> frames;
  private boolean overrun;

  /** Makes a sheet of at least one frame. */
  public ArtSheet(List<GlyphArt> frames) {
    if (frames.isEmpty()) {
      throw new IllegalArgumentException("A sheet needs at least one frame.");
    }
    this.frames = List.copyOf(frames);
  }

  /**
   * Returns a frame of the file at a path. If there is none, that is logged and gives the
   * placeholder.
   */
  public static GlyphArt frame(AssetStore assets, String path, int index) {
    ArtSheet sheet = assets.find(path, ArtSheet.class);
    if (sheet != null && index >= 0 && index < sheet.frameCount()) {
      return sheet.frame(index);
    }
    if (sheet != null && !sheet.overrun) {
      sheet.overrun = true;
      Log.error(
          "assets",
          path + " has frames 0 to " + (sheet.frameCount() - 1) + ", and not " + index + ".");
    }
    return GlyphArt.placeholderFor(assets.font());
  }

  /** Returns the number of frames. */
  public int frameCount() {
    return frames.size();
  }

  /** Returns a frame, counted from 0. */
  public GlyphArt frame(int index) {
    return frames.get(index);
  }
}
