package dev.glyphweft.host;

import dev.glyphweft.format.BadFileException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Starts the game again in a new JVM when this one was started, as by {@code java -jar} or an IDE,
 * in a way that cannot be mended from inside.
 */
final class Relaunch {
  private static final String DONE = "GLYPHWEFT_RELAUNCHED";

  private Relaunch() {}

  /** Returns the other JVM's exit code, or nothing if this one will do. */
  static OptionalInt ifNeeded() {
    if (System.getenv(DONE) != null) {
      return OptionalInt.empty();
    }
    String system = System.getProperty("os.name");
    try {
      if (system.startsWith("Mac")
          && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid())
              == null) {
        return OptionalInt.of(waitFor(onFirstThread()));
      }
      if (system.equals("Linux")
          && "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"))) {
        return OptionalInt.of(inUtf8());
      }
      return OptionalInt.empty();
    } catch (IOException e) {
      throw BadFileException.of("java", e);
    }
  }

  // macOS gives windows only to a process's first thread, which the JVM keeps unless told.
  private static ProcessBuilder onFirstThread() {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XstartOnFirstThread"));
    for (String argument : ProcessHandle.current().info().arguments().orElseThrow()) {
      if (argument.startsWith("-agentlib:jdwp")) {
        System.err.println("To debug the game, add -XstartOnFirstThread to its JVM options.");
      } else {
        command.add(argument);
      }
    }
    return new ProcessBuilder(command);
  }

  // In the C locale Java can neither name a file with an accent nor read such an argument, so the
  // command line is handed on as its bytes.
  private static int inUtf8() throws IOException {
    String bytes = Files.readString(Path.of("/proc/self/cmdline"), StandardCharsets.ISO_8859_1);
    String arguments =
        Stream.of(bytes.substring(0, bytes.length() - 1).split("\0", -1))
            .skip(1)
            .map(argument -> " '" + argument.replace("'", "'\\''") + "'")
            .collect(Collectors.joining());
    Path script = Files.createTempFile("glyphweft-", ".sh");
    try {
      // It removes itself, as this process may be stopped before it gets to.
      Files.writeString(
          script,
          "rm -f \"$0\"\nexec \"$(readlink /proc/$PPID/exe)\"" + arguments + "\n",
          StandardCharsets.ISO_8859_1);
      ProcessBuilder shell = new ProcessBuilder("/bin/sh", script.toString());
      shell.environment().put("LC_ALL", "C.UTF-8");
      return waitFor(shell);
    } finally {
      Files.deleteIfExists(script);
    }
  }

  private static int waitFor(ProcessBuilder builder) throws IOException {
    builder.environment().put(DONE, "1");
    Process game = builder.inheritIO().start();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              game.destroy();
              game.onExit().join();
            }));
    return game.onExit().join().exitValue();
  }
}
