package dev.glyphweft.particle;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.random.Noise;
import dev.glyphweft.raster.Layer;
import dev.glyphweft.view.Projector;
import dev.glyphweft.view.WorldView;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/**
 * Damage numbers and short messages that rise from places in the world, drift and fade. They are
 * drawn on a layer of text cells, to stay readable over the world.
 */
public final class FloatingTexts {
  private static final double LIFE = 1.1;
  private static final double FADE = 0.35;
  private static final double RISE = 44;
  private static final double DRIFT = 12;
  private static final int MOST = 256;

  private record Text(
      String text, Vector2 position, double height, int colour, double born, double drift) {}

  private final List<Text> texts = new ArrayList<>();
  private double now;
  private long added;

  /** Starts with none. */
  public FloatingTexts() {}

  /** Starts a text so many pixels above a place. Past 256, the oldest goes. */
  public void add(String text, Vector2 position, double height, Rgb colour) {
    if (texts.size() == MOST) {
      texts.removeFirst();
    }
    // Each drifts another way, so that a flurry of hits can be told apart.
    texts.add(
        new Text(
            Normalizer.normalize(text, Normalizer.Form.NFC),
            position,
            height,
            colour.argb(),
            now,
            DRIFT * (2 * Noise.white(0, added++, 0) - 1)));
  }

  /** Moves time on. */
  public void update(double dt) {
    now += dt;
    while (!texts.isEmpty() && now - texts.getFirst().born >= LIFE) {
      texts.removeFirst();
    }
  }

  /** Returns how many there are. */
  public int count() {
    return texts.size();
  }

  /** Draws them on a layer such as the UI's, over their places in the view's latest picture. */
  public void draw(Layer layer, WorldView view) {
    Projector projector = view.projector();
    for (int i = 0; i < texts.size(); i++) {
      Text text = texts.get(i);
      if (projector.place(text.position.x(), text.position.y())) {
        double age = now - text.born;
        double gone = 1 - (1 - age / LIFE) * (1 - age / LIFE);
        Layer world = view.layer();
        double x = world.offsetX() + projector.x() * world.zoom() + text.drift * gone;
        double y =
            world.offsetY()
                + (projector.y() - text.height * projector.scale()) * world.zoom()
                - RISE * gone;
        Point cell = layer.screenToCell(x, y);
        double opacity = Math.min(1, (LIFE - age) / FADE);
        layer
            .cells()
            .text(
                cell.x() - text.text.length() / 2,
                cell.y(),
                text.text,
                new Rgb(text.colour).withAlpha((int) (Argb.alpha(text.colour) * opacity)),
                Rgb.BLACK.withAlpha((int) (110 * opacity)));
      }
    }
  }
}
