package dev.glyphweft.settings;

/** How saved games are written. */
public enum SaveFormat {
  /** Readable JSON. */
  PLAIN,
  /** Gzipped. */
  COMPRESSED,
  /** Compressed, then locked. */
  ENCRYPTED
}
