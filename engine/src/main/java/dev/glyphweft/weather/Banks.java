package dev.glyphweft.weather;

import dev.glyphweft.light.Atmosphere;
import dev.glyphweft.view.CellRecord;
import dev.glyphweft.view.Rays;
import dev.glyphweft.view.WorldView;

/** Lays drifting banks of fog and the shadows of clouds over the ground that a picture shows. */
final class Banks {
  /** In perspective, banks run together at about this depth, so that the distance is even. */
  private static final float BLURRED = 1100;

  private final Rays rays = new Rays();

  void draw(Atmosphere air, WorldView view, Weather weather, double darkness) {
    float cloud = (float) weather.cloud();
    float shadow =
        (float) (0.3 * Math.clamp(Math.min(6 * cloud, 5 * (0.7f - cloud)), 0, 1) * (1 - darkness));
    boolean foggy = weather.fog() > 0;
    if (shadow == 0 && !foggy) {
      air.clearBanks();
      return;
    }
    CellRecord record = view.record();
    air.startBanks(record);
    // Even still air moves a little.
    double x = record.originX() - weather.driftX - 3 * weather.seconds();
    double y = record.originY() - weather.driftY;
    int wideU = place(x, 15);
    int wideV = place(y, 9);
    int wispU = place(x - 0.7 * weather.driftX - 5 * weather.seconds(), 11);
    int wispV = place(y + 2 * weather.seconds(), 5);
    int cloudU = place(x - 0.6 * weather.driftX, 19) + 40_000;
    int cloudV = place(y - 0.6 * weather.driftY, 20);
    for (int down = 0; down < Atmosphere.bankPoints(record.height()); down++) {
      rays.aim(record, Math.min(record.height() - 1, down * Atmosphere.BANK_STEP));
      float depth = rays.groundDepth();
      float far = view.perspective() == null ? 0 : depth / BLURRED;
      float contrast = 1 / (1 + far * far * far * far);
      for (int across = 0; across < Atmosphere.bankPoints(record.width()); across++) {
        float east = rays.x().at(across * Atmosphere.BANK_STEP, depth) * 256;
        float south = rays.y().at(across * Atmosphere.BANK_STEP, depth) * 256;
        float fog = 0;
        float shade = 0;
        if (foggy) {
          float wide =
              Hollows.smooth(wideU + (int) (east * (1f / 15)), wideV + (int) (south * (1f / 9)));
          float wisp =
              Hollows.smooth(wispU + (int) (east * (1f / 11)), wispV + (int) (south * (1f / 5)));
          fog = wide + 0.35f * wisp - 0.72f;
        }
        if (shadow > 0) {
          float gap =
              Hollows.smooth(cloudU + (int) (east * (1f / 19)), cloudV + (int) (south * (1f / 20)));
          float under = Math.clamp((cloud - gap) * 3.5f + 0.5f, 0, 1);
          shade = under * under * (3 - 2 * under);
        }
        air.setBank(across, down, 1 + fog * contrast, 1 - shadow * shade * contrast);
      }
    }
  }

  /** Returns a world coordinate in 256ths of an entry that is so many pixels wide. */
  private static int place(double pixels, int entry) {
    return (int) (long) (pixels * 256 / entry);
  }
}
