package dev.glyphweft.tooling;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.format.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A project that new games are copied from.
 *
 * @param name its folder's name, which is also its Java package
 * @param folder where it is
 */
public record Starter(String name, Path folder) {
  /** Returns the starters in the engine's checkout, by name. */
  public static List<Starter> all() {
    Path templates =
        Path.of(
            requireNonNull(System.getProperty("glyphweft.home"), "glyphweft.home is not set"),
            "templates");
    return Stream.ofNullable(templates.toFile().list())
        .flatMap(Stream::of)
        .sorted()
        .map(name -> new Starter(name, templates.resolve(name)))
        .filter(starter -> Files.exists(starter.folder.resolve(Pom.FILE_NAME)))
        .toList();
  }

  /** Finds a starter by its name in any letter case. */
  public static Optional<Starter> named(String name) {
    return all().stream().filter(starter -> starter.name.equalsIgnoreCase(name)).findFirst();
  }

  /** Returns what to say after a name that is no starter's. */
  public static String hint(String typed) {
    List<String> names = all().stream().map(Starter::name).toList();
    return Spelling.suggest(typed, names) + " The starters are " + String.join(", ", names) + ".";
  }

  /** Returns a line on what it is. */
  public String description() {
    return Pom.in(folder).orElseThrow().text("description");
  }
}
