package dev.glyphweft.format;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.stream.Collectors;

/** Says that a file cannot be used, with every problem found in it, one to a line. */
public final class BadFileException extends RuntimeException {
  private final List<Problem> problems;

  /** Makes one from at least one problem. */
  public BadFileException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = List.copyOf(problems);
  }

  /** Makes one for a fault in a whole file. */
  public BadFileException(String file, String message) {
    this(file, 0, message);
  }

  /** Makes one for a fault on one line. */
  public BadFileException(String file, int line, String message) {
    this(List.of(new Problem(file, line, 0, message)));
  }

  /** Returns one that says in plain words why the system could not read or write a file. */
  public static BadFileException of(String file, IOException cause) {
    String reason =
        switch (cause) {
          case NoSuchFileException _ -> "does not exist";
          case AccessDeniedException _ -> "permission denied";
          case FileAlreadyExistsException taken -> taken.getFile() + " is in the way";
          case FileSystemException other when other.getReason() != null -> other.getReason();
          default -> String.valueOf(cause.getMessage());
        };
    BadFileException failure = new BadFileException(file, reason);
    failure.initCause(cause);
    return failure;
  }

  /** Returns the problems. */
  public List<Problem> problems() {
    return problems;
  }

  /** Returns the problems, one to a line. */
  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
