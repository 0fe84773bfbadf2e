package dev.glyphweft.cli.art;

import dev.glyphweft.artkit.Catalogue;
import dev.glyphweft.artkit.catalogue.Catalogues;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code gw art list}. */
@Command(name = "list", description = "Lists the art kit's catalogues and what is in them.")
final class ListCommand extends ArtSubcommand {
  @Parameters(paramLabel = "SELECTOR", description = "Lists only these, such as adventure/anim.")
  List<String> selectors = new ArrayList<>();

  @Override
  public Integer call() {
    for (String selector : selectors) {
      select(List.of(selector)).forEach(item -> print(item.name()));
    }
    for (Catalogue catalogue : selectors.isEmpty() ? Catalogues.all() : List.<Catalogue>of()) {
      print(catalogue.name() + "  " + catalogue.description());
      catalogue.items().stream()
          .map(item -> "  " + catalogue.name() + "/" + item.name())
          .sorted()
          .forEach(this::print);
    }
    return 0;
  }
}
