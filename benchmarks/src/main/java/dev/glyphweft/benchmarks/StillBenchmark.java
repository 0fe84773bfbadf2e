package dev.glyphweft.benchmarks;

import dev.glyphweft.host.GameRun;
import dev.glyphweft.host.GlyphHost;
import java.io.IOException;

/** A whole frame of a game whose screen does not change, from input to a real window. */
final class StillBenchmark implements Benchmark {
  private static final class Still extends GlyphHost {
    @Override
    protected void load() {
      BusyScreen.fill(world().cells());
    }
  }

  @Override
  public Result run(Trial trial) throws IOException {
    NativeLibrary.setVariable("SDL_VIDEODRIVER", "x11");
    try (XServer server = new XServer();
        GameRun<Still> run =
            GameRun.start(
                Still::new,
                "--lockstep",
                "--disable-console-log",
                "--user-dir",
                System.getProperty("glyphweft.home") + "/benchmarks/target/player")) {
      Result result = trial.besideCopy(Trial.Work.of(run::frame));
      new BusyScreen().check(server.screen());
      return result;
    }
  }
}
