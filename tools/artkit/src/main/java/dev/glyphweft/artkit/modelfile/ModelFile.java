package dev.glyphweft.artkit.modelfile;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.artkit.KitArt;
import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.artkit.KitSized;
import dev.glyphweft.artkit.figure.Characters;
import dev.glyphweft.artkit.figure.Figure;
import dev.glyphweft.artkit.model.Camera;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.ModelRenderer;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Size;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** A {@code .gwmodel} file that has been read and checked. Nothing is drawn until it is built. */
public final class ModelFile {
  /** What becomes of the thing that a character holds. */
  enum Equipment {
    HELD,
    LAYER,
    NONE
  }

  /**
   * How the model is drawn.
   *
   * @param camera the camera at the file's own scale
   * @param scales the other sizes, where the file's own is 1
   * @param cell the size of cell that the file asks for, if it does
   */
  record Framing(Camera camera, List<Double> scales, boolean shadow, @Nullable Size cell) {}

  private final Model still;
  private final @Nullable Figure figure;
  private final Equipment equipment;
  private final Map<String, Ramp> colours;
  private final Framing framing;

  /** With a figure, {@code still} is that figure standing. */
  ModelFile(
      Model still,
      @Nullable Figure figure,
      Equipment equipment,
      Map<String, Ramp> colours,
      Framing framing) {
    this.still = still;
    this.figure = figure;
    this.equipment = equipment;
    this.colours = colours;
    this.framing = framing;
  }

  /**
   * Reads a model file.
   *
   * @throws BadFileException with everything that is wrong, by line
   */
  public static ModelFile parse(TextFile file) {
    return JsonValue.read(file, fields -> new ModelReader(fields).read());
  }

  /** Returns the font that its art is fitted to: the project's, unless it names another cell. */
  public CellFont font(CellFont projectFont) {
    Size cell = framing.cell;
    return cell == null || cell.equals(projectFont.cell()) ? projectFont : CellFont.builtIn(cell);
  }

  /** Returns whether it yields an animation set rather than one piece of art. */
  public boolean isCharacter() {
    return figure != null;
  }

  /** Returns the names of the materials that its {@code colours} can change. */
  public SortedSet<String> materialNames() {
    return figure == null ? still.materialNames() : figure.materialNames();
  }

  /** Draws the model at its own size; a character stands facing the viewer. */
  public Drawing preview() {
    return draw(1);
  }

  /** Returns what builds its files under a name, which has no extension. */
  public List<KitItem> items(String name) {
    if (figure == null) {
      return List.of(
          new KitSized(name, (path, scale) -> new KitArt(path, () -> draw(scale)), framing.scales));
    }
    return switch (equipment) {
      case HELD -> List.of(set(name, figure, Figure.Layer.WHOLE));
      case NONE -> List.of(set(name, figure, Figure.Layer.BODY));
      case LAYER ->
          List.of(
              set(name, figure, Figure.Layer.BODY),
              set(name + "_equipment", figure, Figure.Layer.EQUIPMENT));
    };
  }

  private Drawing draw(double scale) {
    Drawing drawing =
        ModelRenderer.render(
            still.recoloured(colours), framing.camera.scaled(scale), framing.shadow);
    if (scale == 1
        && Arrays.stream(drawing.picture().pixels()).allMatch(pixel -> Argb.alpha(pixel) == 0)) {
      throw new IllegalArgumentException(
          "nothing of the model shows. y runs up, and what is below 0 is under the ground.");
    }
    return drawing;
  }

  private KitItem set(String name, Figure who, Figure.Layer layer) {
    return new KitSized(
        name,
        (path, scale) ->
            Characters.set(path, who, layer, framing.camera.scaled(scale), colours, framing.shadow),
        framing.scales);
  }
}
