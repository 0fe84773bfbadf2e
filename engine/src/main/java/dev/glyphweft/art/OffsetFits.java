package dev.glyphweft.art;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.math.Size;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of one piece of art, and its fit at each offset within a cell that it has been drawn
 * at. All art shares one budget, and what is dropped is fitted again with the same result.
 */
final class OffsetFits {
  /**
   * Art in view that does not fit is fitted again each frame, so the budget is as large as is safe.
   */
  private static final long BUDGET_BYTES =
      Math.min(Runtime.getRuntime().maxMemory() / 4, 256 << 20);

  /** Oldest first. Guarded by its own lock, as is {@link #spent}. */
  private static final Deque<OffsetFits> KEPT = new ArrayDeque<>();

  private static long spent;

  private final Size cell;
  private final Supplier<ArtPixels> painter;
  private final AtomicReferenceArray<@Nullable CellBuffer> fits;
  private volatile @Nullable ArtPixels pixels;
  private long bytes;

  OffsetFits(Size cell, Supplier<ArtPixels> painter) {
    this.cell = cell;
    this.painter = painter;
    fits = new AtomicReferenceArray<>(cell.width() * cell.height());
  }

  ArtPixels pixels() {
    ArtPixels painted = pixels;
    if (painted == null) {
      painted = painter.get();
      pixels = painted;
      charge(painted.bytes());
    }
    return painted;
  }

  @Nullable CellBuffer find(int offsetX, int offsetY) {
    return fits.get(offsetY * cell.width() + offsetX);
  }

  void keep(int offsetX, int offsetY, CellBuffer fit) {
    fits.set(offsetY * cell.width() + offsetX, fit);
    charge(128 + fit.glyphs().length * (Character.BYTES + 2L * Integer.BYTES + 1));
  }

  // The art being drawn stays even if it alone is over the budget, or it would be fitted each
  // frame.
  private void charge(long more) {
    synchronized (KEPT) {
      if (bytes == 0) {
        KEPT.addLast(this);
      }
      bytes += more;
      spent += more;
      while (spent > BUDGET_BYTES && KEPT.size() > 1) {
        OffsetFits oldest = KEPT.removeFirst();
        if (oldest.equals(this)) {
          KEPT.addLast(this);
        } else {
          spent -= oldest.bytes;
          oldest.forget();
        }
      }
    }
  }

  private void forget() {
    bytes = 0;
    pixels = null;
    for (int i = 0; i < fits.length(); i++) {
      fits.set(i, null);
    }
  }
}
