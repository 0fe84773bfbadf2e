package dev.glyphweft.artkit.model;

/** A pattern on a surface. {@link Textures} has the usual ones. */
@FunctionalInterface
public interface Texture {
  /** No pattern. */
  Texture PLAIN = (_, _) -> 0;

  /** Returns how many tones lighter a point is, given in its shape's own space; less is darker. */
  double tone(Vector3 point, Vector3 normal);
}
