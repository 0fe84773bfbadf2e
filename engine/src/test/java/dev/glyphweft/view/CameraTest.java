package dev.glyphweft.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.raster.Layer;
import dev.glyphweft.world.TileType;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CameraTest {
  private static final Size SCREEN = new Size(641, 360);
  private final Layer layer = new Layer(CellFont.builtIn(CellFont.ART_CELL));
  private final Camera camera = new Camera();

  @Test
  void followingHalvesTheDistanceEachHalfLifeAtAnyFrameRate() {
    for (int frames : new int[] {1, 7, 60}) {
      camera.setPosition(0, 0);
      for (int i = 0; i < frames; i++) {
        camera.follow(new Vector2(100, -40), 0.24 / frames);
      }
      assertThat(camera.position().x()).isCloseTo(75, within(1e-9));
      assertThat(camera.position().y()).isCloseTo(-30, within(1e-9));
    }
  }

  @Test
  void movingLessThanACellOnlyShiftsTheLayer() {
    camera.setZoom(2);
    camera.setPosition(160, 90);
    camera.apply(layer, SCREEN);
    camera.setPosition(162.5, 93);
    camera.apply(layer, SCREEN);
    assertThat(camera.topLeftCell()).isEqualTo(Point.ZERO);
    assertThat(new Point(layer.offsetX(), layer.offsetY())).isEqualTo(new Point(-5, -6));
    assertThat(layer.zoom()).isEqualTo(2);
    assertThat(camera.worldToCell(new Vector2(-0.5, 9))).isEqualTo(new Point(-1, 2));
  }

  @Test
  void theGroundNeverSlipsBackAndTheCameraEndsOnItsTarget() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      double x = random.nextDouble(-1e9, 1e9);
      double speed = random.nextDouble(1, 300);
      camera.setPosition(x, 0);
      double last = Double.NEGATIVE_INFINITY;
      for (int frame = 0; frame < 400; frame++) {
        double dt = random.nextDouble(0.008, 0.03);
        x += frame < 100 ? speed * dt : 0;
        camera.follow(x, 0, dt);
        camera.apply(layer, SCREEN);
        double middle = camera.screenToWorld(new Vector2(320, 0)).x();
        assertThat(middle).isGreaterThanOrEqualTo(last);
        last = middle;
      }
      assertThat(last).isEqualTo(Math.floor(x));
    }
  }

  @Test
  void aTileIsADiamondTwiceAsWideAsTall() {
    IsoProjection iso =
        IsoProjection.of(
            new WorldMap(WorldDefinition.builder().tile(TileType.named("grass")).build()));
    assertThat(iso.project(new Vector2(24, 0))).isEqualTo(new Vector2(24, 12));
    assertThat(iso.project(new Vector2(0, 24))).isEqualTo(new Vector2(-24, 12));
    assertThat(iso.tileCentre(0, 0)).isEqualTo(new Vector2(0, 12));
    assertThat(iso.worldBounds(new Rect(-24, 0, 48, 24))).isEqualTo(new Box(-12, -12, 48, 48));
  }
}
