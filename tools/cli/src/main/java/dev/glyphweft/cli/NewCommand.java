package dev.glyphweft.cli;

import dev.glyphweft.format.Spelling;
import dev.glyphweft.tooling.NewProject;
import dev.glyphweft.tooling.Starter;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gw new}. */
@Command(name = "new", description = "Makes a game project, named after its folder.")
final class NewCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "A folder that is empty or not there yet.")
  @Nullable Path folder;

  @Option(names = "--from", paramLabel = "STARTER", description = "What to copy (default: empty).")
  String from = "empty";

  @Option(names = "--list", description = "Lists the starters.")
  boolean list;

  @Override
  public Integer call() {
    if (list) {
      Starter.all()
          .forEach(starter ->
              print(String.format(Locale.ROOT, "%-12s%s", starter.name(), starter.description())));
      return 0;
    }
    if (folder == null) {
      throw misuse("Name a folder for the game, as in: gw new my-game --from adventure");
    }
    NewProject.create(
        folder,
        Starter.named(from)
            .orElseThrow(() ->
                misuse("No starter is called " + Spelling.quote(from) + "." + Starter.hint(from))));
    print(folder.toString());
    complain("Made the game. Run it with gw play, or open its pom.xml in an IDE.");
    return 0;
  }
}
