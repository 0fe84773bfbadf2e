package dev.glyphweft.cli.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.cli.Gw;
import dev.glyphweft.content.Assets;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.testing.Needs;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureCommandsTest {
  @TempDir Path folder;
  private final StringWriter output = new StringWriter();

  @Test
  void fitWritesWhatAGameWouldLoad() {
    Path photos = Needs.corpus("images/photos");

    assertThat(gw("art", "fit", photos.resolve("chelsea.png"), "-o", folder.resolve("a.gwart")))
        .isZero();

    assertThat(new Assets(List.of(folder)).art("a.gwart").cells())
        .matches(new Assets(List.of(photos)).art("chelsea.png").cells()::sameCells);
  }

  @Test
  void fitTakesASizeAndACell() throws IOException {
    new Picture(40, 40).savePng(folder.resolve("a.png"));

    gw(
        "art",
        "fit",
        folder.resolve("a.png"),
        "--columns=8",
        "--cell=6x8",
        "-o",
        folder.resolve("a.gwart"));

    assertThat(output.toString()).contains("8 x 6 cells");
    assertThat(new Assets(List.of(folder)).art("a.gwart").font().cell()).isEqualTo(new Size(6, 8));
  }

  @Test
  void fitTellsAWrongFileFromAWrongCommand() throws IOException {
    Path bad = Files.writeString(folder.resolve("bad.png"), "text");
    Path out = folder.resolve("a.gwart");

    assertThat(gw("art", "fit", bad, "-o", out)).isEqualTo(1);
    assertThat(output.toString()).startsWith(bad + ": is not a PNG");
    assertThat(gw("art", "fit", bad, "-o", out, "--cell", "0x4")).isEqualTo(2);
    assertThat(gw("art", "fit", bad, "-o", bad)).isEqualTo(2);
    assertThat(out).doesNotExist();
  }

  @Test
  void importedFilesPlayAndDrawAsTheOriginalsDo() {
    Path root = Needs.corpus("glyphart");
    String man = "aseprite/goaseprite/16x16Deliveryman.aseprite";
    String cat = "rexpaint/bracket-lib/nyan.xp";

    assertThat(gw("import", root.resolve(man), root.resolve(cat), "-o", folder)).isZero();

    Assets theirs = new Assets(List.of(root));
    Assets ours = new Assets(List.of(folder));
    assertThat(ours.art("nyan.gwart").cells()).matches(theirs.art(cat).cells()::sameCells);
    AnimationSet set = ours.animation("16x16Deliveryman.gwanim");
    assertThat(set.clip("idle").millis()).isEqualTo(1050);
    assertThat(set.clip("walk").frameAt(100).load(ours).cells())
        .matches(theirs.frame(man, 3).cells()::sameCells);
  }

  @Test
  void importKeepsAFileThatWasEdited() throws IOException {
    Path picture = folder.resolve("a.png");
    new Picture(3, 4).savePng(picture);
    assertThat(gw("import", picture, "-o", folder)).isZero();
    assertThat(gw("import", picture, "-o", folder)).isZero();
    Path art = Files.writeString(folder.resolve("a.gwart"), "@");

    assertThat(gw("import", picture, "-o", folder)).isEqualTo(1);
    assertThat(art).hasContent("@");
    assertThat(gw("import", picture, "-o", folder, "--force")).isZero();
    assertThat(art).content().isBlank();
  }

  @Test
  void fontFitSuggestsTheShapeThatAPictureIsMadeOf() throws IOException {
    // Wherever a block is taken from these stripes, two of its rows are white.
    Picture stripes = new Picture(30, 40);
    Arrays.setAll(stripes.pixels(), i -> i / 30 % 2 == 0 ? 0xFF000000 : -1);
    stripes.savePng(folder.resolve("stripes.png"));

    assertThat(gw("art", "font-fit", "--suggest", folder)).isZero();

    assertThat(output.toString()).contains("Infinity dB with these");
  }

  private int gw(Object... arguments) {
    PrintWriter writer = new PrintWriter(output, true);
    return Gw.commandLine()
        .setOut(writer)
        .setErr(writer)
        .execute(Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
  }
}
