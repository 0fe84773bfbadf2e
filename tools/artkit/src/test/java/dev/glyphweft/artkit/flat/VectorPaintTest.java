package dev.glyphweft.artkit.flat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.picture.Picture;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VectorPaintTest {
  @ParameterizedTest
  @CsvSource({
    "M2 2h10v10h-10z, 100",
    "M2 2L12 2 2 12, 50",
    "M-50-50H5V5H-50z, 25",
    "M0 0H10V10H0z M2 2V8H8V2z, 64",
    "M0 0H10V10H0z M2 2H8V8H2z, 100",
    "M2 10a8 8 0 0 1 16 0a8 8 0 0 1-16 0, 201",
    "M0 0Q10 30 20 0z, 200"
  })
  void fillsThePathsArea(String path, double area) {
    Picture picture = new VectorPaint(20, 20, 2).fill(path, Rgb.WHITE).picture();

    assertThat(area(picture) / 4).isCloseTo(area, within(1.5));
  }

  @Test
  void aStrokeHasRoundEnds() {
    Picture picture = new VectorPaint(20, 20, 1).stroke("M5 10H15", 6, Rgb.WHITE).picture();

    assertThat(area(picture)).isCloseTo(60 + Math.PI * 9, within(1.0));
  }

  @Test
  void shadeStaysOnThePaint() {
    VectorPaint paint = new VectorPaint(2, 1, 1).fill("M0 0H1V1H0z", Rgb.WHITE);

    assertThat(paint.shade("M0 0H2V1H0z", Rgb.BLACK).picture().pixels())
        .containsExactly(Rgb.BLACK.argb(), 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"circle", "M1 1L5", "M1 1X5 5"})
  void refusesWhatIsNotAPath(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new VectorPaint(8, 8, 1).fill(text, Rgb.WHITE))
        .withMessageContaining(text);
  }

  @Test
  void theMarkHasTheSizeAskedFor() {
    for (int side = 16; side < 130; side += 7) {
      assertThat(GlyphweftMark.onDark(side).picture().width()).isEqualTo(side);
    }
  }

  private static double area(Picture picture) {
    return Arrays.stream(picture.pixels()).map(Argb::alpha).sum() / 255.0;
  }
}
