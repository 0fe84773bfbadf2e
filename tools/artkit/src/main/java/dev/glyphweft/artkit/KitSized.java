package dev.glyphweft.artkit;

import dev.glyphweft.art.ArtSize;
import java.util.List;

/**
 * An item made again at other scales, for the views that draw nearer things larger: {@code oak_s55}
 * is {@code oak} at 0.55, and the original's file lists them all.
 *
 * @param name the original's path without an extension
 * @param maker makes the item under a name and at a scale
 * @param scales the scales besides 1
 */
public record KitSized(String name, Maker maker, List<Double> scales) implements KitItem {
  /** The scales that the tilted view needs, from the far edge of the screen to its bottom. */
  public static final List<Double> TILTED_SCALES = List.of(0.4, 0.55, 0.7, 0.85, 1.2, 1.45, 1.75);

  /** The scales that the first and third person views need. */
  public static final List<Double> EYE_SCALES = List.of(0.3, 0.45, 0.65, 1.5, 2.2, 3.2, 4.0);

  /** Makes one size of an item. */
  @FunctionalInterface
  public interface Maker {
    /** Returns the item under a name and at a scale. */
    Resizable make(String name, double scale);
  }

  /** Sorts the scales, takes each to the nearest hundredth, and drops repeats and 1. */
  public KitSized {
    scales =
        scales.stream()
            .map(scale -> (double) Math.round(scale * 100) / 100)
            .filter(scale -> scale != 1)
            .distinct()
            .sorted()
            .toList();
  }

  @Override
  public int pictures() {
    return maker.make(name, 1).pictures() * (scales.size() + 1);
  }

  @Override
  public void build(KitFiles files) {
    List<ArtSize> sizes = scales.parallelStream().map(scale -> buildAt(scale, files)).toList();
    maker.make(name, 1).build(files, sizes);
  }

  private ArtSize buildAt(double scale, KitFiles files) {
    Resizable item = maker.make(name + "_s" + Math.round(scale * 100), scale);
    item.build(files);
    return new ArtSize(scale, KitFiles.lastPart(item.name()) + "." + item.extension());
  }
}
