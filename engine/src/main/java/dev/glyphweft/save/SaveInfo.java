package dev.glyphweft.save;

import java.time.Instant;

/**
 * What a list of saves shows of one.
 *
 * @param title such as "Day 3"
 * @param detail such as "by the pond"
 * @param when when it was made
 * @param playSeconds how long the game had been played
 * @param thumbnail a small picture, which may be {@link Thumbnail#NONE}
 */
public record SaveInfo(
    String title, String detail, Instant when, double playSeconds, Thumbnail thumbnail) {
  /** Returns information with a title alone, dated now. */
  public static SaveInfo of(String title) {
    return new SaveInfo(title, "", Instant.now(), 0, Thumbnail.NONE);
  }
}
