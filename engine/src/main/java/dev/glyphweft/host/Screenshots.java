package dev.glyphweft.host;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.FileNames;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.log.Log;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.Screen;
import dev.glyphweft.settings.GameSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;

/** Saves frames in the player's folder. Encoding is slow, so it is done on another thread. */
final class Screenshots implements AutoCloseable {
  /** Past this many pictures waiting to be written, the game waits instead of memory filling. */
  private static final int MOST_WAITING = 4;

  private final Screen screen;
  private final GameSettings settings;
  private final List<String> requested = new ArrayList<>();
  private final Semaphore room = new Semaphore(MOST_WAITING);
  private final ExecutorService writer = Executors.newSingleThreadExecutor();
  private boolean any;

  Screenshots(Screen screen, GameSettings settings) {
    this.screen = screen;
    this.settings = settings;
  }

  Path folder() {
    return settings.userFolder().resolve("screenshots");
  }

  boolean tookAny() {
    return any;
  }

  void request(String name) {
    if (!FileNames.isPlain(name)) {
      throw new IllegalArgumentException(Spelling.quote(name) + " " + FileNames.RULE + ".");
    }
    requested.add(name);
  }

  /** Asks for one named after the game and the moment. */
  void requestDated(long frame) {
    requested.add(RunLog.dated(settings.gameId()) + "-" + frame);
  }

  void saveRequested() {
    while (!requested.isEmpty()) {
      Path file = file(requested.removeFirst());
      Picture picture = screen.capture();
      room.acquireUninterruptibly();
      writer.execute(() -> {
        try {
          save(picture, file);
        } catch (BadFileException e) {
          Log.error("screenshot", "Could not save " + e.getMessage());
        } finally {
          room.release();
        }
      });
    }
  }

  /** Saves the frame before returning, and throws if it cannot. */
  void saveNow(String name) {
    save(screen.capture(), file(name));
  }

  static void save(Picture picture, Path file) {
    try {
      picture.savePng(file);
    } catch (IOException e) {
      throw BadFileException.of(file.toString(), e);
    }
    Log.info("screenshot", "Saved " + file + ".");
  }

  @Override
  public void close() {
    writer.close();
  }

  private Path file(String name) {
    any = true;
    return folder().resolve(name + ".png");
  }
}
