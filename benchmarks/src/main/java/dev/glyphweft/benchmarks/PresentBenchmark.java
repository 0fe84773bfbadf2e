package dev.glyphweft.benchmarks;

import dev.glyphweft.desktop.Desktop;
import dev.glyphweft.platform.Platform;
import dev.glyphweft.platform.WindowRequest;
import dev.glyphweft.settings.Renderer;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A screen of changed cells shown in a window, beside libtcod's fastest renderer. Each side has an
 * X server of its own, so that neither window hides the other, and both screens are read back.
 */
final class PresentBenchmark implements Benchmark {
  @Override
  public Result run(Trial trial) throws IOException {
    NativeLibrary.setVariable("SDL_VIDEODRIVER", "x11");
    BusyScreen ours = new BusyScreen();
    BusyScreen theirs = new BusyScreen();
    try (XServer ourServer = new XServer();
        Platform window = new Desktop().connect();
        XServer theirServer = open(window)) {
      Libtcod.Way way = fastest(theirs);
      try (Libtcod peer = new Libtcod(way, theirs.cells)) {
        double[] millis =
            trial.medians(
                new Trial.Work(
                    ours::change,
                    () -> {
                      window.poll(_ -> {});
                      window.present(ours.screen);
                    }),
                new Trial.Work(
                    () -> {
                      theirs.change();
                      peer.update();
                    },
                    peer::present));
        ours.check(ourServer.screen());
        // Its shader filters the tiles a little.
        theirs.check(theirServer.screen(), 16);
        return new Result(
            millis[0],
            "libtcod",
            millis[1],
            List.of(Trial.note("times-faster", millis[1] / millis[0]), "renderer=" + way));
      }
    }
  }

  /** Opens our window on the current server, and only then starts the next. */
  private static XServer open(Platform window) throws IOException {
    window.configure(
        new WindowRequest("present", BusyScreen.WINDOW, true, false, false, false, Renderer.AUTO));
    return new XServer();
  }

  private static Libtcod.Way fastest(BusyScreen screen) {
    Map<Libtcod.Way, Long> nanos = new EnumMap<>(Libtcod.Way.class);
    for (Libtcod.Way way : Libtcod.Way.values()) {
      try (Libtcod peer = new Libtcod(way, screen.cells)) {
        for (int frame = 0; frame < 3; frame++) {
          screen.change();
          peer.update();
          long start = System.nanoTime();
          peer.present();
          nanos.merge(way, System.nanoTime() - start, Math::min);
        }
      }
    }
    return Collections.min(nanos.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
