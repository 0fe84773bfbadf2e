package dev.glyphweft.benchmarks;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.WholeFile;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.picture.PictureFiles;
import dev.glyphweft.raster.CellView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pictures to the best glyph and colours in each cell, beside libchafa. */
final class FitBenchmark {
  private static final CellFont FONT = CellFont.builtIn(CellFont.ART_CELL);

  /** Squared error, summed over some channels of some pixels. */
  private record Misfit(double sum, long channels) {
    static Misfit of(Picture wanted, CellBuffer cells) {
      int[] seen = CellView.snapshot(cells, FONT).pixels();
      return new Misfit(
          IntStream.range(0, seen.length)
              .mapToDouble(i -> GlyphFitter.error(wanted.pixels()[i], seen[i]))
              .sum(),
          3L * seen.length);
    }

    Misfit plus(Misfit other) {
      return new Misfit(sum + other.sum, channels + other.channels);
    }

    double psnr() {
      return 10 * Math.log10(255.0 * 255 * channels / sum);
    }
  }

  private FitBenchmark() {}

  /** Times the largest photograph, scaled to 1080p. */
  static Benchmark.Result photograph(Trial trial) throws IOException {
    Picture photo =
        Collections.max(
                picturesIn(trial.data().resolve("images/photos")),
                Comparator.comparingInt(picture -> picture.pixels().length))
            .resized(BusyScreen.WINDOW.width(), BusyScreen.WINDOW.height(), true);
    GlyphFitter fitter = GlyphFitter.of(FONT);
    CellBuffer cells = fitter.fit(photo);
    try (Chafa chafa = new Chafa(FONT, photo)) {
      double[] millis =
          trial.medians(Trial.Work.of(() -> fitter.fit(photo, cells)), Trial.Work.of(chafa::fit));
      return new Benchmark.Result(
          millis[0],
          "libchafa",
          millis[1],
          List.of(
              Trial.note("times-faster", millis[1] / millis[0]),
              Trial.note("psnr", Misfit.of(photo, cells).psnr()),
              Trial.note("chafa-psnr", Misfit.of(photo, chafa.cells()).psnr())));
    }
  }

  /** Times all the pictures at their own sizes, and gives the PSNR of each folder of them. */
  static Benchmark.Result pictures(Trial trial) throws IOException {
    GlyphFitter fitter = GlyphFitter.of(FONT);
    List<Picture> all = new ArrayList<>();
    List<Chafa> canvases = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    int worse = 0;
    for (String folder : List.of("photos", "scenes", "sprites", "ui", "pngsuite")) {
      Misfit ours = new Misfit(0, 0);
      Misfit theirs = ours;
      for (Picture picture : picturesIn(trial.data().resolve("images").resolve(folder))) {
        Chafa chafa = new Chafa(FONT, picture);
        chafa.fit();
        Misfit own = Misfit.of(picture, fitter.fit(picture));
        Misfit peer = Misfit.of(picture, chafa.cells());
        worse += own.sum() > peer.sum() ? 1 : 0;
        ours = ours.plus(own);
        theirs = theirs.plus(peer);
        all.add(picture);
        canvases.add(chafa);
      }
      notes.add(Trial.note(folder + "-psnr", ours.psnr()));
      notes.add(Trial.note(folder + "-chafa-psnr", theirs.psnr()));
    }
    notes.add("worse=" + worse + "/" + all.size());
    double[] millis =
        trial.medians(
            Trial.Work.of(() -> all.forEach(fitter::fit)),
            Trial.Work.of(() -> canvases.forEach(Chafa::fit)));
    canvases.forEach(Chafa::close);
    return new Benchmark.Result(millis[0], "libchafa", millis[1], notes);
  }

  /** Reads a folder's pictures, laid on black and cut to whole cells. */
  private static List<Picture> picturesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new BadFileException(folder.toString(), "does not exist. Give --data.");
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().map(FitBenchmark::read).filter(cut -> cut.pixels().length > 0).toList();
    }
  }

  private static Picture read(Path file) {
    String name = file.toString();
    Picture whole = PictureFiles.decode(name, WholeFile.read(file, name)).first();
    Size cell = FONT.cell();
    Picture cut =
        new Picture(
            whole.width() - whole.width() % cell.width(),
            whole.height() - whole.height() % cell.height());
    cut.fill(Rgb.BLACK);
    cut.draw(whole, 0, 0);
    return cut;
  }
}
