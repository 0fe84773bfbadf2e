package dev.glyphweft.save;

/** Says that a save cannot be read or written, in words fit to show the player. */
public final class SaveException extends RuntimeException {
  /** What went wrong. */
  public enum Reason {
    /** There is no such save. */
    MISSING,
    /** The file is cut short or has been changed. */
    DAMAGED,
    /** It is another game's. */
    FOREIGN,
    /** A later version of the game or the engine made it. */
    NEWER,
    /** It is encrypted, and the key is missing or wrong or the file has been changed. */
    LOCKED,
    /** Its sections are not what the game has. */
    MISMATCHED,
    /** The disk refused. */
    DISK
  }

  private final Reason reason;
  private final boolean backupReads;

  SaveException(Reason reason, String message) {
    this(reason, message, false);
  }

  SaveException(Reason reason, String message, boolean backupReads) {
    super(message);
    this.reason = reason;
    this.backupReads = backupReads;
  }

  /** Returns what went wrong. */
  public Reason reason() {
    return reason;
  }

  /** Returns whether {@link Saves#readBackup} would give an earlier save of the slot. */
  public boolean hasBackup() {
    return backupReads;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  /** Returns the refusal of a save that a part of the game could not take in. */
  public static SaveException mismatch(RuntimeException cause) {
    SaveException refusal =
        new SaveException(
            Reason.MISMATCHED, "The save does not fit this game: " + cause.getMessage());
    refusal.initCause(cause);
    return refusal;
  }
}
