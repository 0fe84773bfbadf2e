package dev.glyphweft.importers.rexpaint;

import dev.glyphweft.cell.CellBuffer;
import java.util.List;

/**
 * The cells of a REXPaint file, with their CP437 glyphs as Unicode.
 *
 * @param layers the layers from the bottom up, at least one, all of one size
 */
public record RexPaintImage(List<CellBuffer> layers) {
  /** Returns the cells as REXPaint shows them, each layer over those before it. */
  public CellBuffer merged() {
    CellBuffer merged = layers.getFirst().copy();
    for (CellBuffer layer : layers.subList(1, layers.size())) {
      for (int i = 0; i < layer.glyphs().length; i++) {
        merged.drawAt(
            i, layer.glyphs()[i], layer.foregrounds()[i], layer.backgrounds()[i], (byte) 0);
      }
    }
    return merged;
  }
}
