package dev.glyphweft.importers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.content.Assets;
import dev.glyphweft.font.Cp437;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.WholeFile;
import dev.glyphweft.importers.rexpaint.RexPaintImage;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.testing.Needs;
import dev.glyphweft.testing.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusTest {
  private final Path root = Needs.corpus("glyphart");
  private final Assets assets = new Assets(List.of(root));

  @Test
  void everyFileHasItsExpectedValues() throws IOException {
    List<Map<String, String>> rows = Table.rows(root.resolve("expected.tsv"));
    assertThat(rows).isNotEmpty();
    for (Map<String, String> row : rows) {
      String path = row.get("path");
      Map<String, Object> facts = describe(assets.formats().primary(path), path);

      for (String key : List.of("width", "height", "layers", "frames")) {
        assertThat(facts.get(key)).as(path + " " + key).hasToString(row.get(key));
      }
      assertThat(row.get("notes")).as(path).contains(notes(path));
      assertThat(assets.art(path)).as(path).isNotSameAs(GlyphArt.PLACEHOLDER);
    }
  }

  @Test
  void aFileGivesThePixelsThatAsepriteExportedFromIt() {
    String name = "aseprite/goaseprite/16x16Deliveryman";
    Picture sheet = assets.load(name + ".png", Picture.class);
    for (String extension : List.of(".aseprite", ".json")) {
      List<Flipbook.Frame> frames = assets.load(name + extension, Flipbook.class).frames();
      for (int i = 0; i < 6; i++) {
        assertThat(frames.get(i).picture().pixels())
            .isEqualTo(sheet.crop(new Rect(16 * i, 0, 16, 16)).pixels());
      }
      assertThat(assets.animation(name + extension).clip("idle").millis()).isEqualTo(1050);
    }
  }

  @Test
  void rexPaintKeepsItsGlyphsAndTakesAPivot(@TempDir Path settings) throws IOException {
    WholeFile.write(settings.resolve("rexpaint/libtcod/test.import"), "{ \"pivot\": [2, 1] }");

    GlyphArt test = new Assets(List.of(root, settings)).art("rexpaint/libtcod/test.xp");

    assertThat(test.cells().rowText(0)).isEqualTo("Test");
    assertThat(test.pivot()).isEqualTo(new Point(2, 1));
    assertThat(assets.art("rexpaint/bracket-lib/mltest.xp").cells().rowText(1))
        .isEqualTo("AABBBBAA");
    assertThat(assets.art("rexpaint/bracket-lib/nyan.xp").cells().glyphs()).contains('█');
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "aseprite/asefile/indexed.aseprite",
        "aseprite/asefile/layers_and_tags.aseprite",
        "aseprite/asefile/slice.aseprite",
        "aseprite/asefile/tilemap.aseprite",
        "rexpaint/bracket-lib/nyan.xp"
      })
  void damageIsNamedAndNeverCrashes(String path, @TempDir Path folder) throws IOException {
    byte[] whole = Files.readAllBytes(root.resolve(path));
    String name = "bad." + AssetPath.extension(path);
    AssetFile file = AssetFile.open(new Assets(List.of(folder)), name);
    AssetFormat<?> format = assets.formats().primary(name);
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      byte[] bytes = whole.clone();
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      Files.write(folder.resolve(name), bytes);
      try {
        format.read(file);
      } catch (BadFileException e) {
        assertThat(e).hasMessageStartingWith(name + ": ");
      }
    }

    Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length - 3));
    assertThatThrownBy(() -> format.read(file)).hasMessage(name + ": is damaged: it is cut short");
  }

  @Test
  void aHugeRexPaintFileIsRefusedAtOnce(@TempDir Path folder) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.xp")))) {
      out.write(HexFormat.of().parseHex("FFFFFFFF" + "01000000" + "00000100" + "00000100"));
    }

    assertThatThrownBy(() -> new Assets(List.of(folder)).load("a.xp", GlyphArt.class))
        .hasMessageContainingAll("65536x65536", "limit");
  }

  private <T> Map<String, Object> describe(AssetFormat<T> format, String path) {
    return format.describe(assets.load(path, format.type())).fields();
  }

  private String notes(String path) {
    if (path.endsWith(".xp")) {
      List<CellBuffer> layers = assets.load(path, RexPaintImage.class).layers();
      return layers.stream()
              .map(layer -> Arrays.stream(layer.backgrounds()).filter(paper -> paper != 0).count())
              .toList()
          + "; highest glyph "
          + layers.stream()
              .flatMapToInt(layer -> new String(layer.glyphs()).chars())
              .map(glyph -> Cp437.code((char) glyph))
              .max()
              .orElseThrow();
    }
    Flipbook book = assets.load(path, Flipbook.class);
    String tags =
        book.tags().stream()
            .map(tag -> tag.name() + ":" + tag.frames().getFirst() + "-" + tag.frames().getLast())
            .collect(Collectors.joining(","));
    String millis = book.frames().stream().map(Flipbook.Frame::millis).toList().toString();
    return (path.endsWith(".json") ? "" : millis) + "; tags " + (tags.isEmpty() ? "-" : tags);
  }
}
