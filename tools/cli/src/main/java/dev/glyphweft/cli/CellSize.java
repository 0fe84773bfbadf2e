package dev.glyphweft.cli;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** Reads a cell size such as {@code 3x4} from the command line. */
public final class CellSize implements CommandLine.ITypeConverter<Size> {
  private static final Pattern FORM = Pattern.compile("([1-9][0-9]?)[xX]([1-9][0-9]?)");

  /** Makes the converter, as picocli does. */
  public CellSize() {}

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
