package dev.glyphweft.liquid;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.view.CellRecord;
import dev.glyphweft.view.LevelRow;
import dev.glyphweft.view.WorldView;
import java.util.Arrays;

/** The cells of one picture that mirror what stands above them. */
final class Reflections {
  private static final int STRENGTH = 135;
  private static final int[] RIPPLE = {0, 0, 1, 1, 1, 0, 0, 0, -1, -1, -1, 0};

  /** Reflections are a little darker and bluer than what they show. */
  private static final int FILTER = 0xFFB8D0E0;

  private final WorldView view;
  private final LevelRow tones;
  private CellBuffer cells = new CellBuffer(0, 0);
  private boolean[] mirrors = new boolean[0];

  // For each row, the columns that its mirroring cells lie between.
  private int[] lefts = new int[0];
  private int[] rights = new int[0];
  private boolean any;
  private int phase;

  Reflections(WorldView view, LevelRow tones) {
    this.view = view;
    this.tones = tones;
  }

  void begin(CellBuffer target, double seconds) {
    cells = target;
    phase = Math.floorMod((long) (seconds * 7), RIPPLE.length);
    if (mirrors.length != target.glyphs().length || lefts.length != target.height()) {
      mirrors = new boolean[target.glyphs().length];
      lefts = new int[target.height()];
      rights = new int[target.height()];
    }
    for (int row = 0; any && row < lefts.length; row++) {
      Arrays.fill(
          mirrors, row * target.width() + lefts[row], row * target.width() + rights[row], false);
      lefts[row] = 0;
      rights[row] = 0;
    }
    any = false;
  }

  /** Adds a run of cells, which is right of all the others in its row. */
  void add(int row, int from, int to) {
    Arrays.fill(mirrors, row * cells.width() + from, row * cells.width() + to, true);
    lefts[row] = rights[row] == 0 ? from : lefts[row];
    rights[row] = to;
    any = true;
  }

  void draw(GlyphArt art, int column, int row, double scale, double strength) {
    int length = (int) (art.pivot().y() * scale);
    double left = column - art.pivot().x() * scale;
    for (int y = Math.max(0, row); any && y < Math.min(lefts.length, row + length); y++) {
      int below = y - row;
      double start =
          left
              + (below < 2
                  ? 0
                  : RIPPLE[(below + RIPPLE.length - phase) % RIPPLE.length] * Math.min(2, scale));
      int from = Math.max(lefts[y], (int) Math.ceil(start - 0.5));
      int to = Math.min(rights[y], (int) Math.ceil(start + art.width() * scale - 0.5));
      int artRow = art.pivot().y() - 1 - (int) (below / scale);
      if (from < to && artRow >= 0 && artRow < art.height()) {
        int amount = (int) (STRENGTH * strength * (1 - 0.7 * below / length));
        drawRow(art.sharedCells(), artRow, y, from, to, start, scale, amount);
      }
    }
  }

  private void drawRow(
      CellBuffer art, int artRow, int y, int from, int to, double start, double scale, int amount) {
    byte[] surfaces = view.record().surfaces();
    int step = (int) (65536 / scale);
    int along = (int) ((from + 0.5 - start) * step);
    for (int at = y * cells.width() + from; from < to; from++, at++, along += step) {
      int source = artRow * art.width() + Math.min(along >> 16, art.width() - 1);
      // Shadows and thin edges are see-through, and cast nothing.
      if (mirrors[at]
          && Argb.alpha(art.backgrounds()[source]) == 255
          && (surfaces[at] & CellRecord.KIND) != CellRecord.THING) {
        int colour = Argb.withAlpha(Argb.multiply(tones.tone(art, source), FILTER), amount);
        cells.foregrounds()[at] = Argb.wash(cells.foregrounds()[at], colour);
        cells.backgrounds()[at] = Argb.wash(cells.backgrounds()[at], colour);
      }
    }
  }
}
