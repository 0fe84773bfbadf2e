package dev.glyphweft.cli.art;

import dev.glyphweft.artkit.catalogue.BuiltInModels;
import java.util.Comparator;
import java.util.SortedSet;
import picocli.CommandLine.Command;

/** {@code gw art models}. */
@Command(
    name = "models",
    description = "Lists the models that .gwmodel files can use, with the materials to recolour.")
final class ModelsCommand extends ArtSubcommand {
  @Override
  public Integer call() {
    BuiltInModels.figures()
        .forEach((name, figure) -> print(name, "character", figure.materialNames()));
    BuiltInModels.stills().entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getValue().folder()))
        .forEach(entry ->
            print(
                entry.getKey(),
                entry.getValue().folder(),
                entry.getValue().maker().apply(1).materialNames()));
    return 0;
  }

  private void print(String name, String kind, SortedSet<String> materials) {
    print("%-12s %-10s %s".formatted(name, kind, String.join(", ", materials)));
  }
}
