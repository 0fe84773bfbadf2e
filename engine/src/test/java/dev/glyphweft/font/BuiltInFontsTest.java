package dev.glyphweft.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.glyphweft.math.Size;
import dev.glyphweft.testing.GlyphShapes;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInFontsTest {
  private static final String ASCII = range('!', '~');
  private static final String ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸ";

  @ParameterizedTest
  @CsvSource({"3,4", "4,6", "6,8"})
  void drawsAsciiAndWesternLetters(int width, int height) {
    CellFont font = font(width, height);
    for (char letter : (ASCII + ACCENTED + "ß¡¿æÆøØ").toCharArray()) {
      assertThat(font.has(letter)).as("%s", letter).isTrue();
      assertThat(GlyphShapes.of(font, letter)).as("%s", letter).contains("#");
    }
    assertThat(GlyphShapes.of(font, ' ')).doesNotContain("#");
    assertThat(font.has('字')).isFalse();
    assertThat(font.shape('字')).isEqualTo(font.shape('?'));
  }

  @ParameterizedTest
  @CsvSource({"4,6", "6,8"})
  void textFontsHaveAllOfCp437AndLatin1(int width, int height) {
    CellFont font = font(width, height);
    IntStream all =
        IntStream.concat(
            IntStream.range(0, 256).map(Cp437::character), range('\u00A0', 'ÿ').chars());
    assertThat(all.filter(code -> !font.has((char) code))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"4,6", "6,8"})
  void noTwoLettersOrDigitsOfATextFontLookAlike(int width, int height) {
    Map<String, Character> seen = new HashMap<>();
    for (char glyph : (ASCII + ACCENTED + "ß¡¿æÆøØ").toCharArray()) {
      assertThat(seen.put(GlyphShapes.of(font(width, height), glyph), glyph))
          .as("%s", glyph)
          .isNull();
    }
  }

  @Test
  void theArtFontLeavesMarksOff() {
    for (int i = 0; i < ACCENTED.length(); i++) {
      char letter = ACCENTED.charAt(i);
      char plain = Normalizer.normalize("" + letter, Normalizer.Form.NFD).charAt(0);
      assertThat(font(3, 4).shape(letter)).as("%s", letter).isEqualTo(font(3, 4).shape(plain));
    }
  }

  @Test
  void cp437AgreesWithTheJdk() {
    for (int code = 128; code < 255; code++) {
      char expected = new String(new byte[] {(byte) code}, Charset.forName("IBM437")).charAt(0);
      assertThat(Cp437.character(code)).isEqualTo(expected);
      assertThat(Cp437.code(expected)).isEqualTo(code);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "12,16, 6,8",
    "24,32, 6,8",
    "8,12, 4,6",
    "12,18, 4,6",
    "9,12, 3,4",
    "8,8, 6,8",
    "7,9, 6,8",
    "5,7, 4,6",
    "4,4, 3,4"
  })
  void choosesAWholeMultipleOrElseTheClosestFont(int width, int height, int across, int down) {
    byte[] drawn = font(across, down).shape('R');
    byte[] expected = new byte[width * height];
    for (int i = 0; i < expected.length; i++) {
      int x = (2 * (i % width) + 1) * across / (2 * width);
      int y = (2 * (i / width) + 1) * down / (2 * height);
      expected[i] = drawn[y * across + x];
    }
    assertThat(font(width, height).shape('R')).isEqualTo(expected);
  }

  @Test
  void linesAndBlocksReachTheEdgesOfEveryCell() {
    for (int width = 3; width <= 32; width++) {
      for (int height = 4; height <= 32; height++) {
        CellFont font = font(width, height);
        assertThat(GlyphShapes.of(font, '█')).doesNotContain(".");
        assertThat(GlyphShapes.of(font, '─')).contains("#".repeat(width));
        assertThat(GlyphShapes.of(font, '│').split(" ", -1)).allMatch(row -> row.contains("#"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"3,4", "4,6", "6,8"})
  void mirrorsPairs(int width, int height) {
    String pairs = "()/\\<>[]┌┐";
    for (int i = 0; i < pairs.length(); i++) {
      assertThat(font(width, height).mirror(pairs.charAt(i))).isEqualTo(pairs.charAt(i ^ 1));
    }
  }

  @Test
  void refusesACellPastTheLimit() {
    assertThatIllegalArgumentException().isThrownBy(() -> font(33, 8)).withMessageContaining("32");
  }

  private static CellFont font(int width, int height) {
    return CellFont.builtIn(new Size(width, height));
  }

  private static String range(char first, char last) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
