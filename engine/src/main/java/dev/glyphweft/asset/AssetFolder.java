package dev.glyphweft.asset;

import dev.glyphweft.format.BadFileException;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One folder of assets, searched without regard to letter case. It is safe on any thread. */
final class AssetFolder {
  /**
   * Some file systems keep times to two seconds, so a younger listing may already be out of date.
   */
  private static final long SETTLE_MILLIS = 2000;

  private record Listing(FileTime modified, Map<String, List<Path>> byFoldedName) {}

  private final Path root;
  private final Map<Path, Listing> listings = new ConcurrentHashMap<>();

  AssetFolder(Path root) {
    this.root = root;
  }

  Path root() {
    return root;
  }

  /** Finds the file or folder at a clean path. */
  @Nullable Path find(String path) {
    Path found = root;
    for (String name : path.isEmpty() ? new String[0] : path.split("/", -1)) {
      List<Path> matches = children(found).get(AssetPath.fold(name));
      if (matches == null) {
        return null;
      }
      if (matches.size() > 1) {
        throw new BadFileException(
            path,
            matches.stream()
                    .map(match -> "'" + match.getFileName() + "'")
                    .sorted()
                    .collect(Collectors.joining(" and "))
                + " are one name on Windows and macOS. Rename one of them.");
      }
      found = matches.getFirst();
    }
    return found;
  }

  /** Returns the paths of the files in and below a folder, leaving out hidden ones. */
  List<String> filesIn(String folder) {
    List<String> files = new ArrayList<>();
    Path start = find(folder);
    if (start != null) {
      collect(start, files, new HashSet<>());
    }
    return files;
  }

  /** Returns the names directly in a folder, or none if there are more than {@code most}. */
  Stream<String> namesIn(String folder, int most) {
    Path found = find(folder);
    Map<String, List<Path>> inside = found == null ? Map.of() : children(found);
    return inside.size() > most
        ? Stream.empty()
        : inside.values().stream().map(same -> String.valueOf(same.getFirst().getFileName()));
  }

  private void collect(Path folder, List<String> files, Set<Path> entered) {
    Path real;
    try {
      real = folder.toRealPath();
    } catch (IOException _) {
      return;
    }
    // A link back to a folder above would never end.
    if (!entered.add(real)) {
      return;
    }
    for (Path child : children(folder).values().stream().flatMap(List::stream).toList()) {
      if (String.valueOf(child.getFileName()).startsWith(".")) {
        continue;
      }
      if (Files.isDirectory(child)) {
        collect(child, files, entered);
      } else {
        files.add(root.relativize(child).toString().replace(File.separatorChar, '/'));
      }
    }
    entered.remove(real);
  }

  private Map<String, List<Path>> children(Path folder) {
    try {
      FileTime modified = Files.getLastModifiedTime(folder);
      Listing known = listings.get(folder);
      if (known != null && known.modified().equals(modified)) {
        return known.byFoldedName();
      }
      boolean settled =
          Math.abs(System.currentTimeMillis() - modified.toMillis()) > settleMillis(modified);
      Map<String, List<Path>> byName = new HashMap<>();
      try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
        for (Path child : stream) {
          String name = AssetPath.fold(String.valueOf(child.getFileName()));
          byName.computeIfAbsent(name, _ -> new ArrayList<>(1)).add(child);
        }
      }
      if (settled) {
        listings.put(folder, new Listing(modified, byName));
      }
      return byName;
    } catch (IOException | DirectoryIteratorException _) {
      return Map.of();
    }
  }

  // A time with a fraction of a second comes from a fine clock, which settles within a few ticks.
  private static long settleMillis(FileTime modified) {
    return modified.to(TimeUnit.NANOSECONDS) % 1_000_000_000 == 0 ? SETTLE_MILLIS : 30;
  }
}
