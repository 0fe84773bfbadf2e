package dev.glyphweft.artkit.model;

/**
 * How a model is laid on the screen. There is no perspective: the model is turned, and then each
 * axis has its own length in pixels.
 *
 * @param across screen pixels for a pixel of x
 * @param ground screen pixels down for a pixel of z
 * @param height screen pixels up for a pixel of y
 * @param turn how far the model is turned first, as by {@link Model#turned}
 * @param onTiles whether the origin lies on a cell's corner, as a tile's does, or in the middle of
 *     a cell's width, so that the art mirrors in place
 */
public record Camera(double across, double ground, double height, double turn, boolean onTiles) {
  /** The usual view of people and props, from a little above. */
  public static final Camera THREE_QUARTER = pitched(28);

  /** For buildings and machines: the ground is drawn 1:1, like the tiles, and height rises. */
  public static final Camera OBLIQUE = new Camera(1, 1, 1, 0, true);

  /** The engine's isometric view, where a 24-pixel tile is a diamond of 48 x 24. */
  public static final Camera ISOMETRIC =
      new Camera(Math.sqrt(2), Math.sqrt(0.5), Math.sqrt(1.5), -45, true);

  /** Returns a camera that looks down by some degrees: 0 is level and 90 straight down. */
  public static Camera pitched(double degrees) {
    return new Camera(1, Degrees.sin(degrees), Degrees.cos(degrees), 0, false);
  }

  /** Returns this camera drawing everything larger by a factor. */
  public Camera scaled(double factor) {
    return new Camera(across * factor, ground * factor, height * factor, turn, onTiles);
  }

  /** Returns this camera with the model turned further: by 90 it faces right. */
  public Camera turned(double degrees) {
    return new Camera(across, ground, height, turn + degrees, onTiles);
  }
}
