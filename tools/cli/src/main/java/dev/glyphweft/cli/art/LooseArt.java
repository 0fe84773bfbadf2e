package dev.glyphweft.cli.art;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Problem;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads art named on the command line, wherever it is. */
final class LooseArt implements AutoCloseable {
  private final Map<Path, AssetStore> stores = new LinkedHashMap<>();

  /** Returns the {@code .gwart} files in and below a folder, by their paths inside it. */
  static SortedMap<String, Path> under(Path folder) {
    SortedMap<String, Path> found = new TreeMap<>();
    try (AssetStore store = new AssetStore(List.of(folder))) {
      store.filesIn("").stream()
          .filter(path -> AssetPath.extension(path).equals("gwart"))
          .forEach(path -> found.put(path, folder.resolve(path)));
    }
    return found;
  }

  <T> T load(Path file, Class<T> type) {
    return read(file, asset -> asset.store().load(asset.path(), type));
  }

  /** Reads a file in any way, with problems named as the user named the file. */
  <T> T read(Path file, Function<AssetFile, T> reader) {
    Path whole = file.toAbsolutePath().normalize();
    String path = requireNonNull(whole.getRoot()).relativize(whole).toString();
    try {
      return reader.apply(AssetFile.open(storeOf(file), path));
    } catch (BadFileException e) {
      throw new BadFileException(
          e.problems().stream().map(problem -> beside(file, path, problem)).toList());
    }
  }

  /** A store of the whole disk, since a set's frames may lie in the folders above it. */
  AssetStore storeOf(Path file) {
    return stores.computeIfAbsent(
        requireNonNull(file.toAbsolutePath().getRoot()), root -> new AssetStore(List.of(root)));
  }

  @Override
  public void close() {
    stores.values().forEach(AssetStore::close);
  }

  private static Problem beside(Path file, String path, Problem problem) {
    Path named = file.resolve(Path.of(path).relativize(Path.of(problem.file()))).normalize();
    return new Problem(named.toString(), problem.line(), problem.column(), problem.message());
  }
}
