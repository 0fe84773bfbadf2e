package dev.glyphweft.cli.art;

import dev.glyphweft.artkit.catalogue.BuiltInModels;
import dev.glyphweft.artkit.figure.Cycle;
import dev.glyphweft.artkit.figure.Figure;
import dev.glyphweft.artkit.figure.Pose;
import dev.glyphweft.artkit.figure.Viewpoint;
import dev.glyphweft.artkit.model.Camera;
import dev.glyphweft.artkit.model.Model;
import java.util.Comparator;
import picocli.CommandLine.Command;

/** {@code gw art models}. */
@Command(
    name = "models",
    description = "Lists the models that .gwmodel files can use, with the materials to recolour.")
final class ModelsCommand extends ArtSubcommand {
  @Override
  public Integer call() {
    BuiltInModels.figures()
        .forEach((name, figure) -> {
          Pose pose = Cycle.ATTACK.frames(new Viewpoint(Camera.THREE_QUARTER)).get(1).pose();
          print(name, "character", figure.posed(pose, Figure.Layer.WHOLE));
        });
    BuiltInModels.stills().entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getValue().folder()))
        .forEach(entry ->
            print(entry.getKey(), entry.getValue().folder(), entry.getValue().maker().apply(1)));
    return 0;
  }

  private void print(String name, String kind, Model model) {
    print("%-12s %-10s %s".formatted(name, kind, String.join(", ", model.materialNames())));
  }
}
