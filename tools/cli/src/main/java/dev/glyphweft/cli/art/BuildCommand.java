package dev.glyphweft.cli.art;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.artkit.KitBuilder;
import dev.glyphweft.artkit.catalogue.KitOrder;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gw art build}. */
@Command(name = "build", description = "Builds catalogues, or parts of them.")
final class BuildCommand extends ArtSubcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "SELECTOR",
      description = "A catalogue, a folder or item in one, or a .gwkit file.")
  List<String> selectors = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      paramLabel = "DIR",
      description =
          "The assets folder to build into, replacing files of the same names. By default each"
              + " catalogue goes to kit-art/CATALOGUE.")
  @Nullable Path out;

  @Mixin FontOptions fontOptions = new FontOptions();

  @Override
  public Integer call() {
    // Every mistake is found before anything is written.
    Map<Path, List<String>> byFolder = new LinkedHashMap<>();
    Map<Path, Size> cells = new LinkedHashMap<>();
    CellFont usual = fontOptions.font(out == null ? Path.of("kit-art") : out);
    for (String argument : selectors) {
      KitOrder order =
          AssetPath.extension(argument).equals("gwkit")
              ? KitOrder.parse(TextFile.read(Path.of(argument)), usual.cell())
              : new KitOrder(List.of(argument), usual.cell());
      for (String selector : order.selectors()) {
        select(List.of(selector));
        String catalogue = selector.strip().split("[/\\\\]", -1)[0].toLowerCase(Locale.ROOT);
        Path folder = out == null ? Path.of("kit-art", catalogue) : out;
        byFolder.computeIfAbsent(folder, _ -> new ArrayList<>()).add(selector);
        if (!cells.computeIfAbsent(folder, _ -> order.cell()).equals(order.cell())) {
          throw misuse("Art for two cell sizes cannot be built into " + folder + " at once.");
        }
      }
    }
    byFolder.values().forEach(this::select);
    byFolder.forEach((folder, names) -> {
      Size cell = requireNonNull(cells.get(folder));
      KitBuilder builder =
          new KitBuilder().withFont(cell.equals(usual.cell()) ? usual : CellFont.builtIn(cell));
      write(builder.buildShowingProgress(select(names)), folder);
    });
    return 0;
  }
}
