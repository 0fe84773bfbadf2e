package dev.glyphweft.stage;

import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.liquid.GroundAnimation;
import dev.glyphweft.liquid.LightSink;
import dev.glyphweft.material.MaterialRenderer;
import dev.glyphweft.material.MaterialWorld;
import dev.glyphweft.random.Noise;
import dev.glyphweft.view.Stance;
import dev.glyphweft.view.WorldView;
import dev.glyphweft.weather.Weather;
import dev.glyphweft.world.WorldObject;
import org.jspecify.annotations.Nullable;

/**
 * A stage's water, lava and materials: the weather that they feel, and the light that they give.
 */
final class Flows {
  /** Lava and fire light things from this many pixels above the ground. */
  private static final double FLAME_HEIGHT = 16;

  final GroundAnimation liquids;
  private final WorldView view;
  private final Climate climate;
  private final LightSink lamps = this::light;
  private @Nullable MaterialWorld materials;
  private @Nullable MaterialRenderer renderer;
  private double seconds;

  Flows(WorldView view, AssetStore assets, Climate climate) {
    this.view = view;
    this.climate = climate;
    liquids = new GroundAnimation(view, assets);
    view.setMirror(liquids);
  }

  void show(@Nullable MaterialWorld simulation) {
    if (materials != null) {
      materials.setWeather(0, 0, 0);
    }
    materials = simulation;
    renderer = simulation == null ? null : new MaterialRenderer(simulation, view);
    feelWeather();
  }

  void update(double dt) {
    seconds += dt;
    feelWeather();
  }

  void feelWeather() {
    if (materials != null) {
      Weather weather = climate.weather;
      materials.setWeather(
          weather.windX(), weather.windY(), Math.clamp(weather.rain() + weather.snow() / 2, 0, 1));
    }
  }

  void drawGround(CellBuffer cells) {
    liquids.draw(cells, seconds);
    if (renderer != null) {
      renderer.drawGround(cells, seconds);
    }
  }

  void drawAir(CellBuffer cells) {
    if (renderer != null) {
      renderer.drawAir(cells, seconds);
    }
  }

  void addLights(LightSink sink) {
    liquids.addLights(sink);
    if (renderer != null) {
      renderer.addLights(sink);
    }
  }

  void shine() {
    addLights(lamps);
  }

  void bob(WorldObject object, Stance stance) {
    if (object.type().bob() != 0) {
      stance
          .moving(object)
          .lift(GroundAnimation.bobOffset(object, seconds) * view.layer().cellHeight());
    }
  }

  private void light(
      double x, double y, int colour, double radius, double intensity, double flicker) {
    double waver = 1 - flicker * Noise.smooth(0, x / radius, y / radius, 7 * seconds) / 2;
    climate.lighting.add(
        x, y, FLAME_HEIGHT, colour, radius, intensity * waver * climate.lighting.flameShare());
  }
}
