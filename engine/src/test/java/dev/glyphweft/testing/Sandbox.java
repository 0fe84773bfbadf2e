package dev.glyphweft.testing;

import dev.glyphweft.host.GameRun;
import dev.glyphweft.host.GlyphHost;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A game whose frames do whatever a test says, in a folder that the test fills. */
public final class Sandbox extends GlyphHost {
  public Consumer<Sandbox> onUpdate = _ -> {};
  public Consumer<Sandbox> onDraw = _ -> {};
  public int resizes;

  /** Starts one headless, with its player's folder inside its own. */
  public static GameRun<Sandbox> start(Path folder, String... options) {
    Stream<String> fixed =
        Stream.of(
            "--headless",
            "--disable-console-log",
            "--game-dir=" + folder,
            "--user-dir=" + folder.resolve("player"));
    return GameRun.start(
        Sandbox::new, Stream.concat(fixed, Stream.of(options)).toArray(String[]::new));
  }

  @Override
  protected void update(double dt) {
    onUpdate.accept(this);
  }

  @Override
  protected void draw() {
    onDraw.accept(this);
  }

  @Override
  protected void resized() {
    resizes++;
  }
}
