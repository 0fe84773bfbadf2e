package dev.glyphweft.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.glyphweft.anim.Animator;
import dev.glyphweft.anim.Direction;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.content.Assets;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.font.Font;
import dev.glyphweft.log.Log;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureUseTest {
  private static final int[] COLOURS = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFF00FF};

  @TempDir Path folder;
  private Assets assets;

  /** Four flat frames of 6 x 8 pixels in a row. */
  @BeforeEach
  void drawAStrip() throws IOException {
    Picture strip = new Picture(24, 8);
    Arrays.setAll(strip.pixels(), i -> COLOURS[i % 24 / 6]);
    strip.savePng(folder.resolve("art/hero.png"));
    assets = new Assets(List.of(folder));
  }

  @Test
  void aPictureNeedsNoSettings() {
    assertThat(assets.art("art/hero.png").bounds(Point.ZERO, false))
        .isEqualTo(new Rect(0, 0, 8, 2));
    assertThat(assets.animation("art/hero.png").names()).containsExactly("default");
    assertThat(assets.problems()).isEmpty();
  }

  @Test
  void aSidecarCutsScalesKeysAndMarksIt() throws IOException {
    write(
        "art/hero.png.import",
        """
        { "frames": 4, "scale": 2, "colourKey": "#ff00ff", "pivot": [3, 7], "glow": true,
          "sockets": { "hand": [5, 0] } }
        """);

    GlyphArt green = assets.frame("art/hero.png", 1);

    assertThat(green.bounds(Point.ZERO, false)).isEqualTo(new Rect(-2, -3, 4, 4));
    assertThat(green.sockets()).containsExactly(entry("hand", new Point(3, 0)));
    assertThat(green.cells().backgrounds()).containsOnly(COLOURS[1]);
    assertThat(green.cells().flags()).containsOnly(CellBuffer.GLOW);
    assertThat(assets.frame("art/hero.png", 3).cells().backgrounds()).containsOnly(0);
    assertThat(assets.frame("art/hero.png", 4)).isSameAs(GlyphArt.PLACEHOLDER);
  }

  @Test
  void nearerSettingsWinAndAChangeToAnyReloads() throws IOException {
    write("defaults.import", "{ \"picture\": { \"scale\": 3, \"frameSize\": [6, 8] } }");
    assertThat(assets.art("art/hero.png").width()).isEqualTo(6);

    write("art/defaults.import", "{ \"picture\": { \"scale\": 2 } }");
    assets.checkForChanges();
    assertThat(assets.art("art/hero.png").width()).isEqualTo(4);

    write("art/hero.import", "\uFEFF{\r\n// Notepad\r\n\"Frames\": 2,\r\n}");
    assets.checkForChanges();
    assertThat(assets.art("art/hero.png").width()).isEqualTo(8);
  }

  @Test
  void aFaultIsLoggedOnceHoweverThePictureIsUsed() throws IOException {
    assets.art("art/hero.png");
    assets.animation("art/hero.png");
    assets.frame("art/hero.png", 0);
    long before = Log.errors();

    write("art/hero.import", "{ \"scale\": 0 }");
    assets.checkForChanges();

    assertThat(Log.errors() - before).isEqualTo(1);
  }

  @Test
  void clipsPlayItsFrames() throws IOException {
    write(
        "art/hero.import",
        """
        { "frames": 4, "ms": 50, "facing": "right", "events": { "2": "step" },
          "clips": { "walk": { "from": 1, "to": 2 },
                     "die": { "from": 3, "to": 0, "ms": 10, "once": true } } }
        """);
    Animator hero = new Animator(assets.animation("art/hero.png"), "walk", Direction.LEFT);

    assertThat(hero.update(0.05)).containsExactly("step");
    assertThat(hero.frame().flipX()).isTrue();
    assertThat(hero.art(assets).cells().backgrounds()).containsOnly(COLOURS[2]);
    hero.play("die");
    hero.update(0.04);
    assertThat(hero.isFinished()).isTrue();
    assertThat(hero.art(assets).cells().backgrounds()).containsOnly(COLOURS[0]);
  }

  @Test
  void aPictureIsAFontToo() throws IOException {
    Picture sheet = new Picture(32, 32);
    sheet.set('A' % 16 * 2, 'A' / 16 * 2, -1);
    sheet.savePng(folder.resolve("letters.png"));

    Font font = assets.load("letters.png", Font.class);

    assertThat(font.has('A')).isTrue();
    assertThat(font.has('B')).isFalse();
  }

  @Test
  void largerCellsUseBlocksOnlyIfAsked() throws IOException {
    assets.setFont(CellFont.builtIn(new Size(12, 16)));
    assertThat(assets.art("art/hero.png").cells().rowText(0)).isASCII();

    write("defaults.import", "{ \"picture\": { \"blocks\": true } }");
    assets.checkForChanges();
    CellBuffer target = new CellBuffer(2, 1);
    assets.art("art/hero.png").drawAtPixel(target, 0, 8);

    assertThat(assets.art("art/hero.png").cells().rowText(0)).isEqualTo("▀▀");
    assertThat(target.rowText(0)).isEqualTo("▄▄");
  }

  @Test
  void aChangeOfFontFitsItAgain() {
    assertThat(assets.art("art/hero.png").width()).isEqualTo(8);

    assets.setFont(CellFont.builtIn(new Size(1, 1)));

    assertThat(assets.art("art/hero.png").cells().backgrounds())
        .isEqualTo(assets.load("art/hero.png", Picture.class).pixels());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "scael": 2                      | art/hero.import:2: "scael" is not a known field. Did you mean 'scale'?
          "frames": 5                     | art/hero.png: is 24x8 pixels, which does not divide
          "clips": {"run": {"from": 1}}   | art/hero.import:2: there is no frame 1
          "events": {"first": "step"}     | art/hero.import:2: "events.first" must be named by the number
          "colourKey": "pinkish"          | art/hero.import:2: "colourKey" must be a colour
          "schemaVersion": 2              | art/hero.import:2: "schemaVersion" is 2
          """)
  void aMistakeGivesThePlaceholderAndItsPlace(String field, String message) throws IOException {
    write("art/hero.import", "{\n" + field + "\n}");

    assertThat(assets.art("art/hero.png")).isSameAs(GlyphArt.PLACEHOLDER);
    assertThat(assets.problems().getFirst().toString()).startsWith(message);
  }

  private void write(String path, String text) throws IOException {
    Files.writeString(folder.resolve(path), text);
  }
}
