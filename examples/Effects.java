package examples;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.input.Key;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.particle.EffectLibrary;
import dev.glyphweft.particle.Emitter;
import dev.glyphweft.particle.FloatingTexts;
import dev.glyphweft.stage.WorldStage;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The engine's particle effects in a row, with floating text and a shake. Space bursts them all.
 */
public final class Effects extends GlyphHost {
  private final List<String> names = EffectLibrary.builtIn().names();
  private final WorldMap map =
      new WorldMap(
          WorldDefinition.builder().tile(TileType.of("grass", "art/ground/grass.gwart")).build());
  private final WorldStage stage =
      new WorldStage(settings().view(), map, assets(), screen(), world());
  private final FloatingTexts texts = new FloatingTexts();
  private final List<Emitter> emitters =
      IntStream.range(0, names.size())
          .mapToObj(i -> new Emitter(names.get(i), place(i)).setHeight(10))
          .toList();
  private boolean emitting = true;

  @Override
  protected void update(double dt) {
    stage.update(dt);
    texts.update(dt);
    emitting ^= input().pressed(Key.E);
    if (input().pressed(Key.N)) {
      stage.time().setHours(stage.time().hours() + 12);
    }
    for (int i = 0; i < names.size(); i++) {
      stage.particles().run(emitters.get(i).setEnabled(emitting), dt);
      if (input().pressed(Key.SPACE)) {
        stage.particles().burst(names.get(i), place(i), 16);
        texts.add(names.get(i), place(i), 30, Rgb.WHITE);
        stage.shake().add(0.04);
      }
    }
  }

  @Override
  protected void draw() {
    stage.draw();
    ui().cells().clear();
    ui().cells()
        .text(
            1,
            1,
            "Space: burst   E: emitters   N: night   Particles: " + stage.particles().count(),
            Rgb.WHITE);
    texts.draw(ui(), stage.view());
  }

  private static Vector2 place(int index) {
    int row = index / 5;
    return new Vector2((index % 5 - 2) * 120, row * 105 - 70);
  }
}
