package dev.glyphweft.log;

/** How much a log entry matters, from least to most. */
public enum LogLevel {
  /** Detail for finding a fault, dropped unless asked for. */
  DEBUG,
  /** Something that happened as it should. */
  INFO,
  /** Something odd that the game can live with. */
  WARNING,
  /** Something that did not work. */
  ERROR
}
