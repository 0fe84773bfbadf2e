package dev.glyphweft.world;

/**
 * How the views with perspective look at a world. Lengths are world pixels.
 *
 * @param lean degrees that the tilted camera leans from straight down, 10 to 80
 * @param distance how far the tilted camera is from its focus, 100 to 5000
 * @param fov the 3D views' field of view in degrees, 40 to 120
 * @param eye the first person's eye height
 * @param behind how far behind the third person follows
 * @param above how high the third person follows
 * @param ceiling the height of ceilings
 */
public record CameraSettings(
    double lean,
    double distance,
    double fov,
    double eye,
    double behind,
    double above,
    double ceiling) {
  /** What a world has unless it says otherwise. */
  public static final CameraSettings DEFAULT = new CameraSettings(50, 480, 75, 100, 400, 220, 144);
}
