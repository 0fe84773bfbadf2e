package dev.glyphweft.cell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.math.Rect;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellBufferTest {
  private static final Rgb RED = Rgb.hex(0xFF0000);
  private static final Rgb BLUE = Rgb.hex(0x0000FF);

  private final CellBuffer cells = new CellBuffer(4, 2);

  @Test
  void drawingFollowsTheCompositionRules() {
    cells.fill(cells.bounds(), 'a', RED, BLUE);
    cells.draw(0, 0, ' ', Rgb.WHITE, Rgb.BLACK);
    cells.draw(1, 0, 'b', Rgb.WHITE, Rgb.TRANSPARENT);
    cells.draw(2, 0, ' ', Rgb.WHITE, Rgb.TRANSPARENT);
    cells.draw(3, 0, 'c', Rgb.WHITE, RED.withAlpha(128));

    assertThat(cells.rowText(0)).isEqualTo(" bac");
    assertThat(IntStream.range(0, 4).mapToObj(x -> cells.background(x, 0)))
        .containsExactly(Rgb.BLACK, BLUE, BLUE, Rgb.of(128, 0, 127));
    assertThat(cells.foreground(2, 0)).isEqualTo(RED);
  }

  @Test
  void whatFallsOutsideIsLeftOut() {
    cells.text(-2, 0, "abcdefgh\r\nijk\nlmn", RED);
    cells.fill(new Rect(Integer.MAX_VALUE - 1, 0, 9, 9), BLUE);
    assertThat(List.of(cells.rowText(0), cells.rowText(1))).containsExactly("cdef", "k   ");
  }

  @Test
  void textIsShownAsTypedWithOneCharacterToACell() {
    cells.text(0, 0, "{e\u0301😀}", RED);
    assertThat(cells.rowText(0)).isEqualTo("{é?}");
  }

  @Test
  void resizingKeepsTheCellsThatStillFit() {
    cells.text(0, 1, "abcd", RED);
    cells.resize(2, 3);
    cells.resize(3, 2);
    assertThat(cells.rowText(1)).isEqualTo("ab ");
  }
}
