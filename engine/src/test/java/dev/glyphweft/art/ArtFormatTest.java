package dev.glyphweft.art;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.content.Assets;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArtFormatTest {
  private static final CellFont FONT = CellFont.builtIn(CellFont.ART_CELL);
  private static final String COLOURS =
      """
      {
        "pivot": [1, 1],
        "palette": { "r": "#FF0000", "s": "#00000080" },
        "foreground": ["r.r", ".r"],
        "background": ["", "sss"],
        "glowMap": ["#"],
        "sockets": { "hand": [2, 0] }
      }
      """;

  @TempDir Path folder;

  @Test
  void readsWhatAPersonWrites() {
    GlyphArt art = parse("/o\\\n |\n", COLOURS);
    CellBuffer cells = art.cells();

    assertThat(cells.rowText(0) + cells.rowText(1)).isEqualTo("/o\\ | ");
    assertThat(cells.foregrounds()).startsWith(0xFFFF0000, -1, 0xFFFF0000);
    assertThat(cells.backgrounds()).containsExactly(0, 0, 0, 0x80000000, 0x80000000, 0x80000000);
    assertThat(cells.glows(0, 0)).isTrue();
    assertThat(art.pivot()).isEqualTo(new Point(1, 1));
    assertThat(parse("\uFEFF/o\\  \r\n |\r\n\r\n", COLOURS.replace("\n", "\r\n")).cells())
        .matches(cells::sameCells);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 1000})
  void savingAndLoadingGivesTheSameCells(int colourCount) throws IOException {
    Random random = new Random(colourCount);
    int[] colours = random.ints(colourCount).toArray();
    CellBuffer cells = new CellBuffer(23, 11);
    for (int i = 0; i < 200; i++) {
      cells.setAt(
          i,
          (char) random.nextInt(' ', 127),
          colours[random.nextInt(colourCount)],
          colours[random.nextInt(colourCount)],
          (byte) random.nextInt(2));
    }
    GlyphArt art =
        new GlyphArt(cells, FONT)
            .withPivot(new Point(-2, 9))
            .withSockets(Map.of("hat", new Point(4, 0)))
            .withSizes(List.of(new ArtSize(0.55, "a_s55.gwart")));

    ArtFormat.save(art, folder.resolve("a.gwart"));
    GlyphArt read = new Assets(List.of(folder)).art("a.gwart");

    assertThat(read.cells()).matches(cells::sameCells);
    assertThat(List.of(read.pivot(), read.sockets(), read.sizes()))
        .isEqualTo(List.of(art.pivot(), art.sockets(), art.sizes()));
    assertThat(ArtFormat.colourText(read))
        .isEqualTo(Files.readString(folder.resolve("a.gwcolors")));
  }

  @Test
  void mistakesHaveAFileLineAndColumn() {
    assertThatThrownBy(() -> parse("ab\nc\td", "{}")).hasMessageStartingWith("a.gwart:2:2: a tab");
    assertThatThrownBy(() -> parse("a░", "{}")).hasMessageStartingWith("a.gwart:1:2: '░'");
    assertThatThrownBy(() -> parse("/o\\\n |", COLOURS.replace("r.r", "r.q")))
        .hasMessageStartingWith("a.gwcolors:4:21:")
        .hasMessageContaining("not in the palette");
    assertThatThrownBy(() -> parse("#".repeat(5000), "{}")).hasMessageContaining("limit of 4096");
    assertThat(parse("a░", "{ \"cell\": [6, 8] }").cells().glyph(1, 0)).isEqualTo('░');
  }

  @Test
  void brokenArtShowsThePlaceholderOrItsLastGoodVersion() throws IOException {
    Assets assets = new Assets(List.of(folder));
    Path file = folder.resolve("a.gwart");
    assertThat(assets.art("a.gwart")).isSameAs(GlyphArt.PLACEHOLDER);

    Files.writeString(file, "ok");
    assets.checkForChanges();
    assertThat(assets.problems()).isEmpty();

    Files.writeString(file, "\tbad");
    assets.checkForChanges();
    assertThat(assets.art("a.gwart").cells().rowText(0)).isEqualTo("ok");
    assertThat(assets.problems()).hasSize(1);
    assertThat(assets.findArt("")).containsExactly("a.gwart");
  }

  @Test
  void theNearestSizeGoesByRatio() throws IOException {
    Files.writeString(folder.resolve("oak.gwart"), "##");
    Files.writeString(folder.resolve("big.gwart"), "####");
    Files.writeString(
        folder.resolve("oak.gwcolors"),
        "{ \"sizes\": [{ \"scale\": 2, \"file\": \"big.gwart\" }] }");
    Assets assets = new Assets(List.of(folder));

    assertThat(assets.art("oak.gwart", 1.4).width()).isEqualTo(2);
    assertThat(assets.art("oak.gwart", 1.45).width()).isEqualTo(4);
  }

  private static GlyphArt parse(String glyphs, String colours) {
    return ArtFormat.parse(
        TextFile.decode("a.gwart", glyphs.getBytes(UTF_8)),
        new TextFile("a.gwcolors", colours),
        FONT);
  }
}
