package dev.glyphweft.art;

import java.util.List;

/** The frames of one file as art: a sprite sheet, or an animated picture. */
public final class ArtSheet {
  /** The most frames that one file may have. */
  public static final int MAX_FRAMES = 1 << 16;

  private final List<GlyphArt> frames;

  /** Makes a sheet of at least one frame. */
  public ArtSheet(List<GlyphArt> frames) {
    if (frames.isEmpty()) {
      throw new IllegalArgumentException("A sheet needs at least one frame.");
    }
    this.frames = List.copyOf(frames);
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
