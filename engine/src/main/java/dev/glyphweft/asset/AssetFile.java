package dev.glyphweft.asset;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.TextFile;
import java.util.HashSet;
import java.util.Set;

/** A file as an {@link AssetFormat} sees it. Each file touched becomes part of the asset. */
public final class AssetFile {
  private static final int MAX_NESTING = 32;

  private final AssetStore store;
  private final String path;
  private final Set<String> touched;
  private final int nesting;

  AssetFile(AssetStore store, String path, Set<String> touched, int nesting) {
    this.store = store;
    this.path = path;
    this.touched = touched;
    this.nesting = nesting;
    touched.add(AssetPath.fold(path));
  }

  /** Opens a file for a tool to read in a way of its own. Nothing is cached or reloaded. */
  public static AssetFile open(AssetStore store, String path) {
    return new AssetFile(store, AssetPath.clean(path), new HashSet<>(), 0);
  }

  /** Returns the file's path inside the assets, which is its name in messages. */
  public String path() {
    return path;
  }

  /** Returns whether the file is there. */
  public boolean exists() {
    return store.exists(path);
  }

  /** Returns the file's bytes. */
  public byte[] bytes() {
    return store.readBytes(path);
  }

  /** Returns the file's text. */
  public TextFile text() {
    return store.readText(path);
  }

  /** Returns the file that this one names by a relative path. */
  public AssetFile sibling(String relative) {
    return at(AssetPath.resolve(path, relative));
  }

  /** Returns the file at a path that starts from the top of the assets. */
  public AssetFile at(String fromTop) {
    return new AssetFile(store, AssetPath.clean(fromTop), touched, nesting);
  }

  /** Returns the file of the same name with another extension, which is given without its dot. */
  public AssetFile withExtension(String extension) {
    return at(AssetPath.withExtension(path, extension));
  }

  /** Reads this file afresh, through the format that gives {@code type}. */
  public <T> T read(Class<T> type) {
    if (nesting >= MAX_NESTING) {
      throw new BadFileException(
          path, "includes itself, or nests past the limit of " + MAX_NESTING + " files");
    }
    T asset =
        store.formats().reading(path, type).read(new AssetFile(store, path, touched, nesting + 1));
    ImportFiles.checkUnread(this);
    return asset;
  }

  boolean hasTouched(String other) {
    return touched.contains(AssetPath.fold(other));
  }

  /** Returns the store that the file is in. */
  public AssetStore store() {
    return store;
  }
}
