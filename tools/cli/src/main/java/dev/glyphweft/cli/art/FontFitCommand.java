package dev.glyphweft.cli.art;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.artkit.KitBuilder;
import dev.glyphweft.artkit.KitFiles;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cli.fontfit.FontFit;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.font.Font;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.tooling.LooseFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gw art font-fit}. */
@Command(name = "font-fit", description = "Measures how well the 3x4 font fits real art.")
final class FontFitCommand extends ArtSubcommand {
  @Parameters(
      paramLabel = "PICTURE",
      description = "Pictures, or folders of them. By default, the kit's adventure art.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--suggest", description = "Also finds the best edge pieces for these pictures.")
  boolean suggest;

  @Option(names = "--font", paramLabel = "FILE", description = "A font, in place of the engine's.")
  List<Path> fonts = new ArrayList<>();

  @Override
  public Integer call() {
    FontFit fit;
    try (LooseFiles files = new LooseFiles()) {
      List<Font> own = fonts.stream().map(file -> files.load(file, Font.class)).toList();
      fit =
          new FontFit(
              CellFont.of(CellFont.ART_CELL, own), paths.isEmpty() ? kitArt() : named(files));
    }
    if (fit.blocks() == 0) {
      throw new BadFileException(paths.getFirst().toString(), "is flat, which any font fits");
    }
    print(fit.blocks() + " blocks that are not flat");
    printPsnr("without edge pieces", fit.psnr(List.of()));
    printPsnr("with the font's own", fit.psnr(fit.pieces()));
    if (suggest) {
      List<Integer> pieces = fit.suggest();
      printPsnr("with these", fit.psnr(pieces));
      print(FontFit.draw(pieces).stripTrailing());
    }
    return 0;
  }

  private void printPsnr(String what, double decibels) {
    print(String.format(Locale.ROOT, "%.2f dB %s", decibels, what));
  }

  /** At a cell size of 1x1 nothing is lost, so the cells' backgrounds are the kit's own pixels. */
  private List<Picture> kitArt() {
    KitFiles built =
        new KitBuilder()
            .withCell(new Size(1, 1))
            .buildShowingProgress(select(List.of("adventure")));
    Function<String, TextFile> text =
        path -> TextFile.decode(path, requireNonNull(built.all().get(path)));
    List<Picture> pictures = new ArrayList<>();
    for (String path : built.all().keySet()) {
      if (AssetPath.extension(path).equals("gwart")) {
        TextFile colours = text.apply(AssetPath.withExtension(path, "gwcolors"));
        CellBuffer cells = ArtFormat.parse(text.apply(path), colours, built.font()).cells();
        Picture picture = new Picture(cells.width(), cells.height());
        System.arraycopy(cells.backgrounds(), 0, picture.pixels(), 0, picture.pixels().length);
        pictures.add(picture);
      }
    }
    return pictures;
  }

  private List<Picture> named(LooseFiles files) {
    return paths.stream()
        .flatMap(path -> Files.isDirectory(path) ? picturesIn(path).stream() : Stream.of(path))
        .map(file -> files.load(file, Flipbook.class).first())
        .toList();
  }

  private static List<Path> picturesIn(Path folder) {
    try (AssetStore store = new AssetStore(List.of(folder))) {
      List<Path> found =
          store.filesIn("").stream()
              .filter(path -> store.formats().reads(path, Flipbook.class))
              .filter(path -> !AssetPath.extension(path).equals("json"))
              .map(folder::resolve)
              .toList();
      if (found.isEmpty()) {
        throw new BadFileException(folder.toString(), "has no pictures in it");
      }
      return found;
    }
  }
}
