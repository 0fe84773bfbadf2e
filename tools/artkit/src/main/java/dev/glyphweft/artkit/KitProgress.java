package dev.glyphweft.artkit;

import java.io.Console;
import java.util.Optional;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows a build's progress on standard error: as a bar in a terminal, and else as plain lines. */
final class KitProgress implements AutoCloseable {
  private static final int LINES = 4;

  private final String task;
  private final int total;
  private final @Nullable ProgressBar bar;
  private int done;

  KitProgress(String task, int total) {
    this.task = task;
    this.total = total;
    boolean terminal =
        Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent();
    bar =
        !terminal
            ? null
            : new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(100)
                .build();
    if (bar == null) {
      printLine();
    }
  }

  synchronized void step() {
    done++;
    if (bar != null) {
      bar.step();
    } else if (total >= 100 && done * LINES / total > (done - 1) * LINES / total) {
      printLine();
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }

  private void printLine() {
    System.err.println(
        task
            + ": "
            + (done == 0 ? "" : done + " of ")
            + total
            + (total == 1 ? " picture" : " pictures"));
  }
}
