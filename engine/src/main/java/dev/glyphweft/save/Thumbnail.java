package dev.glyphweft.save;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A picture of 48 x 20 cells of the art font.
 *
 * @param glyphs the cells' glyphs, in row order
 * @param colours six bytes for each: its ink's red, green and blue, then its paper's
 */
public record Thumbnail(String glyphs, byte[] colours) {
  /** The size in cells. */
  public static final Size CELLS = new Size(48, 20);

  /** No picture; as art it is transparent. */
  public static final Thumbnail NONE = new Thumbnail("", new byte[0]);

  private static final CellFont FONT = CellFont.builtIn(CellFont.ART_CELL);

  /** Checks that it is whole. */
  public Thumbnail {
    if (colours.length != 6 * glyphs.length()
        || !(glyphs.isEmpty() || glyphs.length() == CELLS.width() * CELLS.height())) {
      throw new IllegalArgumentException(
          "A thumbnail has " + CELLS + " cells, and six bytes of colour for each.");
    }
  }

  /** Shrinks the middle of a picture to a thumbnail. */
  public static Thumbnail of(Picture picture) {
    int width = CELLS.width() * FONT.cell().width();
    int height = CELLS.height() * FONT.cell().height();
    int keptWidth = Math.clamp((long) picture.height() * width / height, 1, picture.width());
    int keptHeight = Math.clamp((long) picture.width() * height / width, 1, picture.height());
    Picture middle =
        picture.crop(
            new Rect(
                (picture.width() - keptWidth) / 2,
                (picture.height() - keptHeight) / 2,
                keptWidth,
                keptHeight));
    CellBuffer cells = GlyphFitter.of(FONT).fit(middle.resized(width, height, true));
    ByteBuffer colours = ByteBuffer.allocate(6 * cells.glyphs().length);
    for (int i = 0; i < cells.glyphs().length; i++) {
      long both = (cells.foregrounds()[i] & 0xFFFFFFL) << 24 | (cells.backgrounds()[i] & 0xFFFFFF);
      colours.putShort((short) (both >> 32)).putInt((int) both);
    }
    return new Thumbnail(new String(cells.glyphs()), colours.array());
  }

  /** Returns it as art, for a list of saves. */
  public GlyphArt toArt() {
    CellBuffer cells = new CellBuffer(CELLS.width(), CELLS.height());
    ByteBuffer packed = ByteBuffer.wrap(colours);
    for (int i = 0; i < glyphs.length(); i++) {
      long both = (long) packed.getShort() << 32 | Integer.toUnsignedLong(packed.getInt());
      cells.setAt(
          i, glyphs.charAt(i), 0xFF000000 | (int) (both >> 24), 0xFF000000 | (int) both, (byte) 0);
    }
    return new GlyphArt(cells, FONT);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Thumbnail that
        && glyphs.equals(that.glyphs)
        && Arrays.equals(colours, that.colours);
  }

  @Override
  public int hashCode() {
    return glyphs.hashCode() * 31 + Arrays.hashCode(colours);
  }
}
