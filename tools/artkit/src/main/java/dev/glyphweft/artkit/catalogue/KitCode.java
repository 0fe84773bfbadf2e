package dev.glyphweft.artkit.catalogue;

import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.fit.GlyphFitter;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Sums up the classes and resources that decide what the kit's files hold. */
final class KitCode {
  private static final String ROOT = "dev/glyphweft/";
  private static final List<String> ENGINE_PACKAGES =
      List.of(
          "anim", "art", "asset", "cell", "fit", "font", "format", "math", "picture", "random",
          "raster");

  private KitCode() {}

  /** Returns each file's checksum by name, which is the same from a jar as from a folder. */
  static SortedMap<String, Long> checksums() throws IOException {
    SortedMap<String, Long> sums = new TreeMap<>();
    add(home(GlyphFitter.class), ENGINE_PACKAGES, sums);
    add(home(KitItem.class), List.of("artkit"), sums);
    return sums;
  }

  private static Path home(Class<?> type) throws IOException {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  private static void add(Path home, List<String> packages, SortedMap<String, Long> sums)
      throws IOException {
    if (Files.isDirectory(home)) {
      for (String name : packages) {
        addFolder(home, home.resolve(ROOT + name), sums);
      }
      return;
    }
    // A jar's index already has the checksums, so nothing is unpacked.
    try (ZipFile jar = new ZipFile(home.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        int end = name.startsWith(ROOT) ? name.indexOf('/', ROOT.length()) : -1;
        if (end > 0
            && !entry.isDirectory()
            && packages.contains(name.substring(ROOT.length(), end))) {
          sums.put(name, entry.getCrc());
        }
      }
    }
  }

  private static void addFolder(Path home, Path folder, SortedMap<String, Long> sums)
      throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        CRC32 sum = new CRC32();
        sum.update(Files.readAllBytes(file));
        sums.put(home.relativize(file).toString().replace('\\', '/'), sum.getValue());
      }
    }
  }
}
