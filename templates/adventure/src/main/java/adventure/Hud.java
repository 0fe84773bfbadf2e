package adventure;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.input.Actions;
import dev.glyphweft.math.Rect;
import java.util.List;

/** The words over the world: the keys, and what somebody is saying. */
record Hud(CellBuffer cells, Actions actions) {
  private static final Rgb PANEL = Rgb.of(18, 16, 28, 200);
  private static final Rgb KEY = Rgb.hex(0xFFC45C);
  private static final List<String> HINTED = List.of("run", "swing", "save", "load", "quit");

  void draw(String speech) {
    cells.clear();
    int row = cells.height() - 3;
    int column =
        hint(
            3,
            row,
            actions.label("up")
                + actions.label("left")
                + actions.label("down")
                + actions.label("right"),
            "walk");
    for (String action : HINTED) {
      column = hint(column, row, actions.label(action), action);
    }
    if (!speech.isEmpty()) {
      int left = (cells.width() - speech.length()) / 2;
      cells.fill(new Rect(left - 2, row - 7, speech.length() + 4, 3), PANEL);
      cells.text(left, row - 6, speech, Rgb.WHITE);
    }
  }

  /** Returns the column where the next hint can start. */
  private int hint(int column, int row, String key, String does) {
    int width = key.length() + does.length() + 3;
    cells.fill(new Rect(column - 1, row - 1, width, 3), PANEL);
    cells.text(column, row, key, KEY);
    cells.text(column + key.length() + 1, row, does, Rgb.WHITE);
    return column + width;
  }
}
