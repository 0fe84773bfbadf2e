package dev.glyphweft.artkit.figure;

import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.anim.Direction;
import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.artkit.KitAnimationSet;
import dev.glyphweft.artkit.KitClip;
import dev.glyphweft.artkit.KitFrame;
import dev.glyphweft.artkit.model.Camera;
import dev.glyphweft.artkit.model.ModelRenderer;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.format.EnumNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Turns figures into animation sets. */
public final class Characters {
  /** The five views that are drawn; the engine mirrors them for the three that face left. */
  private static final List<View> VIEWS =
      List.of(
          new View(Direction.DOWN, 0),
          new View(Direction.DOWN_RIGHT, 40),
          new View(Direction.RIGHT, 84),
          new View(Direction.UP_RIGHT, 135),
          new View(Direction.UP, 180));

  private record View(Direction facing, double turn) {}

  private Characters() {}

  /** Returns a set with each of a figure's cycles in five views. */
  public static KitAnimationSet set(String name, Figure figure, Figure.Layer layer, Camera camera) {
    return set(name, figure, layer, camera, Collections.emptyMap(), true);
  }

  /**
   * Returns a set in which the materials of the given names have other colours, with or without a
   * shadow.
   */
  public static KitAnimationSet set(
      String name,
      Figure figure,
      Figure.Layer layer,
      Camera camera,
      Map<String, Ramp> colours,
      boolean shadow) {
    List<KitClip> clips = new ArrayList<>();
    for (Cycle cycle : Cycle.values()) {
      for (View view : VIEWS) {
        Camera turned = camera.turned(view.turn - camera.turn());
        List<KitFrame> frames = new ArrayList<>();
        for (Cycle.Frame frame : cycle.frames(new Viewpoint(turned))) {
          Supplier<Drawing> drawing =
              () ->
                  ModelRenderer.render(
                      figure.posed(frame.pose(), layer).recoloured(colours),
                      turned,
                      shadow && layer != Figure.Layer.EQUIPMENT);
          List<String> events = frame.event().isEmpty() ? List.of() : List.of(frame.event());
          frames.add(new KitFrame(drawing, frame.milliseconds(), events));
        }
        ClipKey key = ClipKey.of(EnumNames.of(cycle), view.facing);
        clips.add(
            cycle == Cycle.ATTACK ? KitClip.once(key, frames, "idle") : KitClip.loop(key, frames));
      }
    }
    return new KitAnimationSet(name, clips);
  }
}
