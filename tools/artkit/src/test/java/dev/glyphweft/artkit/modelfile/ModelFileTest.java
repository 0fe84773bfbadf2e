package dev.glyphweft.artkit.modelfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.artkit.KitBuilder;
import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.artkit.catalogue.BuiltInModels;
import dev.glyphweft.artkit.model.Camera;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.ModelRenderer;
import dev.glyphweft.artkit.model.Shapes;
import dev.glyphweft.artkit.model.Texture;
import dev.glyphweft.artkit.model.Vector3;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.format.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFileTest {
  private static final String BALL =
      "{'shape': 'sphere', 'at': [0, 9, 0], 'radius': 9, 'material': 'wood'}";

  @Test
  void theDocsExamplesBuild() throws IOException {
    String page =
        Files.readString(Path.of(System.getProperty("glyphweft.home"), "docs/art-kit.md"));
    List<KitItem> items = new ArrayList<>();
    Matcher example = Pattern.compile("`(\\w+)\\.gwmodel`.*\\R+```json([^`]*)```").matcher(page);
    while (example.find()) {
      items.addAll(parse(example.group(2)).items(example.group(1)));
    }
    assertThat(new KitBuilder().build(items).all())
        .containsKeys("maple.gwart", "snowman.gwart", "ranger.gwanim", "ranger_equipment.gwanim");
  }

  @Test
  void aRecolouredMaterialLosesItsOldTonesAndOthersKeepTheirs() {
    int[] pixels = pixels("{'model': 'Oak', 'colours': {'LEAVES': '#D8642C'}}");
    assertThat(pixels).contains(0xFFD8642C, Materials.BARK.ramp().tones().get(2).argb());
    assertThat(pixels).doesNotContain(Materials.LEAVES.ramp().tones().get(2).argb());
  }

  @Test
  void everyListedMaterialOfEveryModelCanBeRecoloured() {
    Map<String, Set<String>> listed = new TreeMap<>();
    BuiltInModels.figures().forEach((name, figure) -> listed.put(name, figure.materialNames()));
    BuiltInModels.stills()
        .forEach((name, still) -> listed.put(name, still.maker().apply(1).materialNames()));
    listed.forEach((name, materials) -> {
      String colours =
          materials.stream()
              .map(material -> "'" + material + "': '#102030'")
              .collect(Collectors.joining(","));
      assertThat(parse("{'model': '" + name + "', 'colours': {" + colours + "}}").materialNames())
          .isEqualTo(materials);
    });
  }

  @Test
  void aFileDrawsWhatTheSameJavaDoes() {
    Model model = new Model();
    model
        .add(
            Shapes.box(Vector3.at(4, 0, 0), 30, 20, 10)
                .carved(Shapes.sphere(Vector3.at(0, 20, 0), 8)),
            Materials.BRICK.with(Texture.PLAIN))
        .paint(Shapes.cylinder(Vector3.at(0, 3, 0), 40, 5), Materials.FIRE);
    assertThat(
            pixels(
                """
                {'camera': 'isometric', 'scale': 2, 'materials': {'clay': {'like': 'brick', 'texture': 'plain'}},
                 'shapes': {'shape': 'box', 'at': [4, 0, 0], 'size': [30, 20, 10], 'material': 'clay',
                   'carve': {'shape': 'sphere', 'at': [0, 20, 0], 'radius': 8},
                   'paint': [{'shape': 'cylinder', 'at': [0, 3, 0], 'radius': 40, 'height': 5, 'material': 'fire'}]}}
                """))
        .isEqualTo(ModelRenderer.render(model, Camera.ISOMETRIC.scaled(2)).picture().pixels());
  }

  @Test
  void aPartWithARoundShadowLeavesTheOthersTheirs() {
    String far = BALL.replace("[0, 9, 0]", "[90, 9, 0]");
    Drawing drawing = parse("{'shapes': [{'model': 'key'}, " + far + "]}").preview();
    assertThat(Argb.alpha(drawing.picture().get(drawing.pivot().x() + 91, drawing.pivot().y() + 3)))
        .isBetween(1, 254);
  }

  @Test
  void aFileSavedByNotepadIsTheSame() {
    byte[] saved =
        "\ufeff{\r\n  // a rock\r\n  \"model\": \"ROCK\",\r\n  \"camera\": \"Oblique\",\r\n}\r\n"
            .getBytes(UTF_8);
    assertThat(ModelFile.parse(TextFile.decode("a.gwmodel", saved)).preview().picture().pixels())
        .isEqualTo(pixels("{'model': 'rock', 'camera': 'oblique'}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'model': 'herro', 'colours': {'hair': '#000000'} | Did you mean 'hero'?
          'model': 'hero', 'colours': {'hairr': '#000000'} | Did you mean 'hair'?
          'model': 'hero', 'colours': {'hair': ['#000000']} | list of five
          'model': 'hero', 'colours': {'hair': '#00000080'} | must be opaque
          'model': 'hero', 'turn': 90 | drawn from every side
          'model': 'oak', 'equipment': 'layer' | only for characters
          'model': 'oak', 'camera': 'oblique', 'pitch': 9 | only for the threeQuarter camera
          'model': 'oak', 'scale': 8 | the limit is 1300
          'model': 'oak', 'schemaVersion': 2 | schemaVersion
          'shapes': [] | at least one shape
          'shapes': [{'model': 'hero'}] | is a character
          'shapes': [{'shape': 'cube', 'size': [1, 1, 1], 'material': 'wood'}] | must be one of sphere
          'shapes': [{'shape': 'box', 'size': [1, 1], 'material': 'wood'}] | three numbers
          'shapes': [{'shape': 'sphere', 'radius': 0, 'material': 'wood'}] | 0.1..1024
          'shapes': [{'shape': 'sphere', 'radius': 4, 'material': 'wod'}] | Did you mean 'wood'?
          """)
  void aMistakeIsNamedOnceWithItsLine(String fields, String cause) {
    assertThatThrownBy(() -> parse("{\n" + fields + "\n}"))
        .hasMessageStartingWith("a.gwmodel:2: ")
        .hasMessageContaining(cause)
        .hasMessageNotContaining("\n");
  }

  @Test
  void aModelUnderTheGroundIsRefused() {
    ModelFile buried =
        parse(
            "{'shapes': [{'shape': 'sphere', 'radius': 9, 'at': [0, -30, 0], 'material':"
                + " 'gold'}]}");
    assertThatThrownBy(buried::preview).hasMessageContaining("y runs up");
  }

  @Test
  void tooManyShapesAreRefused() {
    String shapes = String.join(",", Collections.nCopies(5000, BALL));
    assertThatThrownBy(() -> parse("{'shapes': [" + shapes + "]}"))
        .hasMessageContaining("limit of 256 shapes");
  }

  private static int[] pixels(String json) {
    return parse(json).preview().picture().pixels();
  }

  private static ModelFile parse(String json) {
    return ModelFile.parse(new TextFile("a.gwmodel", json.replace('\'', '"')));
  }
}
