package dev.glyphweft.importers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.content.Assets;
import dev.glyphweft.math.Point;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Picture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsepriteTest {
  private static final int SHOWN = 1;
  private static final int GROUP = 1;

  @TempDir Path folder;

  /** The expected colours are those of the W3C's formulas for compositing. */
  @ParameterizedTest
  @CsvSource({
    "0,CC6633", "1,29291F", "2,D6A3AD", "3,52525C", "4,336633", "5,CC6699", "6,FFAABF",
    "7,000000", "8,AD523D", "10,990066", "11,AD7A8F", "12,904C2A", "14,A94310", "15,5689BC",
    "16,FFCCCC", "17,000066", "18,40FFFF"
  })
  void blendsLayers(int mode, String expected) throws IOException {
    Flipbook book =
        read(
            0,
            layer(SHOWN, 0, 0, 0, 255),
            layer(SHOWN, 0, 0, mode, 255),
            cel(0, 0, 0x336699),
            cel(1, 0, 0xCC6633));

    assertThat(new Rgb(book.first().get(0, 0))).hasToString("#" + expected);
  }

  @Test
  void aHiddenGroupHidesItsLayersAndACelCanBeLifted() throws IOException {
    byte[] plain = layer(SHOWN, 0, 0, 0, 255);

    Flipbook book =
        read(
            0,
            plain,
            plain,
            layer(0, GROUP, 0, 0, 255),
            layer(SHOWN, 0, 1, 0, 255),
            cel(0, 1, 0x110000),
            cel(1, 0, 0x220000),
            cel(3, 0, 0x330000));

    assertThat(book.first().pixels()).containsExactly(0xFF110000);
  }

  @Test
  void aGroupIsMergedBeforeItsOpacityCounts() throws IOException {
    byte[] inner = layer(SHOWN, 0, 1, 0, 255);

    Flipbook book =
        read(3, layer(SHOWN, GROUP, 0, 0, 100), inner, inner, cel(1, 0, 0xFF), cel(2, 0, 0xFF00));

    assertThat(book.first().pixels()).containsExactly(0x6400FF00);
  }

  @Test
  void aSheetMayBeAListOfTrimmedFramesWithSlicesAndBouncingTags() throws IOException {
    Picture sheet = new Picture(3, 1);
    Arrays.setAll(sheet.pixels(), i -> 0xFF000001 + i);
    sheet.savePng(folder.resolve("a.png"));
    String frame =
        """
        { "frame": { "x": %d, "y": 0, "w": 1, "h": 1 }, "sourceSize": { "w": 2, "h": 2 },
          "spriteSourceSize": { "x": 1, "y": 0, "w": 1, "h": 1 }, "duration": 40 }
        """;
    Files.writeString(
        folder.resolve("a.json"),
        """
        { "frames": [%s, %s, %s], "meta": { "image": "C:\\\\art\\\\a.png",
          "frameTags": [{ "name": "sway", "from": 0, "to": 2, "direction": "pingpong" },
            { "name": "nod", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2" }],
          "slices": [
            { "name": "Pivot", "keys": [{ "frame": 0, "bounds": { "x": 1, "y": 1, "w": 1, "h": 1 } }] },
            { "name": "hand", "keys": [{ "frame": 1, "bounds": { "x": 0, "y": 0, "w": 2, "h": 2 },
                                         "pivot": { "x": 0, "y": 1 } }] }] } }
        """
            .formatted(frame.formatted(0), frame.formatted(1), frame.formatted(2)));

    Flipbook book = new Assets(List.of(folder)).load("a.json", Flipbook.class);

    assertThat(book.frames().get(2).picture().pixels()).containsExactly(0, 0xFF000003, 0, 0);
    assertThat(book.tags())
        .containsExactly(
            new Flipbook.Tag("sway", List.of(0, 1, 2, 1), false),
            new Flipbook.Tag("nod", List.of(2, 1, 0, 1, 2), true));
    assertThat(book.pivot()).isEqualTo(new Point(1, 1));
    assertThat(book.frames())
        .extracting(each -> each.sockets().get("hand"))
        .containsExactly(null, new Point(0, 1), new Point(0, 1));
  }

  @Test
  void framesWhoseKeysWereSortedKeepTheirOrder() throws IOException {
    new Picture(1, 1).savePng(folder.resolve("a.png"));
    String frames =
        Stream.of(1, 10, 2)
            .map(i -> "'a %d.ase': { 'frame': { 'w': 1, 'h': 1 }, 'duration': %d }".formatted(i, i))
            .collect(Collectors.joining(","));
    Files.writeString(
        folder.resolve("a.json"),
        ("{ 'frames': {" + frames + "}, 'meta': { 'image': 'a.png' } }").replace('\'', '"'));

    assertThat(new Assets(List.of(folder)).load("a.json", Flipbook.class).frames())
        .extracting(Flipbook.Frame::millis)
        .containsExactly(1, 2, 10);
  }

  @Test
  void otherJsonIsNotASheet() throws IOException {
    Files.writeString(folder.resolve("a.json"), "{ \"name\": \"x\" }");

    assertThatThrownBy(() -> new Assets(List.of(folder)).load("a.json", GlyphArt.class))
        .hasMessageStartingWith("a.json: is not an Aseprite sheet");
  }

  /** Reads a file of one pixel and one frame. */
  private Flipbook read(int flags, byte[]... chunks) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    int length = 16 + Arrays.stream(chunks).mapToInt(chunk -> chunk.length).sum();
    file.write(Arrays.copyOf(words(0, 0, 0xA5E0, 1, 1, 1, 32, flags), 128));
    file.write(words(length, 0, 0xF1FA, chunks.length, 100, 0, 0, 0));
    Arrays.stream(chunks).forEach(file::writeBytes);
    Files.write(folder.resolve("a.ase"), file.toByteArray());
    return new Assets(List.of(folder)).load("a.ase", Flipbook.class);
  }

  private static byte[] layer(int flags, int type, int level, int mode, int opacity) {
    return words(24, 0, 0x2004, flags, type, level, 0, 0, mode, opacity, 0, 0);
  }

  /** The opacity is one byte, so the z-index and all after it straddle the words. */
  private static byte[] cel(int layer, int lift, int rgb) {
    int redGreen = rgb >> 16 | (rgb & 0xFF00);
    return words(30, 0, 0x2005, layer, 0, 0, 255, lift << 8, 0, 0, 0, 1, 1, redGreen, rgb | 0xFF00);
  }

  private static byte[] words(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(2 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    Arrays.stream(values).forEach(value -> bytes.putShort((short) value));
    return bytes.array();
  }
}
