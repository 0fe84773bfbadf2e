package dev.glyphweft.fit;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.Kernel;
import dev.glyphweft.raster.VectorWarmUp;
import java.util.Arrays;

/** The job that the searches race on. Both give the same cells, so the change cannot be seen. */
final class SearchTrial {
  /** It starts after the cells of two 1080p frames. */
  static final VectorWarmUp WARM_UP = new VectorWarmUp("fit", 350_000, SearchTrial::of);

  private SearchTrial() {}

  private static Runnable of(Kernel kernel) {
    Repertoire glyphs = new Repertoire(CellFont.builtIn(CellFont.ART_CELL), GlyphFitter.ASCII);
    BlockFitter fitter = new BlockFitter(glyphs, kernel);
    // Blocks from flat to noisy to clear, in rows of an odd length, take every branch.
    Picture sample = new Picture(250, 16);
    Arrays.setAll(sample.pixels(), i -> i % 999 == 998 ? 0 : i < 1000 ? -1 : i * i | 0xFF000000);
    CellBuffer cells = new CellBuffer(83, 4);
    int[] block = Arrays.copyOfRange(sample.pixels(), 1000, 1012);
    return () -> {
      fitter.fit(sample, cells, 0, cells.glyphs().length);
      // Single cells reach the search by another way, which is compiled apart.
      for (int i = 0; i < cells.glyphs().length; i++) {
        fitter.submit(block, cells, i);
      }
      fitter.finish();
    };
  }
}
