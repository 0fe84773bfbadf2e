package dev.glyphweft.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.glyphweft.testing.Needs;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A real process, with no display unless it is given one. */
final class Program implements AutoCloseable {
  /** All that a finished one said. */
  record Outcome(int exitCode, String out, String err) {}

  private final Process process;
  private final CompletableFuture<String> err;
  private final BufferedReader out;

  Program(Path folder, Map<String, String> environment, List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"));
    builder.environment().put("XDG_DATA_HOME", folder.resolve("data").toString());
    builder.environment().putAll(environment);
    process = builder.start();
    out = process.inputReader(UTF_8);
    err =
        CompletableFuture.supplyAsync(
            () -> process.errorReader(UTF_8).lines().collect(Collectors.joining("\n")),
            Thread::startVirtualThread);
    // One that hangs is ended, so that its test fails instead of waiting for ever.
    CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(process::destroyForcibly);
  }

  /** Returns the command that runs {@code gw} as its launcher does. */
  static List<String> gwCommand(Path folder, String... arguments) {
    return Stream.concat(
            Stream.of(
                java(),
                "@" + Needs.home().resolve("tools/jvm.options"),
                "-Dglyphweft.home=" + Needs.home(),
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Gw.class.getName()),
            Stream.of(arguments))
        .toList();
  }

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  static Outcome gw(Path folder, String... arguments) throws IOException {
    return new Program(folder, Map.of(), gwCommand(folder, arguments)).finish();
  }

  /** Returns the next line of standard output. */
  String readLine() throws IOException {
    String line = out.readLine();
    if (line == null) {
      throw new AssertionError("The program ended: " + err.join());
    }
    return line;
  }

  Outcome finish() {
    String said = out.lines().collect(Collectors.joining("\n"));
    return new Outcome(process.onExit().join().exitValue(), said, err.join());
  }

  @Override
  public void close() {
    process.toHandle().destroy();
    process.onExit().join();
  }
}
