package dev.glyphweft.world;

import dev.glyphweft.math.Vector2;
import java.util.Comparator;

/**
 * Which object this is, for as long as its world lasts. It is made of what the object first was and
 * where, so a save still finds it after the world's file has gained or lost others.
 *
 * @param type the name of its type
 * @param origin where it first stood
 * @param serial 0 if scattered; 1 and up among the placed that share a type and spot; -1 and down
 *     if added in play
 */
public record ObjectId(String type, Vector2 origin, long serial) implements Comparable<ObjectId> {
  private static final Comparator<ObjectId> ORDER =
      Comparator.comparingLong(ObjectId::serial)
          .thenComparing(ObjectId::type)
          .thenComparingDouble(id -> id.origin.y())
          .thenComparingDouble(id -> id.origin.x());

  @Override
  public int compareTo(ObjectId other) {
    return ORDER.compare(this, other);
  }
}
