package dev.glyphweft.settings;

/** Says that the command line is wrong, and what would be right. */
public final class UsageException extends RuntimeException {
  /** Makes one from a message for the user. */
  public UsageException(String message) {
    super(message);
  }
}
