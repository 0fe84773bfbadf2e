package dev.glyphweft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.particle.EffectLayer;
import dev.glyphweft.particle.EffectLibrary;
import dev.glyphweft.particle.ParticleSystem;
import dev.glyphweft.particle.Range;
import dev.glyphweft.random.Pcg64;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.stage.WorldStage;
import dev.glyphweft.view.WorldView;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * 20,000 particles all over a 1080p picture, with those that die born again in the same frame. They
 * are the engine's one-cell effects; a second figure has all its effects, puffs too.
 */
final class ParticleBenchmark implements Benchmark {
  private static final int COUNT = 20_000;
  private static final double STEP = 1 / 60.0;

  @Override
  public Result run(Trial trial) {
    EffectLibrary library = EffectLibrary.builtIn();
    List<String> specks =
        library.names().stream()
            .filter(name -> requireNonNull(library.find(name)).look().size().equals(Range.of(1)))
            .toList();
    Scene glyphs = new Scene(specks);
    Scene mixed = new Scene(library.names());
    double[] millis = trial.medians(glyphs.work(), Trial.copy(), mixed.work());
    glyphs.check();
    mixed.check();
    return new Result(
        millis[0],
        "copy",
        millis[1],
        List.of(
            Trial.note("copies", millis[0] / millis[1]),
            Trial.note("copies-with-puffs", millis[2] / millis[1])));
  }

  private static final class Scene {
    final ParticleSystem particles = new ParticleSystem(EffectLibrary.builtIn(), COUNT, 1);
    final WorldView view;
    final CellBuffer cells;
    final List<String> effects;
    final List<Vector2> places;
    int next;

    Scene(List<String> effects) {
      this.effects = effects;
      WorldMap map =
          new WorldMap(
              WorldDefinition.builder().tile(TileType.named("air").withOpen(true)).build());
      view =
          WorldStage.offscreen(ViewKind.TOP_DOWN, map, new AssetStore(List.of()), BusyScreen.WINDOW)
              .view();
      view.drawGround();
      cells = view.layer().cells();
      Pcg64 random = new Pcg64(1);
      places =
          Stream.generate(
                  () -> new Vector2(random.nextDouble(-900, 900), random.nextDouble(-440, 480)))
              .limit(10_007)
              .toList();
    }

    Trial.Work work() {
      return new Trial.Work(
          () -> cells.clear(Rgb.hex(0x306020)),
          () -> {
            particles.update(STEP, 16, 0);
            while (particles.count() < COUNT) {
              next = (next + 1) % places.size();
              particles.burst(effects.get(next % effects.size()), places.get(next), 0, 4);
            }
            particles.draw(cells, view, EffectLayer.GROUND);
            particles.draw(cells, view, EffectLayer.AIR);
          });
    }

    void check() {
      long marked =
          IntStream.range(0, cells.glyphs().length)
              .filter(i -> cells.glyphs()[i] != ' ' || cells.backgrounds()[i] != 0xFF306020)
              .count();
      if (marked < COUNT / 2) {
        throw new IllegalStateException("Only " + marked + " cells show a particle.");
      }
    }
  }
}
