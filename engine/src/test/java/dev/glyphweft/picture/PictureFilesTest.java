package dev.glyphweft.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.content.Assets;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.testing.Needs;
import dev.glyphweft.testing.Table;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFilesTest {
  @Test
  void everyPictureOfTheCorpusHasItsSizeAndIsArt() throws IOException {
    List<Map<String, String>> rows = Table.rows(Needs.corpus("images/expected.tsv"));
    assertThat(rows).isNotEmpty();
    try (Assets assets = new Assets(List.of(Needs.corpus("images")))) {
      for (Map<String, String> row : rows) {
        String path = row.get("path");
        Picture picture = assets.load(path, Picture.class);

        assertThat(picture.width() + "x" + picture.height())
            .as(path)
            .isEqualTo(row.get("width") + "x" + row.get("height"));
        assertThat(assets.art(path).width()).as(path).isEqualTo(Math.ceilDiv(picture.width(), 3));
        if (path.startsWith("pngsuite/t")) {
          assertThat(Arrays.stream(picture.pixels()).anyMatch(pixel -> Argb.alpha(pixel) == 0))
              .as(path)
              .isEqualTo(row.get("png_has_tRNS").equals("1"));
        }
        if (path.startsWith("pngsuite/basi")) {
          assertThat(picture.pixels())
              .isEqualTo(assets.load(path.replace("basi", "basn"), Picture.class).pixels());
        }
      }
      assertThat(assets.problems()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "tiff", "bmp", "jpeg"})
  void greyKeepsItsLevel(String format) throws IOException {
    BufferedImage grey = new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY);
    int[] levels = new int[64];
    Arrays.fill(levels, 0x40);
    grey.getRaster().setPixels(0, 0, 8, 8, levels);

    assertThat(decode(encode(grey, format)).first().pixels()).containsOnly(0xFF404040);
  }

  @Test
  void inksBecomeTheirColours() throws IOException {
    // A TIFF file of one pixel, in full cyan and a fifth of black.
    ByteBuffer tiff =
        ByteBuffer.allocate(128).put(HexFormat.of().parseHex("4D4D002A0000000CFF000033"));
    int[] tags = {256, 1, 257, 1, 258, 8, 259, 1, 262, 5, 273, 8, 277, 4, 279, 4};
    tiff.putShort((short) (tags.length / 2));
    for (int i = 0; i < tags.length; i += 2) {
      tiff.putInt(tags[i] << 16 | 3).putInt(1).putInt(tags[i + 1] << 16);
    }

    assertThat(decode(tiff.array()).first().pixels()).containsExactly(0xFF00CCCC);
  }

  @Test
  void aPhotographIsTurnedUpright() throws IOException {
    BufferedImage wide = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
    int[] white = new int[16 * 16];
    Arrays.fill(white, -1);
    wide.setRGB(0, 0, 16, 16, white, 0, 16);
    byte[] jpeg = encode(wide, "jpeg");
    byte[] turnRight =
        HexFormat.of()
            .parseHex("FFE1001E457869660000" + "4D4D002A00000008" + "0001011200030000000100060000");
    byte[] tagged =
        ByteBuffer.allocate(jpeg.length + turnRight.length)
            .put(jpeg, 0, 20)
            .put(turnRight)
            .put(jpeg, 20, jpeg.length - 20)
            .array();

    Picture upright = decode(tagged).first();

    assertThat(upright.height()).isEqualTo(32);
    assertThat(Argb.red(upright.get(8, 4))).isGreaterThan(250);
    assertThat(Argb.red(upright.get(8, 28))).isLessThan(5);
  }

  @Test
  void aGifsFramesAreWholeAndTimed() {
    // Two pixels wide, in red and blue: a red dot that stays, a blue one that goes, a blue one.
    String start = "474946383961" + "02000100800000" + "FF00000000FF";
    byte[] gif =
        HexFormat.of()
            .parseHex(start + dot(1, 5, 0, "44") + dot(2, 0, 1, "4C") + dot(1, 20, 0, "4C") + "3B");

    List<Flipbook.Frame> frames = decode(gif).frames();

    assertThat(frames).extracting(Flipbook.Frame::millis).containsExactly(50, 100, 200);
    assertThat(frames.get(0).picture().pixels()).containsExactly(0xFFFF0000, 0);
    assertThat(frames.get(1).picture().pixels()).containsExactly(0xFFFF0000, 0xFF0000FF);
    assertThat(frames.get(2).picture().pixels()).containsExactly(0xFF0000FF, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg", "gif", "tiff", "bmp"})
  void aFileCutShortIsNamed(String format) throws IOException {
    byte[] whole = encode(noise(), format);

    assertThatThrownBy(() -> decode(Arrays.copyOf(whole, whole.length * 3 / 4)))
        .isInstanceOf(BadFileException.class)
        .hasMessageStartingWith("hero: is damaged");
  }

  @Test
  void otherFaultsAreNamed() throws IOException {
    byte[] png = encode(noise(), "png");
    byte[] huge = png.clone();
    ByteBuffer.wrap(huge).putInt(16, 40_000).putInt(20, 40_000);
    png[100] ^= 1;

    assertThatThrownBy(() -> decode(png)).hasMessageContaining("fails its checksum");
    assertThatThrownBy(() -> decode(huge)).hasMessageContainingAll("40000x40000", "limit");
    assertThatThrownBy(() -> decode(new byte[0])).hasMessage("hero: is empty");
    assertThatThrownBy(() -> decode("<html>".getBytes(UTF_8))).hasMessageContaining("not a PNG");
  }

  @Test
  void smoothScalingTakesNoColourFromClearPixels() {
    Picture edge = new Picture(2, 1);
    edge.set(0, 0, 0xFFFF0000);
    edge.set(1, 0, 0x0000FF00);

    assertThat(edge.resized(1, 1, true).pixels()).containsExactly(0x80FF0000);
  }

  private static String dot(int disposal, int hundredths, int x, String code) {
    return "21F904%02X%02X000000".formatted(disposal << 2, hundredths)
        + "2C%02X0000000100010000".formatted(x)
        + ("0202" + code + "0100");
  }

  private static BufferedImage noise() {
    BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 64, 64, new Random(1).ints(64 * 64).toArray(), 0, 64);
    return image;
  }

  private static byte[] encode(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    assertThat(ImageIO.write(image, format, bytes)).isTrue();
    return bytes.toByteArray();
  }

  private static Flipbook decode(byte[] bytes) {
    return PictureFiles.decode("hero", bytes);
  }
}
