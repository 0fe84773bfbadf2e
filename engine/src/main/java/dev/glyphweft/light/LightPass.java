package dev.glyphweft.light;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.view.CellRecord;
import dev.glyphweft.view.PerspectiveCamera;
import dev.glyphweft.view.Rays;
import dev.glyphweft.view.WorldView;
import java.util.Arrays;

/** Takes a picture through the light, row by row: point lights, ambient light and fog at once. */
final class LightPass {
  private static final int STEP = Atmosphere.BANK_STEP;

  /** In the views without perspective, fog thins out to nothing at this height. */
  private static final float FOG_TOP = 320;

  private LightRow row = new LightRow(0);

  /** The light on a coarse grid, for what is drawn afterwards. */
  private int[] samples = new int[0];

  private int sampleColumns;
  private boolean sampled;

  /** Returns the buffers, for cells so many columns wide. */
  LightRow row(int columns) {
    if (row.columns != columns) {
      row = new LightRow(columns);
    }
    return row;
  }

  void skip() {
    sampled = false;
  }

  int lightOn(int column, int line) {
    return sampled ? samples[line / STEP * sampleColumns + column / STEP] : -1;
  }

  /**
   * Runs with the colours that have been set on the row. If they are neutral, unlit rows are left.
   */
  void run(
      CellBuffer cells, WorldView view, Atmosphere air, Lamp[] lamps, int count, boolean neutral) {
    CellRecord record = view.record();
    PerspectiveCamera lens = view.perspective();
    row.depths = record.depths();
    row.surfaces = record.surfaces();
    row.flags = cells.flags();
    row.far = lens == null ? CellRecord.SKY_DEPTH : (float) lens.far();
    startSamples(cells);
    boolean banked =
        air.banked && air.bankColumns == sampleColumns && air.fogBanks.length == samples.length;
    if (!banked) {
      Arrays.fill(row.fogAbove, 1);
      Arrays.fill(row.fogBelow, 1);
      Arrays.fill(row.sunAbove, 1);
      Arrays.fill(row.sunBelow, 1);
    }
    for (int line = 0; line < cells.height(); line++) {
      row.first = line * row.columns;
      row.rays.aim(record, line);
      if (banked) {
        followBanks(air, line);
      }
      boolean lit = gather(lamps, count, line);
      if (line % STEP == 0) {
        sample(line / STEP);
      }
      if (lit || !neutral) {
        setFog(air, lens != null);
        row.expose();
        row.tint(cells.foregrounds());
        row.tint(cells.backgrounds());
      }
    }
  }

  private boolean gather(Lamp[] lamps, int count, int line) {
    boolean lit = false;
    for (int i = 0; i < count; i++) {
      Lamp lamp = lamps[i];
      if (line >= lamp.top && line < lamp.bottom) {
        if (!lit) {
          row.locate();
          lit = true;
        }
        row.gather(lamp);
      }
    }
    return lit;
  }

  private void setFog(Atmosphere air, boolean perspective) {
    Rays.Axis height = row.rays.height();
    row.fogAlong = perspective ? air.fogPerPixel() : -air.fog * height.along() / FOG_TOP;
    row.fogStart = perspective ? 0 : air.fog * (1 - height.start() / FOG_TOP);
  }

  private void followBanks(Atmosphere air, int line) {
    row.between = (float) (line % STEP) / STEP;
    if (line % STEP != 0) {
      return;
    }
    if (line == 0) {
      spread(air.fogBanks, 0, row.fogBelow);
      spread(air.sunshine, 0, row.sunBelow);
    }
    float[] fog = row.fogAbove;
    float[] sun = row.sunAbove;
    row.fogAbove = row.fogBelow;
    row.sunAbove = row.sunBelow;
    row.fogBelow = spread(air.fogBanks, line / STEP + 1, fog);
    row.sunBelow = spread(air.sunshine, line / STEP + 1, sun);
  }

  private float[] spread(float[] banks, int down, float[] into) {
    for (int across = 0, at = down * sampleColumns; across < sampleColumns - 1; across++, at++) {
      float slope = (banks[at + 1] - banks[at]) / STEP;
      for (int i = 0; i < STEP; i++) {
        into[across * STEP + i] = banks[at] + slope * i;
      }
    }
    return into;
  }

  private void startSamples(CellBuffer cells) {
    sampled = true;
    sampleColumns = Atmosphere.bankPoints(cells.width());
    int size = sampleColumns * Atmosphere.bankPoints(cells.height());
    if (samples.length != size) {
      samples = new int[size];
    }
  }

  private void sample(int down) {
    for (int i = 0; i < row.columns; i += STEP) {
      samples[down * sampleColumns + i / STEP] =
          Argb.pack(
              level(row.outdoors[0] + row.reds[i]),
              level(row.outdoors[1] + row.greens[i]),
              level(row.outdoors[2] + row.blues[i]),
              255);
    }
  }

  private static int level(float light) {
    return Math.min(255, (int) (light * 255 + 0.5f));
  }
}
