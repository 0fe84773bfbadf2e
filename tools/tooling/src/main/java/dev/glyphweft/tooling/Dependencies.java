package dev.glyphweft.tooling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Fingerprint;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.format.WholeFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The libraries that a project's {@code pom.xml} names. Maven is asked only when that changes. */
final class Dependencies {
  private static final String GOAL =
      "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath";

  private Dependencies() {}

  static List<Path> of(GameProject project, Pom pom) {
    if (!pom.hasOwnDependencies()) {
      return List.of();
    }
    Path pomFile = project.folder().resolve(Pom.FILE_NAME);
    Path listing =
        new Fingerprint()
            .add(WholeFile.read(pomFile, pomFile.toString()))
            .onlyFile(project.buildFolder(), "libraries", ".txt");
    if (!Files.exists(listing) || !read(listing).stream().allMatch(Files::exists)) {
      resolve(pomFile, listing);
    }
    return read(listing);
  }

  private static List<Path> read(Path listing) {
    return Stream.of(TextFile.read(listing).text().strip().split(File.pathSeparator))
        .filter(jar -> !jar.isEmpty())
        .map(Path::of)
        .toList();
  }

  private static void resolve(Path pomFile, Path listing) {
    System.err.println("Asking Maven for the game's libraries...");
    try {
      // Short relative names, since on Windows the command goes through a shell.
      Path draft =
          Files.createTempFile(requireNonNull(listing.getParent()), "libraries", ".draft")
              .toAbsolutePath();
      Path folder = requireNonNull(pomFile.toAbsolutePath().normalize().getParent());
      ProcessBuilder command =
          new ProcessBuilder(
              File.separatorChar == '\\' ? "mvn.cmd" : "mvn",
              "--batch-mode",
              "--quiet",
              GOAL,
              // The installed engine may be another checkout's; the game runs on this one.
              "-DexcludeArtifactIds=" + String.join(",", Pom.ALWAYS_THERE),
              "-DoutputEncoding=UTF-8",
              "-Dmdep.outputFile=" + (draft.startsWith(folder) ? folder.relativize(draft) : draft));
      command.environment().put("JAVA_HOME", System.getProperty("java.home"));
      Process maven = command.directory(folder.toFile()).redirectErrorStream(true).start();
      String said = new String(maven.getInputStream().readAllBytes(), UTF_8);
      if (maven.onExit().join().exitValue() != 0) {
        Files.delete(draft);
        throw new BadFileException(
            pomFile.toString(), "Maven could not get its dependencies.\n" + errorsIn(said));
      }
      Files.move(draft, listing, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new BadFileException(
          pomFile.toString(), "names libraries, but Maven could not be run: " + e.getMessage());
    }
  }

  private static String errorsIn(String output) {
    return output
        .replaceAll("\u001b\\[\\d*m", "")
        .lines()
        .filter(line -> !line.startsWith("WARNING: "))
        .takeWhile(line -> !line.contains("To see the full stack trace"))
        .collect(Collectors.joining("\n"));
  }
}
