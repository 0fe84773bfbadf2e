package dev.glyphweft.cli.art;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.font.Font;
import dev.glyphweft.math.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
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

  CellFont font(LooseArt art) {
    return CellFont.of(cell, fonts.stream().map(file -> art.load(file, Font.class)).toList());
  }

  static final class CellSize implements CommandLine.ITypeConverter<Size> {
    private static final Pattern FORM = Pattern.compile("([1-9][0-9]?)[xX]([1-9][0-9]?)");

    @Override
    public Size convert(String text) {
      Matcher sides = FORM.matcher(text);
      if (sides.matches()) {
        Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        if (Math.max(size.width(), size.height()) <= CellFont.MAX_SIDE) {
          return size;
        }
      }
      throw new CommandLine.TypeConversionException(
          "give a size like 3x4, with sides of 1 to " + CellFont.MAX_SIDE);
    }
  }
}
