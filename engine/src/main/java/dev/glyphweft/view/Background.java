package dev.glyphweft.view;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.world.BackgroundLayer;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what lies behind a world in a view, where, and which colour the distance fades into. */
final class Background {
  /** How much less than in the side view a layer moves when the camera walks past it. */
  private static final double WALKING_SHARE = 0.25;

  final Backdrops backdrops;
  boolean defaultSky = true;
  private final WorldMap map;
  private final AssetStore assets;
  private @Nullable GlyphArt sky;
  private @Nullable WorldDefinition started;
  private double startY;

  // How far the camera has walked to its right in all, and where it last stood.
  private double walked;
  private double lastX = Double.NaN;
  private double lastY;

  Background(Backdrops backdrops, WorldMap map, AssetStore assets) {
    this.backdrops = backdrops;
    this.map = map;
    this.assets = assets;
  }

  /** Returns the colour just under the horizon, or transparent if there is none. */
  int horizonColour() {
    List<BackgroundLayer> layers = map.background();
    for (int i = layers.size() - 1; i >= 0; i--) {
      if (layers.get(i).fill().alpha() == 255) {
        return layers.get(i).fill().argb();
      }
    }
    return layers.isEmpty() && defaultSky ? DefaultSky.HORIZON.argb() : 0;
  }

  /** Each layer's bottom edge is at the middle of the screen when the camera is at the start. */
  @SuppressWarnings("ReferenceEquality") // Comparing whole definitions each frame would be slow.
  void drawFlat(Camera camera, boolean repeatsDown) {
    List<BackgroundLayer> layers = map.background();
    backdrops.keep(layers.size());
    if (started != map.definition()) {
      started = map.definition();
      startY = map.start().y();
    }
    for (int i = 0; i < layers.size(); i++) {
      BackgroundLayer layer = layers.get(i);
      double x = camera.middleX() / layer.distance();
      double below = (camera.middleY() - startY) / layer.distance() - layer.y();
      backdrops.draw(i, art(layer), layer.fill().argb(), x, below, repeatsDown);
    }
  }

  void drawAround(Camera camera, PerspectiveCamera eye) {
    double step = (eye.eyeY - lastY) * eye.forwardX - (eye.eyeX - lastX) * eye.forwardY;
    walked += Double.isNaN(step) ? 0 : step * WALKING_SHARE;
    lastX = eye.eyeX;
    lastY = eye.eyeY;
    double below = camera.middleY() - eye.anchorY - eye.horizonY();
    List<BackgroundLayer> layers = map.background();
    backdrops.keep(layers.isEmpty() && defaultSky ? 1 : layers.size());
    if (layers.isEmpty() && defaultSky) {
      if (sky == null || !sky.font().equals(assets.font())) {
        sky = DefaultSky.paint(assets.font());
      }
      // Its ranges rise out of the haze where the ground ends, which is short of the horizon.
      double groundEnds = -eye.eyeHeight / eye.far / eye.riseSlope;
      backdrops.draw(
          0, sky, DefaultSky.HORIZON.argb(), turned(eye, sky), below - groundEnds, false);
    }
    for (int i = 0; i < layers.size(); i++) {
      BackgroundLayer layer = layers.get(i);
      GlyphArt art = art(layer);
      double x = turned(eye, art) + walked / layer.distance();
      backdrops.draw(i, art, layer.fill().argb(), x, below + layer.y(), false);
    }
  }

  /** Art goes round a whole number of times, so that a full turn has no seam. */
  private double turned(PerspectiveCamera eye, GlyphArt art) {
    double width = Math.max(1, art.width()) * assets.font().cell().width();
    return eye.heading / 360 * width * Math.max(1, Math.rint(2 * Math.PI * eye.focal / width));
  }

  private GlyphArt art(BackgroundLayer layer) {
    return assets.get(layer.art(), GlyphArt.class, GlyphArt.placeholderFor(assets.font()));
  }
}
