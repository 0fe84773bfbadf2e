package dev.glyphweft.asset;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Layered folders that remember every path looked for, and can tell which have changed since. */
final class WatchedFiles {
  /** What a path led to. The file key catches a save by rename that keeps the size and time. */
  private record Stamp(
      @Nullable Path file, long size, @Nullable FileTime modified, @Nullable Object key) {
    static final Stamp MISSING = new Stamp(null, 0, null, null);
    static final Stamp AMBIGUOUS = new Stamp(null, -1, null, null);
  }

  private record Watch(String path, Stamp stamp) {}

  /** In a fuller folder, no likely name is looked for, so that many slips stay cheap. */
  private static final int MOST_NAMES_COMPARED = 500;

  private final List<AssetFolder> folders;
  private final Map<String, Watch> watches = new ConcurrentHashMap<>();

  WatchedFiles(List<Path> roots) {
    folders = roots.stream().map(AssetFolder::new).toList();
  }

  List<Path> roots() {
    return folders.stream().map(AssetFolder::root).toList();
  }

  /** Finds the file at a clean path in the last folder that has it, and watches that path. */
  @Nullable Path find(String path) {
    watches.computeIfAbsent(AssetPath.fold(path), _ -> new Watch(path, stamp(path)));
    return locate(path);
  }

  List<String> filesIn(String folder) {
    Map<String, String> merged = new TreeMap<>();
    for (AssetFolder layer : folders) {
      layer.filesIn(folder).forEach(path -> merged.put(AssetPath.fold(path), path));
    }
    return List.copyOf(merged.values());
  }

  /** Returns the watched paths that have changed since the last scan. */
  synchronized List<String> scan() {
    List<String> changed = new ArrayList<>();
    watches.forEach((key, watch) -> {
      Stamp now = stamp(watch.path());
      if (!now.equals(watch.stamp())) {
        watches.put(key, new Watch(watch.path(), now));
        changed.add(watch.path());
      }
    });
    return changed;
  }

  /** Asks whether a like-named file beside a missing one was meant, if there is one. */
  String suggest(String missing) {
    int nameAt = missing.lastIndexOf('/') + 1;
    String ending = "." + AssetPath.extension(missing);
    int stemLength = missing.length() - nameAt - ending.length();
    // Any two very short names are alike.
    if (ending.length() == 1 || stemLength < 3) {
      return "";
    }
    // Without their endings, which would make all of a kind look alike.
    List<String> stems =
        folders.stream()
            .flatMap(folder ->
                folder.namesIn(missing.substring(0, Math.max(0, nameAt - 1)), MOST_NAMES_COMPARED))
            .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(ending))
            .map(name -> name.substring(0, name.length() - ending.length()))
            .sorted()
            .toList();
    return Spelling.suggest(missing.substring(nameAt, nameAt + stemLength), stems)
        .replace("'?", ending + "'?");
  }

  private @Nullable Path locate(String path) {
    for (AssetFolder folder : folders.reversed()) {
      Path file = folder.find(path);
      if (file != null && Files.isRegularFile(file)) {
        return file;
      }
    }
    return null;
  }

  private Stamp stamp(String path) {
    try {
      Path file = locate(path);
      if (file == null) {
        return Stamp.MISSING;
      }
      BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(file, found.size(), found.lastModifiedTime(), found.fileKey());
    } catch (IOException _) {
      return Stamp.MISSING;
    } catch (BadFileException _) {
      return Stamp.AMBIGUOUS;
    }
  }
}
