package dev.glyphweft.tooling;

import dev.glyphweft.format.BadFileException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/**
 * Loads a game and its libraries. They come before the tools' own, so that a game gets the versions
 * that it asked for; only the engine and its native bindings are shared.
 */
final class GameClassLoader extends URLClassLoader {
  private static final List<String> SHARED =
      List.of("java.", "javax.", "jdk.", "org.w3c.", "org.xml.", "dev.glyphweft.", "org.lwjgl.");

  GameClassLoader(List<Path> classPath) {
    super(
        "game",
        classPath.stream().map(GameClassLoader::url).toArray(URL[]::new),
        GameClassLoader.class.getClassLoader());
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      boolean own =
          findLoadedClass(name) == null
              && SHARED.stream().noneMatch(name::startsWith)
              && findResource(name.replace('.', '/') + ".class") != null;
      return own ? findClass(name) : super.loadClass(name, resolve);
    }
  }

  private static URL url(Path path) {
    try {
      return path.toAbsolutePath().normalize().toUri().toURL();
    } catch (MalformedURLException e) {
      throw BadFileException.of(path.toString(), e);
    }
  }
}
