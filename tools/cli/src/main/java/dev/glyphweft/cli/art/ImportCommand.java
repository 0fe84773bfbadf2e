package dev.glyphweft.cli.art;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Problem;
import dev.glyphweft.format.WholeFile;
import dev.glyphweft.tooling.LooseFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gw import}. */
@Command(name = "import", description = "Converts other tools' files to glyph art and animations.")
public final class ImportCommand extends ArtSubcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "An Aseprite file or sheet, a REXPaint file or any picture.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "DIR",
      description = "The folder to write to.")
  Path out = Path.of("");

  @Option(names = "--force", description = "Replaces files that differ from the new ones.")
  boolean force;

  @Mixin FontOptions fontOptions = new FontOptions();

  /** Makes the command, as picocli does. */
  public ImportCommand() {}

  @Override
  public Integer call() {
    // Every mistake is found before anything is written.
    SortedMap<String, String> texts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<Problem> problems = new ArrayList<>();
    List<String> results = new ArrayList<>();
    try (LooseFiles loose = new LooseFiles()) {
      CellFont font = fontOptions.font(out, files.getFirst());
      for (Path file : files) {
        try {
          loose.storeOf(file).setFont(font);
          Conversion made = loose.read(file, asset -> Conversion.of(asset, stem(file)));
          addAll(file, made, texts);
          results.add(out.resolve(made.main()).toString());
        } catch (BadFileException e) {
          problems.addAll(e.problems());
        }
      }
    }
    texts.forEach((path, text) -> checkFree(out.resolve(path), text, problems));
    if (!problems.isEmpty()) {
      throw new BadFileException(problems);
    }
    texts.forEach((path, text) -> save(out.resolve(path), text));
    results.forEach(this::print);
    return 0;
  }

  private static void addAll(Path source, Conversion made, Map<String, String> texts) {
    made.files()
        .forEach((path, text) -> {
          if (!texts.computeIfAbsent(path, _ -> text).equals(text)) {
            throw new BadFileException(
                source.toString(), "would make " + path + ", as an earlier file does. Rename one.");
          }
        });
  }

  private void checkFree(Path file, String text, List<Problem> problems) {
    String name = file.toString();
    if (!force
        && Files.exists(file)
        && !Arrays.equals(WholeFile.read(file, name), text.getBytes(UTF_8))) {
      problems.add(new Problem(name, "is there already, and differs. --force replaces it."));
    }
  }

  private static void save(Path file, String text) {
    try {
      WholeFile.write(file, text);
    } catch (IOException e) {
      throw BadFileException.of(file.toString(), e);
    }
  }
}
