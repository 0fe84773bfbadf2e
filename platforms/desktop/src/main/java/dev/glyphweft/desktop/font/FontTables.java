package dev.glyphweft.desktop.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.glyphweft.format.BadFileException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks a font file before stb sees it. stb trusts every offset and count that it reads, so a
 * damaged file would otherwise end the process.
 */
final class FontTables {
  private static final int MAX_BYTES = 1 << 27;

  private final String name;
  private final ByteBuffer file;
  private final Map<String, Table> tables = new HashMap<>();
  private final int start;
  private final int unitsPerEm;
  private final BitSet drawable;

  private record Table(ByteBuffer bytes, int checksum) {}

  FontTables(String name, byte[] bytes) {
    this.name = name;
    file = ByteBuffer.wrap(bytes);
    if (bytes.length > MAX_BYTES) {
      throw new BadFileException(name, "is past the limit of " + (MAX_BYTES >> 20) + " MB");
    }
    try {
      start = tag(0).equals("ttcf") ? file.getInt(12) : 0;
      readDirectory();
      unitsPerEm = table("head").getChar(18);
      int glyphs = table("maxp").getChar(4);
      require(unitsPerEm >= 16 && glyphs > 0, "its head or maxp table is wrong");
      table("hhea");
      table("hmtx");
      checkCharacterMap(table("cmap"));
      drawable = tables.containsKey("glyf") ? checkOutlines(glyphs) : checkCompact(glyphs);
    } catch (IndexOutOfBoundsException _) {
      throw new BadFileException(name, "is cut short or damaged: it points past its own end");
    }
  }

  /** Returns where the font starts in the file. */
  int start() {
    return start;
  }

  int unitsPerEm() {
    return unitsPerEm;
  }

  /** Returns whether a glyph's number is that of a real character, which stb can safely draw. */
  boolean isDrawable(int glyph) {
    return glyph > 0 && drawable.get(glyph);
  }

  private void readDirectory() {
    String kind = tag(start);
    if (kind.startsWith("wOF")) {
      throw new BadFileException(name, "is a web font (WOFF). Use the font's TTF or OTF file.");
    }
    if (!List.of("\0\1\0\0", "true", "OTTO").contains(kind)) {
      throw new BadFileException(name, "is not a TrueType or OpenType font");
    }
    for (int i = 0; i < file.getChar(start + 4); i++) {
      int entry = start + 12 + 16 * i;
      int offset = file.getInt(entry + 8);
      // stb takes the first table of a name, and reads an offset of 0 as none.
      ByteBuffer bytes = file.slice(offset, file.getInt(entry + 12));
      require(offset > 0 || bytes.limit() == 0, "a table lies on its header");
      tables.putIfAbsent(tag(entry), new Table(bytes, file.getInt(entry + 4)));
    }
  }

  /** Checks the map that stb will choose: the last one for Unicode. */
  private void checkCharacterMap(ByteBuffer maps) {
    int chosen = -1;
    for (int i = 0; i < maps.getChar(2); i++) {
      int platform = maps.getChar(4 + 8 * i);
      int encoding = maps.getChar(6 + 8 * i);
      if (platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10))) {
        chosen = maps.getInt(8 + 8 * i);
      }
    }
    if (chosen == -1) {
      throw new BadFileException(name, "has no map from Unicode characters to its glyphs");
    }
    long length =
        switch (maps.getChar(chosen)) {
          case 0 -> maps.getChar(chosen + 2);
          case 4 -> 16 + 4L * maps.getChar(chosen + 6);
          case 6 -> 10 + 2L * maps.getChar(chosen + 8);
          case 12, 13 -> 16 + 12 * Integer.toUnsignedLong(maps.getInt(chosen + 12));
          default -> Integer.MAX_VALUE;
        };
    require(chosen + length <= maps.limit(), "its cmap table is wrong");
  }

  private BitSet checkOutlines(int glyphs) {
    int format = table("head").getChar(50);
    require(format <= 1, "its head table is wrong");
    return new Outlines(name, table("glyf"), table("loca"), format == 1, glyphs).check();
  }

  /** Compact outlines are programs, which are not traced here: their checksum vouches for them. */
  private BitSet checkCompact(int glyphs) {
    Table compact = tables.get("CFF ");
    if (compact == null) {
      throw new BadFileException(
          name, "has neither glyf nor CFF outlines. Use a static, single-colour font.");
    }
    int sum = 0;
    for (int i = 0; i < compact.bytes().limit(); i++) {
      sum += (compact.bytes().get(i) & 0xFF) << (24 - 8 * (i % 4));
    }
    require(sum == compact.checksum(), "its CFF table does not match its checksum");
    BitSet all = new BitSet();
    all.set(0, glyphs);
    return all;
  }

  private ByteBuffer table(String tag) {
    Table table = tables.get(tag);
    require(table != null && table.bytes().limit() > 0, "it has no " + tag + " table");
    return requireNonNull(table).bytes();
  }

  private String tag(int at) {
    return new String(file.array(), at, 4, ISO_8859_1);
  }

  private void require(boolean right, String fault) {
    if (!right) {
      throw new BadFileException(name, "is damaged: " + fault);
    }
  }
}
