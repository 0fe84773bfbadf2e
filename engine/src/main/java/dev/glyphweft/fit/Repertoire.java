package dev.glyphweft.fit;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Size;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The glyphs that a fitter may choose from, with no two of the same shape. */
final class Repertoire {
  final Size cell;
  final int area;
  final boolean smooth;

  /** Every shape with some ink, the least inked first. */
  final List<Shape> shapes;

  /**
   * The ways to split an opaque block in two. A shape and its complement are one split, for which
   * the less inked stands: the background is then the main colour, and that is what stays when
   * another glyph is drawn on top.
   */
  final Tour splits;

  /** Every shape, since only the ink can be the more opaque side. */
  final Tour silhouettes;

  /** A glyph with each pixel's share of ink, and the pixels that are at least half inked. */
  record Shape(char glyph, byte[] shares, BitSet inked) {
    static Shape of(char glyph, byte[] shares) {
      BitSet inked = new BitSet();
      for (int i = 0; i < shares.length; i++) {
        inked.set(i, Byte.toUnsignedInt(shares[i]) >= 128);
      }
      return new Shape(glyph, shares, inked);
    }
  }

  Repertoire(CellFont font, String glyphs) {
    cell = font.cell();
    area = cell.width() * cell.height();
    Set<ByteBuffer> seen = new HashSet<>();
    seen.add(ByteBuffer.allocate(area));
    shapes =
        glyphs
            .chars()
            .mapToObj(glyph -> Shape.of((char) glyph, font.shape((char) glyph)))
            .filter(shape -> seen.add(ByteBuffer.wrap(shape.shares())))
            .sorted(Comparator.comparingInt(shape -> shape.inked().cardinality()))
            .toList();
    smooth = shapes.stream().anyMatch(Repertoire::isSoft);
    List<Shape> partial =
        shapes.stream().filter(shape -> shape.inked().cardinality() % area != 0).toList();
    silhouettes = new Tour(partial, area);
    splits = new Tour(withoutComplements(partial), area);
  }

  private List<Shape> withoutComplements(List<Shape> all) {
    Set<BitSet> taken = new HashSet<>();
    List<Shape> kept = new ArrayList<>();
    for (Shape shape : all) {
      if (taken.add(shape.inked())) {
        BitSet complement = (BitSet) shape.inked().clone();
        complement.flip(0, area);
        taken.add(complement);
        kept.add(shape);
      }
    }
    return kept;
  }

  private static boolean isSoft(Shape shape) {
    for (byte share : shape.shares()) {
      if (share != 0 && share != -1) {
        return true;
      }
    }
    return false;
  }
}
