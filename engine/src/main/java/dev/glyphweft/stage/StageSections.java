package dev.glyphweft.stage;

import dev.glyphweft.light.TimeOfDay;
import dev.glyphweft.save.GameState;
import dev.glyphweft.weather.WeatherState;
import dev.glyphweft.world.WorldChanges;

/** The parts of a stage that a save holds. */
final class StageSections {
  private record Gaze(double heading, double pitch) {}

  private StageSections() {}

  static void register(WorldStage stage, GameState state, Runnable afterLoading) {
    state.register(
        "world", () -> stage.map().changes().toJson(), WorldChanges::read, stage.map()::restore);
    state.register("time", TimeOfDay.State.class, stage.time()::state, stage.time()::restore);
    state.register(
        "weather",
        () -> stage.weather().state().toJson(),
        WeatherState::read,
        saved -> stage.weather().restore(saved));
    state.register(
        "gaze",
        Gaze.class,
        () -> new Gaze(stage.gaze().heading(), stage.gaze().pitch()),
        gaze -> {
          stage.gaze().heading(gaze.heading).pitch(gaze.pitch);
          afterLoading.run();
        });
  }
}
