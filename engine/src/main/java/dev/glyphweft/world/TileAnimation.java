package dev.glyphweft.world;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Vector2;
import java.util.List;

/**
 * How a liquid's surface moves.
 *
 * @param frames paths of the textures that follow the tile's own
 * @param fps textures a second
 * @param flow cells a second that the texture slides
 * @param shore the colour of the foam; transparent for none
 * @param waves seconds from one line of foam to the next
 * @param reflect whether it mirrors what stands above it
 * @param light the colour that it casts around it; transparent for none
 */
public record TileAnimation(
    List<String> frames,
    double fps,
    Vector2 flow,
    Rgb shore,
    double waves,
    boolean reflect,
    Rgb light) {
  /** Keeps a copy of the frames. */
  public TileAnimation {
    frames = List.copyOf(frames);
  }
}
