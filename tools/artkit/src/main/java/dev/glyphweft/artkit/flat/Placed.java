package dev.glyphweft.artkit.flat;

import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;

/**
 * A picture, and where it lies on something larger.
 *
 * @param picture the pixels
 * @param place takes a point of the picture to the larger thing
 */
public record Placed(Picture picture, Affine place) {
  /** Returns the picture moved on by another map. */
  public Placed then(Affine next) {
    return new Placed(picture, place.then(next));
  }

  /** Returns the smallest rectangle of whole pixels that holds the whole picture. */
  public Rect bounds() {
    Vector2 middle = place.apply(new Vector2(picture.width() / 2.0, picture.height() / 2.0));
    double across = Math.abs(place.a()) * picture.width() + Math.abs(place.c()) * picture.height();
    double down = Math.abs(place.b()) * picture.width() + Math.abs(place.d()) * picture.height();
    int left = (int) Math.floor(middle.x() - across / 2);
    int top = (int) Math.floor(middle.y() - down / 2);
    return new Rect(
        left,
        top,
        (int) Math.ceil(middle.x() + across / 2) - left,
        (int) Math.ceil(middle.y() + down / 2) - top);
  }
}
