package dev.glyphweft.light;

/** The light on a picture: the ambient light, and the point lights added for this frame. */
public final class Lighting {
  private int count;

  /** Starts in white daylight, with no lights. */
  public Lighting() {}

  /** Adds a light to the next picture. */
  public void add(Light light) {
    count++;
  }

  /**
   * Adds a steady light to the next picture, without allocating.
   *
   * @param height pixels above the ground at {@code x}, {@code y}
   * @param argb its packed colour, whose alpha is ignored
   * @param radius how many pixels away it has faded to nothing
   * @param intensity its strength: 1 is as bright as daylight
   */
  public void add(double x, double y, double height, int argb, double radius, double intensity) {
    count++;
  }

  /** Returns how many lights have been added. */
  public int lightCount() {
    return count;
  }

  /** Takes all the lights away. A stage does so after each picture. */
  public void clearLights() {
    count = 0;
  }
}
