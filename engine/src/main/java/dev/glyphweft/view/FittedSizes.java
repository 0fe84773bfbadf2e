package dev.glyphweft.view;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.art.Resizing;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Art at sizes that nobody drew. Each picture does a small, fixed amount of the fitting, so a new
 * size never makes a hitch, and the least recently drawn make way when the store is full.
 */
final class FittedSizes {
  private static final int CELLS_A_PICTURE = 240;

  /** About 16 MB. */
  private static final int MOST_CELLS = 1_300_000;

  /** Larger art is magnified as it is drawn instead. */
  private static final int LARGEST_CELLS = 40_000;

  private static final class Entry {
    final GlyphArt source;
    final double factor;
    final int cells;
    @Nullable Resizing making;
    @Nullable GlyphArt art;
    long used;

    Entry(GlyphArt source, double factor, int cells) {
      this.source = source;
      this.factor = factor;
      this.cells = cells;
      making = new Resizing(source, factor);
    }
  }

  private final IdentityHashMap<GlyphArt, List<Entry>> bySource = new IdentityHashMap<>();
  private final List<Entry> all = new ArrayList<>();
  private long picture;
  private int budget;
  private int held;

  void nextPicture(boolean unhurried) {
    picture++;
    budget = unhurried ? Integer.MAX_VALUE : CELLS_A_PICTURE;
  }

  /** Returns the art {@code factor} times as large, or null if that is not ready. */
  @Nullable GlyphArt find(GlyphArt source, double factor) {
    Entry entry = entry(source, factor);
    if (entry == null) {
      return null;
    }
    entry.used = picture;
    Resizing making = entry.making;
    if (making != null && budget > 0) {
      budget -= making.work(budget);
      if (making.isDone()) {
        entry.art = making.finish();
        entry.making = null;
      }
    }
    return entry.art;
  }

  private @Nullable Entry entry(GlyphArt source, double factor) {
    List<Entry> entries = bySource.get(source);
    for (int i = 0; entries != null && i < entries.size(); i++) {
      if (entries.get(i).factor == factor) {
        return entries.get(i);
      }
    }
    double cells = (source.width() * factor + 2) * (source.height() * factor + 2);
    boolean tooLong = Math.max(source.width(), source.height()) * factor > GlyphArt.MAX_SIDE;
    if (budget <= 0 || cells > LARGEST_CELLS || tooLong || !makeRoom((int) cells)) {
      return null;
    }
    Entry entry = new Entry(source, factor, (int) cells);
    bySource.computeIfAbsent(source, _ -> new ArrayList<>()).add(entry);
    all.add(entry);
    held += entry.cells;
    return entry;
  }

  private boolean makeRoom(int cells) {
    while (held + cells > MOST_CELLS) {
      Entry oldest = all.getFirst();
      for (int i = 1; i < all.size(); i++) {
        oldest = all.get(i).used < oldest.used ? all.get(i) : oldest;
      }
      if (oldest.used >= picture - 1) {
        return false;
      }
      all.remove(oldest);
      held -= oldest.cells;
      List<Entry> siblings = Objects.requireNonNull(bySource.get(oldest.source));
      siblings.remove(oldest);
      if (siblings.isEmpty()) {
        bySource.remove(oldest.source);
      }
    }
    return true;
  }
}
