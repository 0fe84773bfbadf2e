package dev.glyphweft.stage;

import dev.glyphweft.math.Vector2;
import dev.glyphweft.particle.CameraShake;
import dev.glyphweft.particle.EffectLayer;
import dev.glyphweft.particle.EffectLibrary;
import dev.glyphweft.particle.ParticleSystem;
import dev.glyphweft.view.WorldView;
import java.util.List;

/** What a stage has only for the eye: particles, the camera's shake and actors' flashes. */
final class Flourishes {
  private static final int CAPACITY = 20_000;

  final ParticleSystem particles = new ParticleSystem(EffectLibrary.builtIn(), CAPACITY, 0);
  final CameraShake shake = new CameraShake();
  private boolean shaking;

  void update(double dt, WorldView view, Climate climate, List<Actor> actors) {
    particles.update(dt, climate.weather.windX(), climate.weather.windY());
    particles.runObjectEffects(view, dt, climate.time.darkness());
    for (int i = 0; i < actors.size(); i++) {
      actors.get(i).fade(dt);
    }
    shake.update(dt);
    // At rest the camera is left alone, in case the game shakes it itself.
    if (shaking || shake.trauma() > 0) {
      Vector2 offset = shake.offset();
      view.camera().setShake(offset.x(), offset.y());
      shaking = shake.trauma() > 0;
    }
  }

  void drawUnder(WorldView view, Climate climate) {
    particles.setLighting(climate.lighting);
    particles.draw(view.layer().cells(), view, EffectLayer.GROUND);
  }

  void drawOver(WorldView view, Climate climate) {
    particles.draw(view.layer().cells(), view, EffectLayer.AIR);
    particles.addLights(climate.lighting, view);
  }
}
