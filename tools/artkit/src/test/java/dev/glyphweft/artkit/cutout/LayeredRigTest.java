package dev.glyphweft.artkit.cutout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayeredRigTest {
  private static final Rgb BODY = Rgb.hex(0xff0000);
  private static final Rgb ARM = Rgb.hex(0x0000ff);
  private static final Rgb GLOVE = Rgb.hex(0x00ff00);
  private static final String RIG =
      """
      { "schemaVersion": 2, "canvas": [20, 20], "feet": [10.5, 20],
        "parts": [
          { "name": "body", "image": "body.png", "bindPivot": [10, 20], "imageToBind": [1, 0, 0, 1, 6, 0] },
          { "name": "arm", "parent": "body", "image": "arm.png", "bindPivot": [10, 4], "layer": 2,
            "imageToBind": [1, 0, 0, 1, 9, 4], "replacements": { "gloved": { "image": "../glove.png" } } }
        ],
        "sockets": { "hand": { "part": "arm", "at": [10.5, 13.5] } } }
      """;

  @TempDir Path folder;

  @BeforeEach
  void paintParts() throws IOException {
    block(8, 20, BODY).savePng(folder.resolve("right/body.png"));
    block(2, 10, ARM).savePng(folder.resolve("right/arm.png"));
    block(2, 10, GLOVE).savePng(folder.resolve("glove.png"));
  }

  @Test
  void aPartTurnsOnItsJointAndCarriesItsSocket() throws IOException {
    Drawing rest = read(RIG).draw(RigPose.BIND, 1);
    Drawing raised = read(RIG).draw(RigPose.BIND.turn("arm", -90), 1);

    assertThat(hand(raised)).isEqualTo(hand(rest).plus(9, -10));
    Point hand = raised.sockets().get("hand");
    assertThat(raised.picture().get(hand.x(), hand.y())).isEqualTo(ARM.argb());
    assertThat(count(raised, BODY)).isEqualTo(160 - 8);
  }

  @Test
  void aParentCarriesItsChildrenUnlessTheyAreLevelled() throws IOException {
    LayeredRig rig = read(RIG);
    RigPose lying = RigPose.BIND.turn("body", 90);

    assertThat(hand(rig.draw(lying, 1))).isEqualTo(new Point(7, 4));
    assertThat(hand(rig.draw(lying.level("arm"), 1))).isEqualTo(new Point(17, 13));
  }

  @Test
  void groundingUndoesALift() throws IOException {
    LayeredRig rig = read(RIG);
    RigPose lifted = RigPose.BIND.move("body", 0, -5);
    Point rest = hand(rig.draw(RigPose.BIND, 1));

    assertThat(hand(rig.draw(lifted, 1))).isEqualTo(rest.plus(0, -5));
    assertThat(hand(rig.draw(lifted.grounded(), 1))).isEqualTo(rest);
  }

  @Test
  void aPoseSwapsInAReplacement() throws IOException {
    Drawing gloved = read(RIG).draw(RigPose.BIND.swap("arm", "gloved"), 2);

    assertThat(count(gloved, GLOVE)).isGreaterThanOrEqualTo(60);
    assertThat(count(gloved, ARM)).isZero();
  }

  @Test
  void theBodyHidesEquipmentBehindIt() throws IOException {
    RigPose pose = RigPose.BIND.equipmentOnly();
    for (int[] layerAndSeen : new int[][] {{-1, 12}, {1, 18}, {3, 20}}) {
      Equipment staff =
          new Equipment(block(20, 1, GLOVE), new Vector2(10.5, 0.5), 0, layerAndSeen[0]);
      Drawing layer = read(RIG).attach("hand", staff).draw(pose, 1);

      assertThat(count(layer, GLOVE)).isEqualTo(layerAndSeen[1]);
      assertThat(count(layer, BODY)).isZero();
    }
  }

  @Test
  void aMisspeltPartInAPoseIsNamed() throws IOException {
    LayeredRig rig = read("\uFEFF" + RIG.replace("\n", "\r\n"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.draw(RigPose.BIND.turn("arms", 5), 1))
        .withMessageContainingAll("arms", "'arm'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"parent\": \"body\" | \"parent\": \"bdy\" | 4 | body",
        "\"parent\": \"body\" | \"parent\": \"arm\" | 4 | hang from itself",
        "\"name\": \"arm\" | \"name\": \"body\" | 4 | earlier part",
        "arm.png | leg.png | 4 | leg.png",
        "1, 0, 0, 1, 6 | 1, 0, 0, 0, 6 | 3 | flattens",
        "1, 0, 0, 1, 6 | 8000, 0, 0, 1, 6 | 3 | limit",
        "[20, 20] | [20, 99999] | 1 | 8192",
        "\"layer\" | \"layr\" | 4 | layer"
      })
  void aFaultIsGivenWithItsLine(String right, String wrong, int line, String hint) {
    assertThatThrownBy(() -> read(RIG.replace(right, wrong)))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("rig.json:" + line, hint);
  }

  @Test
  void aCutoutKeysAwayOnlyThePaperAndLeavesNoHole() {
    Picture page = block(24, 24, Rgb.WHITE);
    page.draw(block(8, 20, BODY), 8, 2);
    page.draw(block(2, 10, ARM), 11, 6);
    page.set(12, 3, Rgb.WHITE.argb());
    LayeredRig rig =
        new Cutout(page, new Rect(2, 2, 20, 20))
            .keyAway(Rgb.WHITE, 10)
            .part("body", null, new Vector2(10, 20), 0, "M0 0H20V20H0z")
            .part("arm", "body", new Vector2(10, 4), 1, "M9 4h2v10h-2z")
            .fill("body", "M8 3h4v12h-4z")
            .copy("far", "arm", "body", -1, 0.5)
            .rig(new Vector2(10.5, 20));

    Drawing apart = rig.draw(RigPose.BIND.move("arm", 8, 0).move("far", -8, 0), 1);

    assertThat(count(apart, Rgb.WHITE)).as("the white of the eye").isEqualTo(1);
    assertThat(count(apart, BODY)).isEqualTo(159);
    assertThat(count(apart, ARM)).isEqualTo(20);
    assertThat(count(apart, ARM.shade(0.5))).isEqualTo(20);
  }

  private LayeredRig read(String text) throws IOException {
    return LayeredRig.read(Files.writeString(folder.resolve("right/rig.json"), text));
  }

  private static Point hand(Drawing drawing) {
    return drawing.sockets().get("hand").plus(-drawing.pivot().x(), -drawing.pivot().y());
  }

  private static long count(Drawing drawing, Rgb colour) {
    return Arrays.stream(drawing.picture().pixels())
        .filter(pixel -> pixel == colour.argb())
        .count();
  }

  private static Picture block(int width, int height, Rgb colour) {
    Picture picture = new Picture(width, height);
    picture.fill(colour);
    return picture;
  }
}
