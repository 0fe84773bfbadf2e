package dev.glyphweft.cli.art;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.artkit.KitFiles;
import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.artkit.catalogue.Catalogues;
import dev.glyphweft.format.BadFileException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the kit's commands share: their output, and their ways of failing. */
abstract class ArtSubcommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  final void print(String line) {
    commandLine().getOut().println(line);
  }

  /** Returns the exception for a wrong command line. */
  final ParameterException misuse(String message) {
    return new ParameterException(commandLine(), message);
  }

  final List<KitItem> select(List<String> selectors) {
    try {
      return Catalogues.select(selectors);
    } catch (IllegalArgumentException e) {
      throw misuse(String.valueOf(e.getMessage()));
    }
  }

  final void write(KitFiles files, Path folder) {
    try {
      files.writeTo(folder);
    } catch (IOException e) {
      throw BadFileException.of(folder.toString(), e);
    }
    print(files.all().size() + " files in " + folder);
  }

  /** Returns a file's name without its folder or extension. */
  static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
  }

  private CommandLine commandLine() {
    return requireNonNull(spec).commandLine();
  }
}
