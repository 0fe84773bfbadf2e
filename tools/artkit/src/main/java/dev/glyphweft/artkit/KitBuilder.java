package dev.glyphweft.artkit;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;

/**
 * Builds items, several at once.
 *
 * @param font the font that art is fitted to
 * @param threads how many threads share the work; the files do not depend on it
 */
public record KitBuilder(CellFont font, int threads) {
  /** Makes a builder for the 3x4 art font that uses every processor. */
  public KitBuilder() {
    this(CellFont.builtIn(CellFont.ART_CELL), Runtime.getRuntime().availableProcessors());
  }

  /** Returns this builder for the engine's font at another cell size. */
  public KitBuilder withCell(Size cell) {
    return withFont(CellFont.builtIn(cell));
  }

  /** Returns this builder for another font. */
  public KitBuilder withFont(CellFont other) {
    return new KitBuilder(other, threads);
  }

  /** Builds items in memory. */
  public KitFiles build(List<? extends KitItem> items) {
    return build(items, () -> {});
  }

  /**
   * Builds items in memory, with a progress bar on standard error, or lines if it is not a
   * terminal.
   */
  public KitFiles buildShowingProgress(List<? extends KitItem> items) {
    int total = items.stream().mapToInt(KitItem::pictures).sum();
    try (KitProgress progress = new KitProgress("Building art", total)) {
      return build(items, progress::step);
    }
  }

  /** Builds items in memory, calling {@code onPicture} from any thread as each picture is done. */
  public KitFiles build(List<? extends KitItem> items, Runnable onPicture) {
    KitFiles files = new KitFiles(font, onPicture);
    // A parallel stream inside an item runs in the pool that the item is running in.
    try (ForkJoinPool pool = new ForkJoinPool(threads)) {
      items.stream()
          .map(item -> CompletableFuture.runAsync(() -> item.build(files), pool))
          .toList()
          .forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      // A pool wraps what was thrown in another of its kind each time it crosses threads.
      Throwable cause = requireNonNull(e.getCause());
      while (cause.getCause() != null && cause.getCause().getClass() == cause.getClass()) {
        cause = cause.getCause();
      }
      throw cause instanceof RuntimeException unchecked ? unchecked : e;
    }
    return files;
  }
}
