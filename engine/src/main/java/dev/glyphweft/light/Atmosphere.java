package dev.glyphweft.light;

import dev.glyphweft.view.CellRecord;

/**
 * What the hour and the weather do to the light. A stage fills it in before each picture; at first
 * it does nothing.
 */
public final class Atmosphere {
  /** Fog banks and cloud shadows are given at every so many columns and rows, and mixed between. */
  public static final int BANK_STEP = 8;

  int daylight = -1;
  float darkness;
  float greyness;
  float overcast;
  float fog;
  int fogColour = -1;
  boolean banked;
  int bankColumns;
  float[] fogBanks = new float[0];
  float[] sunshine = new float[0];

  Atmosphere() {}

  /**
   * Sets the light from the sky, which multiplies the lighting's own ambient light.
   *
   * @param argb its packed colour
   * @param nightfall from 0 by day to 1 at night: between them the sky glows, and then has stars
   */
  public void setDaylight(int argb, double nightfall) {
    daylight = argb;
    darkness = share(nightfall);
  }

  /** Sets how far colours are drained and how much of the sky is hidden, each from 0 to 1. */
  public void setCloud(double drained, double hidden) {
    greyness = share(drained);
    overcast = share(hidden);
  }

  /** Sets the fog's thickness, from 0 to 1, and its packed colour. */
  public void setFog(double thickness, int argb) {
    fog = share(thickness);
    fogColour = argb;
  }

  /** Makes the fog even and the daylight unshaded, as at first. */
  public void clearBanks() {
    banked = false;
  }

  /** Makes room for banks over a record's cells, all of which must then be set. */
  public void startBanks(CellRecord record) {
    banked = true;
    bankColumns = bankPoints(record.width());
    int size = bankColumns * bankPoints(record.height());
    if (fogBanks.length != size) {
      fogBanks = new float[size];
      sunshine = new float[size];
    }
  }

  /** Returns how many points of the banks lie along so many cells. */
  public static int bankPoints(int cells) {
    return cells / BANK_STEP + 2;
  }

  /** Sets what multiplies the fog's thickness and the daylight at one point of the banks. */
  public void setBank(int across, int down, float thickness, float sun) {
    fogBanks[down * bankColumns + across] = thickness;
    sunshine[down * bankColumns + across] = sun;
  }

  /** Returns how far colours are drained, from 0 to 255. Eyes see less colour by moonlight too. */
  int grey() {
    return (int) (255 * (1 - (1 - greyness) * (1 - 0.42f * darkness * darkness)));
  }

  /** Returns the share of a colour that comes through fog of some optical depth. */
  static float through(float opticalDepth) {
    return 1 / (opticalDepth * opticalDepth + opticalDepth + 1);
  }

  /** Returns the optical depth that each pixel of distance adds in perspective. */
  float fogPerPixel() {
    return fog / 750;
  }

  private static float share(double value) {
    return value > 0 ? (float) Math.min(1, value) : 0;
  }
}
