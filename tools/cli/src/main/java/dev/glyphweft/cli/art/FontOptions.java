package dev.glyphweft.cli.art;

import dev.glyphweft.cli.CellSize;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.font.Font;
import dev.glyphweft.math.Size;
import dev.glyphweft.tooling.LooseFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the font that pictures are fitted to. */
final class FontOptions {
  @Option(
      names = "--cell",
      paramLabel = "WxH",
      converter = CellSize.class,
      description = "The size of a cell in pixels (default: the project's, or else 3x4).")
  @Nullable Size cell;

  @Option(names = "--font", paramLabel = "FILE", description = "A font, in place of the project's.")
  List<Path> fonts = new ArrayList<>();

  /** What the options leave unsaid comes from the first of these places that is in a project. */
  CellFont font(Path... places) {
    CellFont usual =
        Stream.of(places)
            .flatMap(place -> LooseFiles.projectFont(place).stream())
            .findFirst()
            .orElseGet(() -> CellFont.builtIn(CellFont.ART_CELL));
    Size size = cell == null ? usual.cell() : cell;
    if (fonts.isEmpty() && size.equals(usual.cell())) {
      return usual;
    }
    try (LooseFiles files = new LooseFiles()) {
      return CellFont.of(size, fonts.stream().map(file -> files.load(file, Font.class)).toList());
    }
  }
}
