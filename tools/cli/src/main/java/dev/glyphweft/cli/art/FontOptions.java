package dev.glyphweft.cli.art;

import dev.glyphweft.cli.CellSize;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.font.Font;
import dev.glyphweft.math.Size;
import dev.glyphweft.tooling.LooseFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that choose the font that pictures are fitted to. */
final class FontOptions {
  @Option(
      names = "--cell",
      paramLabel = "WxH",
      converter = CellSize.class,
      description = "The size of a cell in pixels (default: 3x4).")
  Size cell = CellFont.ART_CELL;

  @Option(names = "--font", paramLabel = "FILE", description = "A font, in place of the engine's.")
  List<Path> fonts = new ArrayList<>();

  CellFont font(LooseFiles art) {
    return CellFont.of(cell, fonts.stream().map(file -> art.load(file, Font.class)).toList());
  }
}
