package dev.glyphweft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.picture.Picture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** An Xvfb of 1920 x 1080 pixels, whose screen can be read back. */
final class XServer implements AutoCloseable {
  private final Path folder = Files.createTempDirectory("glyphweft-xvfb-");
  private final Process process;

  /** Starts a server, and makes it the display that libraries connect to next. */
  XServer() throws IOException {
    try {
      process =
          new ProcessBuilder(
                  "Xvfb",
                  "-displayfd",
                  "1",
                  "-nolisten",
                  "tcp",
                  "-noreset",
                  "-nocursor",
                  "-screen",
                  "0",
                  "1920x1080x24",
                  "-fbdir",
                  folder.toString())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
    } catch (IOException _) {
      throw new BadFileException("Xvfb", "is needed for this benchmark. Install Debian's xvfb.");
    }
    NativeLibrary.setVariable(
        "DISPLAY", ":" + requireNonNull(process.inputReader().readLine(), "Xvfb did not start."));
  }

  /** Returns what is on the screen. The file is a header, and then the rows. */
  Picture screen() throws IOException {
    Picture picture = new Picture(1920, 1080);
    byte[] file = Files.readAllBytes(folder.resolve("Xvfb_screen0"));
    int bytes = picture.pixels().length * Integer.BYTES;
    IntBuffer rows =
        ByteBuffer.wrap(file, file.length - bytes, bytes)
            .order(ByteOrder.nativeOrder())
            .asIntBuffer();
    Arrays.setAll(picture.pixels(), i -> rows.get(i) | 0xFF000000);
    return picture;
  }

  @Override
  public void close() throws IOException {
    process.destroy();
    process.onExit().join();
    Files.delete(folder);
  }
}
