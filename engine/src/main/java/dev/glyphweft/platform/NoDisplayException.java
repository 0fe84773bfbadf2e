package dev.glyphweft.platform;

/** Says that no window can be opened, and why. */
public final class NoDisplayException extends RuntimeException {
  /** Makes one from the reason. */
  public NoDisplayException(String reason) {
    super(reason);
  }
}
