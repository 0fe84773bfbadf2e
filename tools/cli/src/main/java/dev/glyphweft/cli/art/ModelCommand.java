package dev.glyphweft.cli.art;

import dev.glyphweft.artkit.KitBuilder;
import dev.glyphweft.artkit.KitFiles;
import dev.glyphweft.artkit.modelfile.ModelFile;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Problem;
import dev.glyphweft.format.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gw art model}. */
@Command(name = "model", description = "Builds the art of .gwmodel files, named after them.")
final class ModelCommand extends ArtSubcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "A .gwmodel file.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      paramLabel = "DIR",
      description = "The folder to build into. By default it is each file's own.")
  @Nullable Path out;

  @Mixin FontOptions fontOptions = new FontOptions();

  @Override
  public Integer call() {
    Map<Path, ModelFile> models = new LinkedHashMap<>();
    List<Problem> problems = new ArrayList<>();
    for (Path file : files) {
      try {
        if (!AssetPath.extension(file.toString()).equals("gwmodel")) {
          throw new BadFileException(file.toString(), "a model file's name ends in .gwmodel");
        }
        models.put(file, ModelFile.parse(TextFile.read(file)));
      } catch (BadFileException e) {
        problems.addAll(e.problems());
      }
    }
    if (out != null
        && models.keySet().stream().map(ArtSubcommand::stem).distinct().count() < models.size()) {
      throw misuse("Two of the files have one name, so their art cannot share " + out + ".");
    }
    if (!problems.isEmpty()) {
      throw new BadFileException(problems);
    }
    models.forEach(this::build);
    return 0;
  }

  private void build(Path file, ModelFile model) {
    Path beside = file.getParent() == null ? Path.of(".") : file.getParent();
    Path folder = out == null ? beside : out;
    CellFont font = model.font(fontOptions.font(folder, beside));
    KitFiles built;
    try {
      built = new KitBuilder().withFont(font).buildShowingProgress(model.items(stem(file)));
    } catch (IllegalArgumentException e) {
      throw new BadFileException(file.toString(), String.valueOf(e.getMessage()));
    }
    write(built, folder);
  }
}
