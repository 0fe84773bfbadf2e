package dev.glyphweft.artkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** The files of one build, by their paths in the assets. Items add to it from any thread. */
public final class KitFiles {
  private final CellFont font;
  private final Runnable onPicture;
  private final SortedMap<String, byte[]> files = new ConcurrentSkipListMap<>();

  KitFiles(CellFont font, Runnable onPicture) {
    this.font = font;
    this.onPicture = onPicture;
  }

  /** Returns the font that art is fitted to. */
  public CellFont font() {
    return font;
  }

  /** Adds {@code name.gwart} and {@code name.gwcolors}. */
  public void putArt(String name, GlyphArt art) {
    put(name + ".gwart", ArtFormat.glyphText(art));
    put(name + ".gwcolors", ArtFormat.colourText(art));
    onPicture.run();
  }

  /** Adds a text file. Two items may not make one path. */
  public void put(String path, String text) {
    if (files.putIfAbsent(AssetPath.clean(path), text.getBytes(UTF_8)) != null) {
      throw new IllegalArgumentException("two items both make " + path);
    }
  }

  /** Returns every file's bytes by its path. */
  public SortedMap<String, byte[]> all() {
    return Collections.unmodifiableSortedMap(files);
  }

  /** Writes the files under a folder, each whole, and leaves alone those that are the same. */
  public void writeTo(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path target = folder.resolve(file.getKey());
      if (!Files.isRegularFile(target)
          || !Arrays.equals(Files.readAllBytes(target), file.getValue())) {
        WholeFile.write(target, file.getValue());
      }
    }
  }

  static String lastPart(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
