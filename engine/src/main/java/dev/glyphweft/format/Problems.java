package dev.glyphweft.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects a file's problems, so that a reader can go on and report them all at once. */
public final class Problems {
  /** Reading stops after this many: the file is then probably of another kind. */
  private static final int MOST = 50;

  private final String file;
  private final List<Problem> found = new ArrayList<>();

  /** Starts an empty list for one file. */
  public Problems(String file) {
    this.file = file;
  }

  /** Notes a problem. A line or column of 0 means the whole file or line. */
  public void add(int line, int column, String message) {
    found.add(new Problem(file, line, column, message));
    if (found.size() >= MOST) {
      throwIfAny();
    }
  }

  /** Throws a {@link BadFileException} with the problems in the file's order, if there are any. */
  public void throwIfAny() {
    if (!found.isEmpty()) {
      found.sort(Comparator.comparingInt(Problem::line));
      throw new BadFileException(found);
    }
  }
}
