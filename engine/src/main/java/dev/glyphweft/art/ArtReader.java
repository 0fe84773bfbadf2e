package dev.glyphweft.art;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Problems;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the two files of one piece of art. */
final class ArtReader {
  private static final Pattern WORD = Pattern.compile("\\S+");

  private final TextFile glyphFile;
  private final CellFont projectFont;
  private final List<String> rows;
  private final Map<Character, Rgb> palette = new LinkedHashMap<>();

  ArtReader(TextFile glyphFile, CellFont projectFont) {
    this.glyphFile = glyphFile;
    this.projectFont = projectFont;
    // Editors add and strip trailing spaces and blank lines at will, so neither means anything.
    String text = Normalizer.normalize(glyphFile.text().stripTrailing(), Normalizer.Form.NFC);
    rows = text.lines().limit(GlyphArt.MAX_SIDE + 1).map(String::stripTrailing).toList();
  }

  GlyphArt read(TextFile colourFile) {
    int width = rows.stream().mapToInt(String::length).max().orElse(0);
    if (Math.max(width, rows.size()) > GlyphArt.MAX_SIDE) {
      throw new BadFileException(
          glyphFile.name(), "is past the limit of " + GlyphArt.MAX_SIDE + " cells a side");
    }
    Problems glyphProblems = new Problems(glyphFile.name());
    GlyphArt art =
        JsonValue.read(
            colourFile, fields -> readFields(fields, new Size(width, rows.size()), glyphProblems));
    glyphProblems.throwIfAny();
    return art;
  }

  private GlyphArt readFields(JsonFields fields, Size drawn, Problems glyphProblems) {
    fields.schemaVersion(ArtFormat.SCHEMA_VERSION);
    Size size = fields.get("size").size(1, GlyphArt.MAX_SIDE, drawn);
    Size cell = fields.get("cell").size(1, CellFont.MAX_SIDE, projectFont.cell());
    if (size.width() == 0) {
      glyphProblems.add(
          1, 0, "there are no glyphs. Draw some, or give a \"size\" in the .gwcolors file.");
    }
    CellBuffer cells = new CellBuffer(size.width(), size.height());
    readGlyphs(cells, cell, glyphProblems);
    readPalette(fields.get("palette"));
    readColours(fields.get("foreground"), Rgb.WHITE, size, cells.foregrounds());
    readColours(fields.get("background"), Rgb.TRANSPARENT, size, cells.backgrounds());
    readGlow(fields.get("glowMap"), size, cells.flags());
    Map<String, Point> sockets = new TreeMap<>();
    fields.get("sockets").entries().forEach((name, value) -> sockets.put(name, readCell(value)));
    return new GlyphArt(
            cells, cell.equals(projectFont.cell()) ? projectFont : CellFont.builtIn(cell))
        .withPivot(readCell(fields.get("pivot")))
        .withSockets(sockets)
        .withSizes(ArtSize.readAll(fields.get("sizes")));
  }

  private static Point readCell(JsonValue value) {
    return value.point(-GlyphArt.MAX_SIDE, 2 * GlyphArt.MAX_SIDE, Point.ZERO);
  }

  private void readGlyphs(CellBuffer cells, Size cell, Problems problems) {
    for (int y = 0; y < rows.size(); y++) {
      String row = rows.get(y);
      for (int x = 0; x < row.length(); x++) {
        int glyph = row.codePointAt(x);
        String fault = null;
        if (!ArtFormat.allows(glyph, cell)) {
          fault = refusal(glyph, cell);
        } else if (cells.contains(x, y)) {
          cells.glyphs()[cells.index(x, y)] = (char) glyph;
        } else if (glyph != ' ') {
          fault =
              "this glyph is outside the art's \"size\" of ["
                  + cells.width()
                  + ", "
                  + cells.height()
                  + "].";
        }
        if (fault != null) {
          problems.add(y + 1, x + 1, fault);
          break;
        }
      }
    }
  }

  private static String refusal(int glyph, Size cell) {
    if (glyph == '\t') {
      return "a tab has no fixed width. Use spaces.";
    }
    String name = String.format(Locale.ROOT, "U+%04X", glyph);
    return ArtFormat.allows(glyph, CellFont.TEXT_CELL)
        ? "'"
            + (char) glyph
            + "' ("
            + name
            + ") is not printable ASCII, which art for "
            + cell
            + " cells must be. For larger cells, give \"cell\" in the .gwcolors file."
        : name + " cannot be a glyph.";
  }

  private void readPalette(JsonValue field) {
    field
        .entries()
        .forEach((key, value) -> {
          if (key.length() != 1 || isBlank(key.charAt(0))) {
            value.problem("must be named by one character, other than a dot or a space.");
          } else {
            palette.put(key.charAt(0), value.colour(Rgb.WHITE));
          }
        });
  }

  private void readColours(JsonValue field, Rgb blank, Size size, int[] plane) {
    if (!field.isList()) {
      Arrays.fill(plane, field.colour(blank).argb());
      return;
    }
    Arrays.fill(plane, blank.argb());
    List<JsonValue> map = mapRows(field, size);
    for (int y = 0; y < map.size(); y++) {
      if (palette.isEmpty()) {
        readColourWords(map.get(y), plane, y * size.width(), size.width());
      } else {
        readColourKeys(map.get(y), plane, y * size.width(), size.width());
      }
    }
  }

  private void readColourKeys(JsonValue row, int[] plane, int start, int width) {
    String keys = mapRow(row, width);
    for (int x = 0; x < keys.length(); x++) {
      Rgb colour = palette.get(keys.charAt(x));
      if (colour != null) {
        plane[start + x] = colour.argb();
      } else if (!isBlank(keys.charAt(x))) {
        row.problemAt(
            x,
            "has '" + keys.charAt(x) + "', which is not in the palette " + palette.keySet() + ".");
        return;
      }
    }
  }

  private static void readColourWords(JsonValue row, int[] plane, int start, int width) {
    Matcher word = WORD.matcher(row.text(""));
    for (int x = 0; word.find(); x++) {
      if (x == width) {
        row.problemAt(word.start(), "has more colours than the art's " + width + " columns.");
        return;
      }
      Optional<Rgb> colour = Rgb.parse(word.group());
      if (colour.isPresent()) {
        plane[start + x] = colour.get().argb();
      } else if (!word.group().equals(".")) {
        row.problemAt(
            word.start(),
            "has "
                + Spelling.quote(word.group())
                + ". Write RRGGBB, RRGGBBAA or a dot for each cell, or add a \"palette\".");
        return;
      }
    }
  }

  private static void readGlow(JsonValue field, Size size, byte[] flags) {
    List<JsonValue> map = mapRows(field, size);
    for (int y = 0; y < map.size(); y++) {
      String marks = mapRow(map.get(y), size.width());
      for (int x = 0; x < marks.length(); x++) {
        flags[y * size.width() + x] = isBlank(marks.charAt(x)) ? 0 : CellBuffer.GLOW;
      }
    }
  }

  private static List<JsonValue> mapRows(JsonValue field, Size size) {
    List<JsonValue> map = field.list();
    if (map.size() <= size.height()) {
      return map;
    }
    field.problem(
        "has "
            + map.size()
            + " rows, but the art has "
            + size.height()
            + ". Remove some, or give a larger \"size\".");
    return List.of();
  }

  private static String mapRow(JsonValue row, int width) {
    String text = row.text("").stripTrailing();
    if (text.length() <= width) {
      return text;
    }
    row.problemAt(
        width,
        "has "
            + text.length()
            + " cells, but the art has "
            + width
            + " columns. Remove some, or give a larger \"size\".");
    return "";
  }

  private static boolean isBlank(char key) {
    return key == '.' || key == ' ';
  }
}
