package dev.glyphweft.artkit.model;

/**
 * What a shape is made of.
 *
 * @param name what it is called when a model is recoloured, such as {@code hair}
 * @param ramp its tones
 * @param texture its pattern
 * @param finish how it answers to light
 */
public record Material(String name, Ramp ramp, Texture texture, Finish finish) {
  /** Returns a plain, matte material. */
  public static Material of(String name, Ramp ramp) {
    return new Material(name, ramp, Texture.PLAIN, Finish.MATTE);
  }

  /** Returns this material under another name. */
  public Material named(String other) {
    return new Material(other, ramp, texture, finish);
  }

  /** Returns this material in other colours. */
  public Material with(Ramp other) {
    return new Material(name, other, texture, finish);
  }

  /** Returns this material with another pattern. */
  public Material with(Texture other) {
    return new Material(name, ramp, other, finish);
  }

  /** Returns this material with another finish. */
  public Material with(Finish other) {
    return new Material(name, ramp, texture, other);
  }

  /** Returns this material some tones lighter, or darker if {@code tones} is negative. */
  public Material lighter(double tones) {
    return with((point, normal) -> texture.tone(point, normal) + tones);
  }
}
