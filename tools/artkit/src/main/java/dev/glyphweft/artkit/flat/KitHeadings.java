package dev.glyphweft.artkit.flat;

import dev.glyphweft.anim.Headings;
import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.artkit.KitFiles;
import dev.glyphweft.artkit.KitItem;
import java.util.List;
import java.util.function.Supplier;

/**
 * A thing that turns: {@code name.gwart} facing up, and {@code name_h0} to {@code name_h31}.
 *
 * @param name its path without an extension
 * @param drawing draws it facing up, when it is built
 */
public record KitHeadings(String name, Supplier<Drawing> drawing) implements KitItem {
  @Override
  public int pictures() {
    return 1 + Headings.COUNT;
  }

  @Override
  public void build(KitFiles files) {
    Drawing upright = drawing.get();
    HeadingPainter painter = new HeadingPainter(List.of(upright), files.font().cell());
    files.putArt(name, upright.fit(files.font()));
    for (int heading = 0; heading < Headings.COUNT; heading++) {
      files.putArt(name + "_h" + heading, painter.draw(0, heading).fit(files.font()));
    }
  }
}
