package dev.glyphweft.font;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.testing.GlyphShapes;
import dev.glyphweft.testing.Needs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnFontsTest {
  private static final String BDF =
      """
      STARTFONT 2.1
      FONTBOUNDINGBOX 3 4 0 -1
      CHARSET_REGISTRY "ISO10646"
      CHARSET_ENCODING "1"
      STARTCHAR ghe
      ENCODING 1043
      DWIDTH 3 0
      BBX 2 3 1 0
      BITMAP
      C0
      80
      80
      ENDCHAR
      ENDFONT
      """;
  private static final String DRAWN =
      """
      schemaVersion 1
      cell 3 4
      baseline 3
      glyphs Г
             .##
             .#.
             .#.
             ...
      same Г U+0403
      """;
  private static final String GHE = ".## .#. .#. ...";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"bdf", "gwfont"})
  void readsTextAsAnyEditorSavesIt(String extension) throws IOException {
    String clean = extension.equals("bdf") ? BDF : DRAWN;
    String notepad = "\uFEFF" + clean.replace("\n", " \r\n\r\n");
    for (String text : List.of(clean, notepad, clean.replace(' ', '\t').strip())) {
      assertThat(shape(load("a." + extension, text.getBytes(UTF_8)), 3, 4, 'Г')).isEqualTo(GHE);
    }
  }

  @Test
  void aBitmapIsEnlargedByWholePixelsAndCentred() throws IOException {
    assertThat(shape(load("a.bdf", BDF.getBytes(UTF_8)), 8, 8, 'Г'))
        .isEqualTo("...####. ...####. ...##... ...##... ...##... ...##... ........ ........");
  }

  @Test
  void theEnginesFontFillsTheGapsOnTheSameBaseline() throws IOException {
    String letter = shape(load("a.bdf", BDF.getBytes(UTF_8)), 6, 8, 'L');

    assertThat(letter).startsWith("#..... ").endsWith("#####. ...... ......");
  }

  @ParameterizedTest
  @CsvSource({"ISO8859,5,179,Г", "KOI8,R,231,Г", "IBM,CP437,226,Γ", "JISX0208.1983,0,9250,あ"})
  void translatesOtherCharacterSets(String registry, String encoding, String code, char character)
      throws IOException {
    String text =
        BDF.replace("ISO10646", registry).replace("\"1\"", encoding).replace("1043", code);

    assertThat(shape(load("a.bdf", text.getBytes(UTF_8)), 3, 4, character)).isEqualTo(GHE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "bdf | BBX 2 3 | BBX 99999 3 | a.bdf:8 | 256",
        "bdf | BBX 2 3 | BBX 2 2 | a.bdf:12 | ENDCHAR",
        "bdf | C0 | CX | a.bdf:10 | hexadecimal",
        "bdf | ENDFONT | COMMENT | a.bdf:14 | cut short",
        "bdf | ISO10646 | Runes | a.bdf:6 | ISO10646-1",
        "gwfont | cell 3 | cell 300 | a.gwfont:2 | 32",
        "gwfont | .## | .#x | a.gwfont:5 | Г",
        "gwfont | U+0403 | Г | a.gwfont:9 | twice",
        "gwfont | Version 1 | Version 2 | a.gwfont:1 | schemaVersion"
      })
  void namesTheLineOfAFault(String kind, String right, String wrong, String place, String hint) {
    byte[] text = (kind.equals("bdf") ? BDF : DRAWN).replace(right, wrong).getBytes(UTF_8);

    assertThatThrownBy(() -> load("a." + kind, text))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll(place, hint);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 24, 32})
  void readsBff(int bits) throws IOException {
    Font font = load("a.bff", bff(bits).array());

    assertThat(shape(font, 3, 4, 'H')).isEqualTo("#.# ### #.# ...");
    assertThat(font.has('G')).as("a blank glyph").isFalse();
  }

  @Test
  void refusesABffThatClaimsMoreThanItHolds() {
    assertThatThrownBy(() -> load("a.bff", bff(8).putInt(2, Integer.MAX_VALUE).array()))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("a.bff", "cut short");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 0xFF000000, 0xFFFF00FF})
  void readsAPictureOnAnyPaper(int paper) throws IOException {
    Picture sheet = new Picture(32, 32);
    sheet.fill(new Rgb(paper));
    sheet.set(2 * 3 + 1, 0, Rgb.WHITE.argb());
    sheet.savePng(folder.resolve("sheet.png"));

    assertThat(shape(load(folder.resolve("sheet.png")), 2, 2, '♥')).isEqualTo(".# ..");
  }

  @Test
  void refusesAPictureThatIsNotAGrid() throws IOException {
    new Picture(30, 32).savePng(folder.resolve("sheet.png"));

    assertThatThrownBy(() -> load(folder.resolve("sheet.png")))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("sheet.png", "16");
  }

  @Test
  void damageGivesAFontOrAMessage() throws IOException {
    Random random = new Random(1);
    List<String> kinds = List.of("bdf", "gwfont", "bff");
    List<byte[]> files = List.of(BDF.getBytes(UTF_8), DRAWN.getBytes(UTF_8), bff(8).array());
    int refused = 0;
    for (int i = 0; i < 900; i++) {
      byte[] bytes = files.get(i % 3).clone();
      bytes[random.nextInt(i % 3 == 2 ? 20 : bytes.length)] =
          (byte) (random.nextBoolean() ? '0' + random.nextInt(10) : random.nextInt());
      try {
        CellFont font = CellFont.of(new Size(7, 9), List.of(load("a." + kinds.get(i % 3), bytes)));
        "ГH?".chars().forEach(glyph -> assertThat(font.shape((char) glyph)).hasSize(63));
      } catch (BadFileException _) {
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 850);
  }

  /** The files are read a second way here: every glyph that fills its box, straight from hex. */
  @ParameterizedTest
  @CsvSource({"4x6.bdf,4,6,919", "spleen-8x16.bdf,8,16,1001"})
  void drawsRealFontsPixelForPixel(String name, int width, int height, int count)
      throws IOException {
    Path file = Needs.corpus("fonts/" + name);
    Font font = load(file);
    Matcher glyph =
        Pattern.compile("(?s)\nENCODING (\\d+)\n.*?BITMAP\n(.*?)ENDCHAR")
            .matcher(Files.readString(file));
    int seen = 0;
    for (; glyph.find(); seen++) {
      String expected =
          glyph
              .group(2)
              .lines()
              .map(row -> Integer.toBinaryString(256 | Integer.parseInt(row, 16)))
              .map(bits -> bits.substring(1, 1 + width).replace('0', '.').replace('1', '#'))
              .collect(Collectors.joining(" "));
      char character = (char) Integer.parseInt(glyph.group(1));
      assertThat(shape(font, width, height, character)).as(glyph.group(1)).isEqualTo(expected);
    }
    assertThat(seen).isEqualTo(count);
  }

  /** A blank G and an H, in cells of 3 by 4. */
  private static ByteBuffer bff(int bits) {
    ByteBuffer file = ByteBuffer.allocate(276 + 24 * bits / 8).order(ByteOrder.LITTLE_ENDIAN);
    file.putShort((short) 0xF2BF).putInt(6).putInt(4).putInt(3).putInt(4);
    file.put((byte) bits).put((byte) 'G').put(20 + 'G', (byte) 3).put(20 + 'H', (byte) 3);
    file.position(276);
    for (char pixel : "...#.#...###...#.#......".toCharArray()) {
      for (int channel = 0; channel < bits / 8; channel++) {
        file.put((byte) (pixel == '#' || (bits == 32 && channel < 3) ? 255 : 0));
      }
    }
    return file;
  }

  private Font load(String name, byte[] bytes) throws IOException {
    return load(Files.write(folder.resolve(name), bytes));
  }

  private static Font load(Path file) {
    try (AssetStore store = new AssetStore(List.of(file.getParent()))) {
      return store.load(file.getFileName().toString(), Font.class);
    }
  }

  private static String shape(Font font, int width, int height, char character) {
    return GlyphShapes.of(CellFont.of(new Size(width, height), List.of(font)), character);
  }
}
