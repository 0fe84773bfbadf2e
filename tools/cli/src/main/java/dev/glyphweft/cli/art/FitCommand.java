package dev.glyphweft.cli.art;

import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.sprite.PictureUse;
import dev.glyphweft.tooling.LooseFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gw art fit}. */
@Command(name = "fit", description = "Fits a picture to glyphs, as a game does when it loads one.")
final class FitCommand extends ArtSubcommand {
  @Parameters(paramLabel = "PICTURE", description = "PNG, JPEG, TIFF, GIF, BMP, SVG or Aseprite.")
  Path picture = Path.of("");

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "OUT.gwart",
      description = "The art to write. Its .gwcolors file goes beside it.")
  Path out = Path.of("");

  @Option(names = "--scale", paramLabel = "N", description = "Scales the picture first.")
  @Nullable Double scale;

  @Option(names = "--columns", paramLabel = "N", description = "Scales it to so many cells across.")
  @Nullable Integer columns;

  @Option(names = "--frame", paramLabel = "N", description = "The frame to fit (default: 0).")
  int frame;

  @Option(names = "--blocks", description = "Uses block elements too, in cells larger than 3x4.")
  boolean blocks;

  @Mixin FontOptions fontOptions = new FontOptions();

  @Override
  public Integer call() {
    if (!AssetPath.extension(out.toString()).equals("gwart")) {
      throw misuse("The art to write must end in .gwart: not " + out);
    }
    if (scale != null && columns != null) {
      throw misuse("Give --scale or --columns, not both.");
    }
    if (scale != null && !(scale >= 0.01 && scale <= 64)) {
      throw misuse("--scale is 0.01 to 64.");
    }
    if (columns != null && (columns < 1 || columns > GlyphArt.MAX_SIDE)) {
      throw misuse("--columns is 1 to " + GlyphArt.MAX_SIDE + ".");
    }
    try (LooseFiles files = new LooseFiles()) {
      files.storeOf(picture).setFont(fontOptions.font(out, picture));
      GlyphArt art =
          files.read(
              picture, file -> new PictureUse.Art().read(file, frame, scaleFor(file), blocks));
      ArtFormat.save(art, out);
      print(out + ": " + art.width() + " x " + art.height() + " cells");
    } catch (IOException e) {
      throw BadFileException.of(out.toString(), e);
    }
    return 0;
  }

  private double scaleFor(AssetFile file) {
    return columns == null
        ? Objects.requireNonNullElse(scale, 1.0)
        : (double) columns
            * file.store().font().cell().width()
            / file.read(Flipbook.class).first().width();
  }
}
