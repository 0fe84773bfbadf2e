package dev.glyphweft.cli.art;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.artkit.sheet.ArtComparison;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.tooling.LooseFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code gw art compare}. */
@Command(
    name = "compare",
    description = "Says which art draws other pixels than it did. Exits with 1 if any does.")
final class CompareCommand extends ArtSubcommand {
  @Parameters(index = "0", paramLabel = "OLD", description = "A .gwart file or a folder.")
  Path before = Path.of("");

  @Parameters(index = "1", paramLabel = "NEW", description = "Another of the same kind.")
  Path after = Path.of("");

  @Override
  public Integer call() {
    for (Path path : List.of(before, after)) {
      if (!Files.exists(path)) {
        throw new BadFileException(path.toString(), "does not exist");
      }
    }
    if (Files.isDirectory(before) != Files.isDirectory(after)) {
      throw misuse("Compare two files or two folders.");
    }
    Map<String, Path> old = list(before);
    Map<String, Path> fresh = list(after);
    SortedSet<String> names = new TreeSet<>(old.keySet());
    names.addAll(fresh.keySet());
    if (names.isEmpty()) {
      throw new BadFileException(before.toString(), "has no .gwart files in it, nor has " + after);
    }
    int different = 0;
    try (LooseFiles art = new LooseFiles()) {
      for (String name : names) {
        Optional<String> difference = difference(old.get(name), fresh.get(name), art);
        difference.ifPresent(how -> print(name + ": " + how));
        different += difference.isPresent() ? 1 : 0;
      }
    }
    print((names.size() - different) + " the same, " + different + " different");
    return different == 0 ? 0 : 1;
  }

  private Map<String, Path> list(Path path) {
    return Files.isDirectory(path)
        ? LooseFiles.artUnder(path)
        : Collections.singletonMap(after.toString(), path);
  }

  private Optional<String> difference(@Nullable Path old, @Nullable Path fresh, LooseFiles art) {
    if (old == null || fresh == null) {
      return Optional.of("only in " + (old == null ? after : before));
    }
    // Not through the store's cache, which would keep both folders in memory.
    Function<AssetFile, GlyphArt> reader = file -> file.read(GlyphArt.class);
    return ArtComparison.difference(art.read(old, reader), art.read(fresh, reader));
  }
}
