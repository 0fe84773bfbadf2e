package dev.glyphweft.cli.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.art.GlyphArt;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
  void artMadeIntoAProjectHasItsCell() throws IOException {
    Path assets = Files.createDirectories(folder.resolve("game/assets"));
    Files.writeString(folder.resolve("game/glyphweft.json"), "{ \"cell\": [1, 1] }");
    Path picture = folder.resolve("a.png");
    new Picture(6, 8).savePng(picture);
    Path model = Files.writeString(assets.resolve("m.gwmodel"), "{ \"model\": \"coin\" }");

    gw("art", "fit", picture, "-o", assets.resolve("fitted.gwart"));
    gw("import", picture, "-o", assets);
    gw("art", "headings", picture, assets.resolve("turned"));
    gw("art", "model", model);
    Path kit =
        Files.writeString(
            folder.resolve("game/art.gwkit"), "{ \"build\": \"adventure/art/items/axe\" }");
    gw("art", "build", kit, "-o", assets);
    Files.delete(kit);
    gw("art", "build", "adventure/art/items/coin", "-o", assets);
    gw("art", "build", "adventure/art/items/gem", "-o", assets, "--cell", "6x8");

    Assets store = new Assets(List.of(assets));
    for (String name :
        List.of("fitted", "a", "turned_h3", "m", "art/items/coin", "art/items/axe")) {
      assertThat(store.load(name + ".gwart", GlyphArt.class).font().cell())
          .as(name)
          .isEqualTo(new Size(1, 1));
    }
    assertThat(store.art("art/items/gem.gwart").font().cell()).isEqualTo(new Size(6, 8));
  }

  @Test
  void aSetWithAMissingFrameFailsEveryCommandThatShowsIt() throws IOException {
    new Picture(6, 8).savePng(folder.resolve("a.png"));
    Path set =
        Files.writeString(
            folder.resolve("a.gwanim"),
            "{ \"clips\": { \"go\": { \"frames\": [\"gone.gwart\", { \"art\": \"a.png\", \"frame\":"
                + " 3 }] } } }");
    Path out = folder.resolve("out.png");

    assertThat(gw("inspect", set)).isEqualTo(1);
    assertThat(output.toString())
        .contains("gone.gwart: does not exist", "a.png: has frames 0 to 0, and not 3");
    assertThat(gw("render", set, "-o", out)).isEqualTo(1);
    assertThat(gw("art", "sheet", out, set)).isEqualTo(1);
    assertThat(out).doesNotExist();
  }

  @Test
  void aSheetDoesNotReplaceOneOfItsPictures() throws IOException {
    for (String name : List.of("a.png", "b.png", "c.png")) {
      new Picture(6, 8).savePng(folder.resolve(name));
    }
    Path first = folder.resolve("a.png");
    byte[] before = Files.readAllBytes(first);

    assertThat(gw("art", "sheet", first, folder.resolve("b.png"), folder.resolve("c.png")))
        .isEqualTo(2);
    assertThat(gw("art", "sheet", first, first)).isEqualTo(2);
    assertThat(first).hasBinaryContent(before);
  }

  @Test
  void aSheetWithGapsIsCutAndRenderedFrameByFrame() throws IOException {
    Picture sheet = new Picture(2 + 6 + 1 + 6 + 2, 2 + 4 + 2);
    Picture frame = new Picture(6, 4);
    for (int i = 0; i < 2; i++) {
      Arrays.fill(frame.pixels(), 0xFF0000FF << 8 * i | 0xFF000000);
      sheet.draw(frame, 2 + 7 * i, 2);
    }
    sheet.savePng(folder.resolve("a.png"));
    Path out = folder.resolve("out.png");

    for (String cut : List.of("\"frames\": 2", "\"frameSize\": [6, 4]")) {
      Files.writeString(
          folder.resolve("a.import"), "{ \"margin\": 2, \"spacing\": 1, " + cut + " }");
      Assets assets = new Assets(List.of(folder));
      assertThat(assets.frame("a.png", 1).cells().backgrounds())
          .containsExactly(0xFF00FF00, 0xFF00FF00);
    }
    assertThat(gw("render", folder.resolve("a.png"), "-o", out)).isZero();
    assertThat(new Assets(List.of(folder)).load("out.png", Picture.class).pixels())
        .contains(0xFF0000FF, 0xFF00FF00);
  }

  @Test
  void jsonIsToldApartByItsNameOrItsContents() throws IOException {
    new Picture(6, 8).savePng(folder.resolve("a.png"));
    Path other = Files.writeString(folder.resolve("scores.json"), "{ \"best\": 3 }");
    Path rig =
        Files.writeString(
            folder.resolve("rig.json"),
            """
            { "schemaVersion": 2, "canvas": [6, 8], "feet": [3, 8],
              "parts": [{ "name": "torso", "image": "a.png", "bindPivot": [3, 4] }] }
            """);

    assertThat(gw("inspect", rig, other)).isEqualTo(1);
    assertThat(output.toString())
        .contains("layered rig", "torso", "scores.json: is not one of the kinds of .json file");
    assertThat(gw("render", rig, "-o", folder.resolve("out.png"))).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "NaN|a number like",
        "+2|a number like",
        ".5|a number like",
        "02|a number like",
        "True|lower case",
        "“2”|straight double quotes",
        "2 # two|Unexpected character ('#')"
      })
  void aSlipInJsonIsExplainedWithoutTheLibrarysOwnAdvice(String slip, String advice)
      throws IOException {
    new Picture(6, 8).savePng(folder.resolve("a.png"));
    Files.writeString(folder.resolve("a.import"), "{ \"scale\": " + slip + " }");

    assertThat(gw("inspect", folder.resolve("a.png"))).isEqualTo(1);
    assertThat(output.toString())
        .contains("a.import:1:", advice)
        .doesNotContain("Feature", "`", "(code");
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
