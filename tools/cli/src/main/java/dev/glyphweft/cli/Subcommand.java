package dev.glyphweft.cli;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.log.LogStyle;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command shares: its output, and its way of refusing a command line. */
public abstract class Subcommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  /** Makes the command, as picocli does. */
  protected Subcommand() {}

  /** Prints a result. Names from files may be in it, so control characters are spelt out. */
  protected final void print(String line) {
    commandLine().getOut().println(LogStyle.harmless(line));
  }

  /** Prints progress or a problem. */
  protected final void complain(String line) {
    commandLine().getErr().println(LogStyle.harmless(line));
  }

  /** Returns the exception for a wrong command line. */
  protected final ParameterException misuse(String message) {
    return new ParameterException(commandLine(), message);
  }

  private CommandLine commandLine() {
    return requireNonNull(spec).commandLine();
  }
}
