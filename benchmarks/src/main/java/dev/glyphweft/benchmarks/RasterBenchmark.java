package dev.glyphweft.benchmarks;

import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.Compositor;
import dev.glyphweft.raster.Kernel;
import dev.glyphweft.raster.PixelRows;

/** A screen of changed cells to pixels, on one thread, with the finding of changed rows. */
record RasterBenchmark(Kernel kernel) implements Benchmark {
  @Override
  public Result run(Trial trial) {
    BusyScreen busy = new BusyScreen();
    Picture picture = new Picture(BusyScreen.WINDOW.width(), BusyScreen.WINDOW.height());
    PixelRows rows = PixelRows.into(picture);
    Compositor compositor = new Compositor(kernel);
    Result result =
        trial.besideCopy(new Trial.Work(busy::change, () -> compositor.compose(busy.screen, rows)));
    busy.check(picture);
    return result;
  }
}
