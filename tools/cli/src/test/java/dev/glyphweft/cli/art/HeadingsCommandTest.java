package dev.glyphweft.cli.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.anim.AnimationClip;
import dev.glyphweft.anim.AnimationFormat;
import dev.glyphweft.anim.AnimationFrame;
import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.anim.Direction;
import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.cli.Gw;
import dev.glyphweft.content.Assets;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeadingsCommandTest {
  @TempDir Path folder;
  private final StringWriter errors = new StringWriter();

  @BeforeEach
  void drawAnArrow() throws IOException {
    CellBuffer cells = new CellBuffer(1, 7);
    cells.clear(Rgb.WHITE);
    GlyphArt arrow =
        new GlyphArt(cells, CellFont.builtIn(CellFont.ART_CELL))
            .withPivot(new Point(0, 6))
            .withSockets(Map.of("tip", Point.ZERO));
    ArtFormat.save(arrow, folder.resolve("arrow.gwart"));
  }

  @Test
  void writesEveryHeadingOfArt() {
    assertThat(headings("arrow.gwart", "out/arrow")).isZero();

    try (Assets assets = new Assets(List.of(folder))) {
      assertThat(assets.findArt("out")).hasSize(32);
      GlyphArt right = assets.art("out/arrow_h8.gwart");
      assertThat(right.sockets().get("tip")).isEqualTo(right.pivot().plus(8, 0));
    }
  }

  @Test
  void aSetKeepsItsTimesEventsAndEndings() throws IOException {
    saveSet("arrow.gwart");

    assertThat(headings("shot.gwanim", "turned")).isZero();

    try (Assets assets = new Assets(List.of(folder))) {
      AnimationSet set = assets.animation("turned.gwanim");
      assertThat(set.clips()).hasSize(32);
      AnimationClip down = set.clip("fly", Direction.UP, 180);
      AnimationFrame frame = down.frames().getFirst();
      assertThat(down.isOnce()).isTrue();
      assertThat(frame.millis()).isEqualTo(70);
      assertThat(frame.events()).containsExactly("twang");
      GlyphArt art = frame.load(assets);
      assertThat(art.sockets().get("tip")).isEqualTo(art.pivot().plus(0, 6));
    }
  }

  @Test
  void refusesToReplaceItsSource() throws IOException {
    String before = Files.readString(saveSet("arrow.gwart"));

    assertThat(headings("shot.gwanim", "shot")).isEqualTo(2);
    assertThat(folder.resolve("shot.gwanim")).hasContent(before);
  }

  @Test
  void aMissingFrameIsNamedAndNothingIsWritten() throws IOException {
    saveSet("lost.gwart");

    assertThat(headings("shot.gwanim", "out/shot")).isEqualTo(1);
    assertThat(errors.toString()).contains("lost.gwart");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void refusesArtTooLargeToTurn() throws IOException {
    Files.writeString(folder.resolve("long.gwart"), "#".repeat(900));

    assertThat(headings("long.gwart", "out/long")).isEqualTo(1);
    assertThat(errors.toString()).contains("long.gwart", "limit", "512");
  }

  private Path saveSet(String art) throws IOException {
    AnimationClip clip = AnimationClip.once(List.of(AnimationFrame.of(art, 70, "twang")));
    Path file = folder.resolve("shot.gwanim");
    AnimationFormat.save(new AnimationSet(Map.of(ClipKey.of("fly"), clip), List.of()), file);
    return file;
  }

  private int headings(String source, String name) {
    return Gw.commandLine()
        .setOut(new PrintWriter(new StringWriter()))
        .setErr(new PrintWriter(errors))
        .execute(
            "art", "headings", folder.resolve(source).toString(), folder.resolve(name).toString());
  }
}
