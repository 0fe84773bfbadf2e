package dev.glyphweft.cli;

import dev.glyphweft.format.Spelling;
import dev.glyphweft.settings.RunOptions;
import dev.glyphweft.settings.UsageException;
import dev.glyphweft.tooling.CompiledGame;
import dev.glyphweft.tooling.GameProject;
import dev.glyphweft.tooling.Starter;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gw play}. */
@Command(
    name = "play",
    description = "Compiles and runs a game.",
    customSynopsis = "gw play [DIR|STARTER|FILE.java] [options]",
    preprocessor = PlayCommand.Verbatim.class)
final class PlayCommand extends Subcommand {
  private final List<String> arguments = new ArrayList<>();

  /** Keeps picocli off the arguments, which are the game's to read. */
  static final class Verbatim implements CommandLine.IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args,
        CommandSpec spec,
        CommandLine.Model.@Nullable ArgSpec option,
        Map<String, Object> info) {
      ((PlayCommand) spec.userObject()).arguments.addAll(args.reversed());
      args.clear();
      return true;
    }
  }

  @Override
  public Integer call() {
    RunOptions options;
    try {
      options = RunOptions.parse(arguments);
    } catch (UsageException e) {
      throw misuse(String.valueOf(e.getMessage()));
    }
    if (options.wantsHelp()) {
      print("Usage: gw play [DIR|STARTER|FILE.java] [options]");
      print("Compiles and runs a game; by default the one in this folder.");
      RunOptions.help().lines().forEach(this::print);
      return 0;
    }
    GameProject project = GameProject.at(takeGame(options.rest()));
    // Before the slow steps, so that a slip there is told at once.
    project.settings();
    arguments.addFirst("--check-without-display");
    CompiledGame.of(project).play(arguments);
    return 0;
  }

  /** The game is named first, or after the engine's options. Otherwise it is the current folder. */
  private Path takeGame(List<String> unknown) {
    if (unknown.isEmpty()
        || unknown.getFirst().startsWith("-")
        || arguments.subList(0, arguments.indexOf(unknown.getFirst())).contains("--")) {
      return Path.of("");
    }
    String name = unknown.getFirst();
    arguments.remove(placeOfFirstUnknown());
    File path = new File(name);
    if (path.isDirectory() || (path.isFile() && name.endsWith(".java"))) {
      return path.toPath();
    }
    return Starter.named(name)
        .orElseThrow(() ->
            misuse(
                Spelling.quote(name)
                    + " is not a folder, a Java file or a starter."
                    + Starter.hint(name)))
        .folder();
  }

  // The name may also be an earlier option's value, as in --user-dir demo demo.
  private int placeOfFirstUnknown() {
    for (int end = 1; ; end++) {
      try {
        if (!RunOptions.parse(arguments.subList(0, end)).rest().isEmpty()) {
          return end - 1;
        }
      } catch (UsageException _) {
        // Cut between an option and its value.
      }
    }
  }
}
