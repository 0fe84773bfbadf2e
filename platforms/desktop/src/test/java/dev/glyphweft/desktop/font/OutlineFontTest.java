package dev.glyphweft.desktop.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.font.Font;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Size;
import dev.glyphweft.testing.GlyphShapes;
import dev.glyphweft.testing.Needs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlineFontTest {
  private static final Size CELL = new Size(12, 20);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"FiraMono-Medium.ttf,1350", "NotoSerif-Regular.ttf,2965"})
  void drawsOtherScriptsOnOneBaseline(String name, int mapped) throws IOException {
    Font font = load(bytes(name));
    CellFont cells = CellFont.of(CELL, List.of(font));

    // Controls, lines, blocks and all past U+FFFF are left out.
    assertThat(IntStream.range(0, 1 << 16).filter(code -> font.has((char) code)).count())
        .isBetween(mapped - 150L, (long) mapped);
    assertThat(cells.isSmooth()).isTrue();
    for (char capital : "HLПΓ".toCharArray()) {
      assertThat(font.has(capital)).isTrue();
      String[] rows = GlyphShapes.of(cells, capital).split(" ", -1);
      assertThat(rows[font.baseline(CELL) - 1]).as("%s", capital).contains("#");
      assertThat(rows[font.baseline(CELL)]).as("%s", capital).doesNotContain("#");
    }
    assertThat(GlyphShapes.of(cells, '─')).contains("#".repeat(CELL.width()));
    assertThat(cells.shape('字')).isEqualTo(cells.shape('?'));
  }

  @ParameterizedTest
  @CsvSource({"0,cut short", "100,cut short", "90000,cut short"})
  void namesAFileThatIsCutShort(int length, String cause) throws IOException {
    byte[] bytes = Arrays.copyOf(bytes("FiraMono-Medium.ttf"), length);

    assertThatThrownBy(() -> load(bytes))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("a.ttf", cause);
  }

  @ParameterizedTest
  @CsvSource({"wOF2 and so on,web font", "<html>Not found</html>,not a TrueType"})
  void namesAFileOfAnotherKind(String text, String cause) {
    assertThatThrownBy(() -> load(text.getBytes(StandardCharsets.UTF_8)))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("a.ttf", cause);
  }

  @Test
  void damageNeverEndsTheProcess() throws IOException {
    byte[] whole = bytes("FiraMono-Medium.ttf");
    Random random = new Random(2);
    int refused = 0;
    for (int round = 0; round < 120; round++) {
      byte[] bytes = whole.clone();
      for (int i = 0; i < 4; i++) {
        bytes[random.nextInt(round % 3 == 0 ? 400 : bytes.length)] = (byte) random.nextInt();
      }
      try {
        CellFont font = CellFont.of(CELL, List.of(load(bytes)));
        for (char glyph = '!'; glyph < 'ſ'; glyph++) {
          assertThat(font.shape(glyph).length).isEqualTo(240);
        }
      } catch (BadFileException _) {
        refused++;
      }
    }
    assertThat(refused).isBetween(5, 115);
  }

  private static byte[] bytes(String name) throws IOException {
    return Files.readAllBytes(Needs.corpus("fonts/" + name));
  }

  private Font load(byte[] bytes) throws IOException {
    Files.write(folder.resolve("a.ttf"), bytes);
    try (AssetStore store = new AssetStore(List.of(folder))) {
      return store.load("a.ttf", Font.class);
    }
  }
}
