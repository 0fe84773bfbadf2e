package dev.glyphweft.font;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads Adobe's Glyph Bitmap Distribution Format. */
final class BdfReader {
  private static final int MOST = BitmapFont.MAX_SIDE;
  private static final int MAX_PIXELS = 1 << 26;
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private final String name;
  private final Iterator<String> lines;
  private final Map<Character, BitmapFont.Glyph> glyphs = new HashMap<>();
  private List<String> words = List.of();
  private int line;
  private int pixels;
  private String registry = "ISO10646";
  private String encoding = "1";
  private Rect bounds = new Rect(0, 0, 0, 0);
  private int ascent = -1;
  private int descent = -1;

  private BdfReader(String name, byte[] bytes) {
    this.name = name;
    // Only comments hold more than ASCII, in whatever encoding their author had.
    lines = new String(bytes, UTF_8).replace("\uFEFF", "").lines().iterator();
  }

  static Font read(String name, byte[] bytes) {
    return new BdfReader(name, bytes).read();
  }

  private Font read() {
    if (!next().equals("STARTFONT")) {
      throw problem("this is not a BDF font, which starts with STARTFONT");
    }
    for (String keyword = next(); !keyword.equals("ENDFONT"); keyword = next()) {
      switch (keyword) {
        case "FONTBOUNDINGBOX" -> bounds = box();
        case "FONT_ASCENT" -> ascent = number(1, 0, MOST);
        case "FONT_DESCENT" -> descent = Math.max(0, number(1, -MOST, MOST));
        case "CHARSET_REGISTRY" -> registry = quoted();
        case "CHARSET_ENCODING" -> encoding = quoted();
        case "STARTCHAR" -> readGlyph();
        default -> {}
      }
    }
    if (ascent < 0 || descent < 0) {
      ascent = bounds.bottom();
      descent = -bounds.y();
    }
    if (ascent + descent < 1 || glyphs.isEmpty()) {
      throw problem("the font needs a FONTBOUNDINGBOX and at least one encoded character");
    }
    return new BitmapFont(ascent + descent, ascent, glyphs);
  }

  private void readGlyph() {
    int code = -1;
    int advance = bounds.width();
    Rect box = bounds;
    for (String keyword = next(); !keyword.equals("BITMAP"); keyword = next()) {
      switch (keyword) {
        case "ENCODING" -> code = character(number(1, -1, Integer.MAX_VALUE));
        case "DWIDTH" -> advance = Math.abs(number(1, -MOST, MOST));
        case "BBX" -> box = box();
        case "STARTCHAR", "ENDCHAR" -> throw problem("expected BITMAP before " + keyword);
        default -> {}
      }
    }
    pixels += box.width() * box.height();
    if (pixels > MAX_PIXELS) {
      throw problem("the glyphs pass the limit of " + MAX_PIXELS + " pixels in all");
    }
    Ink ink = new Ink(new Size(box.width(), box.height()));
    for (int y = 0; y < box.height() && box.width() > 0; y++) {
      readRow(next(), ink, y);
    }
    if (!next().equals("ENDCHAR")) {
      throw problem("expected ENDCHAR after the " + box.height() + " rows that BBX gives");
    }
    if (code >= 0 && code <= Character.MAX_VALUE) {
      glyphs.put((char) code, new BitmapFont.Glyph(ink, box.x(), box.bottom(), advance));
    }
  }

  private void readRow(String row, Ink ink, int y) {
    int digits = Math.ceilDiv(ink.size.width(), 4);
    if (row.length() < digits || !row.chars().allMatch(HexFormat::isHexDigit)) {
      throw problem("expected row " + (y + 1) + " of the bitmap, in hexadecimal digits");
    }
    for (int x = 0; x < ink.size.width(); x++) {
      ink.set(x, y, (HexFormat.fromHexDigit(row.charAt(x / 4)) >> (3 - x % 4) & 1) * 255);
    }
  }

  /** Returns the Unicode character for one of the font's own codes, or -1. */
  private int character(int code) {
    if (code < 0 || registry.matches("(?i)ISO10646.*|Unicode|FontSpecific|Misc|Adobe|")) {
      return code;
    }
    String set = registry + "-" + encoding;
    if (set.endsWith("437")) {
      return code > 0 && code < 255 ? Cp437.character(code) : -1;
    }
    // X11 numbers its two-byte sets as the EUC encodings do, less each byte's top bit.
    String euc =
        switch (set.toUpperCase(Locale.ROOT).replaceFirst("[.-].*", "")) {
          case "JISX0208" -> "EUC-JP";
          case "KSC5601", "KSX1001" -> "EUC-KR";
          case "GB2312" -> "GB2312";
          default -> "";
        };
    String known = set.replaceFirst("(?i)ISO8859", "ISO-8859").replaceFirst("(?i)microsoft-", "");
    int full = euc.isEmpty() ? code : code | 0x8080;
    byte[] bytes = {(byte) (full >> 8), (byte) full};
    int skipped = full > 255 ? 0 : 1;
    try {
      Charset charset = Charset.forName(euc.isEmpty() ? known : euc);
      String text = new String(bytes, skipped, 2 - skipped, charset);
      return text.length() == 1 && text.charAt(0) != '\uFFFD' ? text.charAt(0) : -1;
    } catch (IllegalArgumentException _) {
      throw problem("the character set " + set + " is unknown. Save the font as ISO10646-1.");
    }
  }

  /** Returns the line's box, whose y counts up from the baseline. */
  private Rect box() {
    int width = number(1, 0, MOST);
    int height = number(2, 0, MOST);
    return new Rect(number(3, -MOST, MOST), number(4, -MOST, MOST), width, height);
  }

  private String quoted() {
    return String.join("", words.subList(1, words.size())).replace("\"", "");
  }

  private int number(int place, int least, int most) {
    String word = place < words.size() ? words.get(place) : "nothing";
    long value;
    try {
      value = Long.parseLong(word);
    } catch (NumberFormatException _) {
      value = Long.MIN_VALUE;
    }
    if (value < least || value > most) {
      throw problem(words.getFirst() + " takes " + least + " to " + most + " here, not " + word);
    }
    return (int) value;
  }

  /** Moves to the next line that says something, and returns its first word. */
  private String next() {
    while (lines.hasNext()) {
      line++;
      words = List.of(SPACES.split(lines.next().strip(), -1));
      String keyword = words.getFirst().toUpperCase(Locale.ROOT);
      if (!keyword.isEmpty() && !keyword.equals("COMMENT")) {
        return keyword;
      }
    }
    throw problem("the file is cut short: it ends before ENDFONT");
  }

  private BadFileException problem(String message) {
    return new BadFileException(name, line, message);
  }
}
