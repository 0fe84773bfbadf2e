package dev.glyphweft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.testing.Needs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An Xvfb of the test's own, to send real input to and read real pixels from. */
final class VirtualDisplay implements AutoCloseable {
  final Map<String, String> environment = new HashMap<>();
  private final Path folder;
  private final Size size;
  private final Deque<Program> programs = new ArrayDeque<>();

  VirtualDisplay(Path folder, Size size) throws IOException {
    Needs.programs("Xvfb", "xdotool");
    this.folder = folder;
    this.size = size;
    Program server =
        start(
            List.of(
                "Xvfb",
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
                size + "x24",
                "-fbdir",
                folder.toString()));
    environment.put("DISPLAY", ":" + server.readLine());
  }

  /** Starts a window manager, which full screen, focus and minimising need. */
  void manageWindows() throws IOException {
    Needs.programs("openbox");
    environment.put("XDG_CACHE_HOME", folder.toString());
    Program manager = start(List.of("openbox", "--sm-disable", "--startup", "echo managing"));
    while (!manager.readLine().equals("managing")) {
      // It may first remark on its menus.
    }
  }

  Program start(List<String> command) throws IOException {
    programs.push(new Program(folder, environment, command));
    return programs.getFirst();
  }

  /** Runs a command of words to its end, and returns what it printed. */
  String run(String command) throws IOException {
    Program.Outcome outcome =
        new Program(folder, environment, List.of(command.split(" "))).finish();
    assertThat(outcome.exitCode()).as(command + ": " + outcome.err()).isZero();
    return outcome.out();
  }

  /** Returns the pixels of a part of the screen. */
  int[] pixels(Rect area) throws IOException {
    Picture screen = new Picture(size.width(), size.height());
    byte[] file = Files.readAllBytes(folder.resolve("Xvfb_screen0"));
    int bytes = screen.pixels().length * Integer.BYTES;
    IntBuffer rows =
        ByteBuffer.wrap(file, file.length - bytes, bytes)
            .order(ByteOrder.nativeOrder())
            .asIntBuffer();
    Arrays.setAll(screen.pixels(), i -> rows.get(i) | 0xFF000000);
    return screen.crop(area).pixels();
  }

  @Override
  public void close() {
    programs.forEach(Program::close);
  }
}
