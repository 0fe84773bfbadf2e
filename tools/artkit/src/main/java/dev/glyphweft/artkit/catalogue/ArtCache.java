package dev.glyphweft.artkit.catalogue;

import static java.util.Objects.requireNonNull;

import dev.dirs.ProjectDirectories;
import dev.glyphweft.artkit.KitBuilder;
import dev.glyphweft.artkit.KitFiles;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Fingerprint;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.log.Log;
import dev.glyphweft.math.Size;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Art that is built on first use and kept by its content: what was ordered, and the code of the
 * kit, the fitter and the fonts.
 *
 * <p>An entry is written under another name and renamed when it is whole. So a kill leaves no half
 * of one, and of two processes that build the same entry the second only throws its own away.
 */
public final class ArtCache {
  /** The environment variable that names another cache folder. */
  public static final String VARIABLE = "GLYPHWEFT_CACHE";

  private static final String DRAFT = "draft-";
  private static final String USED = "used";
  private static final Pattern OURS = Pattern.compile("[0-9a-f]{16}|" + DRAFT + "\\d+");
  private static final int ENTRIES_KEPT = 16;
  private static final Duration ALWAYS_KEPT = Duration.ofDays(1);
  private static final Duration LONGEST_KEPT = Duration.ofDays(30);

  private final Path folder;

  /** Makes a cache that keeps its entries in {@code art} under a folder. */
  public ArtCache(Path cacheFolder) {
    folder = cacheFolder.toAbsolutePath().resolve("art");
  }

  /** Returns the cache in the folder that {@link #VARIABLE} names, or else the user's. */
  public static ArtCache ofUser() {
    return new ArtCache(userFolder());
  }

  /** Returns the folder where the tools keep what they can build again. */
  public static Path userFolder() {
    String named = System.getenv(VARIABLE);
    boolean unset = named == null || named.isBlank();
    return Path.of(unset ? ProjectDirectories.from("dev", "", "glyphweft").cacheDir : named);
  }

  /**
   * Returns the assets folder that a {@code .gwkit} file asks for, building it first if need be,
   * with progress on standard error. Read or copy the folder, but do not change it.
   *
   * @throws BadFileException if the file is wrong or the cache cannot be written
   */
  public Path assetsFor(Path kitFile) {
    return assetsFor(kitFile, CellFont.ART_CELL);
  }

  /** Does as {@link #assetsFor(Path)} does, for a project's cell unless the file gives another. */
  public Path assetsFor(Path kitFile, Size usualCell) {
    TextFile text = TextFile.read(kitFile);
    try {
      Path entry = folder.resolve(key(KitOrder.parse(text, usualCell, false)));
      Path assets = entry.resolve("assets");
      if (Files.isDirectory(assets)) {
        markUsed(entry);
      } else {
        build(KitOrder.parse(text, usualCell), entry);
        prune(lastUsed(entry));
      }
      return assets;
    } catch (IOException e) {
      String reason = BadFileException.of(folder.toString(), e).problems().getFirst().message();
      throw new BadFileException(
          folder.toString(), "cannot keep art here (" + reason + "). Set " + VARIABLE + ".");
    }
  }

  private static String key(KitOrder order) throws IOException {
    return new Fingerprint()
        .add(order.cell().toString())
        .add(new TreeSet<>(order.selectors()).toString())
        .add(KitCode.checksums().toString())
        .hex();
  }

  private void build(KitOrder order, Path entry) throws IOException {
    Files.createDirectories(folder);
    KitFiles files =
        new KitBuilder()
            .withCell(order.cell())
            .buildShowingProgress(Catalogues.select(order.selectors()));
    Path draft = Files.createTempDirectory(folder, DRAFT);
    try {
      Path assets = Files.createDirectory(draft.resolve("assets"));
      for (Map.Entry<String, byte[]> file : files.all().entrySet()) {
        Path target = assets.resolve(file.getKey());
        Files.createDirectories(requireNonNull(target.getParent()));
        Files.write(target, file.getValue());
      }
      markUsed(draft);
      if (Files.exists(entry) && !Files.isDirectory(entry.resolve("assets"))) {
        delete(entry);
      }
      Files.move(draft, entry, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      if (!Files.isDirectory(entry.resolve("assets"))) {
        throw e;
      }
    } finally {
      delete(draft);
    }
  }

  /** Times come from the file system alone, so a shared disk with its own clock is no trouble. */
  private static void markUsed(Path entry) {
    try {
      Files.write(entry.resolve(USED), new byte[1]);
    } catch (IOException e) {
      Log.debug("art", "Could not mark " + entry + " as used: " + e);
    }
  }

  private static Instant lastUsed(Path entry) {
    long marked = entry.resolve(USED).toFile().lastModified();
    return Instant.ofEpochMilli(marked == 0 ? entry.toFile().lastModified() : marked);
  }

  private void prune(Instant now) {
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> entries =
          listing
              .filter(entry -> OURS.matcher(String.valueOf(entry.getFileName())).matches())
              .sorted(Comparator.comparing(ArtCache::lastUsed).reversed())
              .toList();
      for (int i = 0; i < entries.size(); i++) {
        Path entry = entries.get(i);
        boolean spare = i >= ENTRIES_KEPT || String.valueOf(entry.getFileName()).startsWith(DRAFT);
        if (lastUsed(entry).plus(spare ? ALWAYS_KEPT : LONGEST_KEPT).isBefore(now)) {
          // Renamed first, so that what a kill leaves is not taken for a whole entry.
          Path bin = Files.createTempDirectory(folder, DRAFT);
          Files.move(entry, bin.resolve("old"), StandardCopyOption.ATOMIC_MOVE);
          delete(bin);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      Log.debug("art", "Could not prune " + folder + ": " + e);
    }
  }

  private static void delete(Path tree) throws IOException {
    if (Files.exists(tree)) {
      try (Stream<Path> files = Files.walk(tree)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(file);
        }
      }
    }
  }
}
