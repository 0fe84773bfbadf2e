package dev.glyphweft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.random.Noise;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code gw inspect} and {@code gw render}, as real processes. */
class FileCommandsTest {
  @TempDir Path folder;

  @Test
  void inspectGivesALineForEachFileInOrderAndFailsIfAnyDoes() throws IOException {
    Files.writeString(folder.resolve("a.gwart"), "abc\ndef\n");
    Files.writeString(folder.resolve("bad.gws"), "\npress Nope");
    Files.writeString(folder.resolve("glyphweft.json"), "{\"cell\": [6, 8]}");
    Program.Outcome outcome =
        Program.gw(folder, "inspect", "--json", "a.gwart", "bad.gws", "none.png", "glyphweft.json");
    assertThat(outcome.exitCode()).isOne();
    assertThat(outcome.out().replace(" ", "").lines())
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .startsWith("{\"path\":\"a.gwart\"")
                    .contains("\"width\":3,\"height\":2,\"layers\":1,\"frames\":1"),
            line -> assertThat(line).startsWith("{\"path\":\"bad.gws\",\"error\":\"bad.gws:2:"),
            line ->
                assertThat(line)
                    .isEqualTo("{\"path\":\"none.png\",\"error\":\"none.png:doesnotexist\"}"),
            line -> assertThat(line).contains("\"cell\":[6,8]"));
  }

  @Test
  void renderUsesTheProjectsCellsUnlessToldOtherwiseAndIsLosslessAtOnePixel() throws IOException {
    Picture picture = new Picture(12, 16);
    Arrays.setAll(picture.pixels(), i -> (int) Noise.hash(0, i, 0) | 0xFF000000);
    picture.savePng(folder.resolve("g/assets/p.png"));
    Files.writeString(folder.resolve("g/glyphweft.json"), "{\"cell\": [1, 1]}");
    assertThat(rendered()).isEqualTo(picture.pixels());
    assertThat(rendered("--cell", "3x4"))
        .hasSameSizeAs(picture.pixels())
        .isNotEqualTo(picture.pixels());
    assertThat(Program.gw(folder, "render", "g/assets/p.png", "-o", "g/assets/p.png").exitCode())
        .isEqualTo(2);
  }

  @Test
  void aMapIsDrawnWholeWithTheTilesOfTheWorldBesideIt() throws IOException {
    for (int colour : new int[] {0x0000FF, 0x00FF00}) {
      Picture texture = new Picture(24, 24);
      texture.fill(Rgb.hex(colour));
      texture.savePng(folder.resolve(colour + ".png"));
    }
    Files.writeString(
        folder.resolve("m.gwmap"),
        "{\"legend\": {\"g\": \"green\"}, \"rows\": [\"ggg\", \"gg \"]}");
    assertThat(Program.gw(folder, "render", "m.gwmap", "-o", "m.png").err())
        .contains("no .gwworld file beside it");

    Files.writeString(
        folder.resolve("w.gwworld"),
        "{\"tiles\": {\"blue\": \"255.png\", \"green\": \"65280.png\"}, \"maps\": [{\"file\":"
            + " \"m.gwmap\", \"at\": [90, -7]}]}");
    assertThat(Program.gw(folder, "render", "m.gwmap", "-o", "m.png").exitCode()).isZero();
    BufferedImage drawn = ImageIO.read(folder.resolve("m.png").toFile());
    assertThat(
            List.of(
                drawn.getWidth(), drawn.getHeight(), drawn.getRGB(24, 24), drawn.getRGB(70, 46)))
        .containsExactly(72, 48, 0xFF00FF00, 0xFF0000FF);
  }

  private int[] rendered(String... options) throws IOException {
    Program.Outcome outcome =
        Program.gw(
            folder,
            Stream.concat(
                    Stream.of("render", "g/assets/p.png", "-o", "out/p.png"), Stream.of(options))
                .toArray(String[]::new));
    assertThat(outcome.exitCode()).as(outcome.err()).isZero();
    return ImageIO.read(folder.resolve("out/p.png").toFile()).getRGB(0, 0, 12, 16, null, 0, 12);
  }
}
