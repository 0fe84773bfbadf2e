package dev.glyphweft.desktop.font;

import dev.glyphweft.format.BadFileException;
import java.nio.ByteBuffer;
import java.util.BitSet;

/** Walks every TrueType outline as stb will, but with each read checked. */
final class Outlines {
  private static final int MAX_DEPTH = 16;
  private static final int MAX_POINTS = 1 << 16;

  private final String name;
  private final ByteBuffer shapes;
  private final ByteBuffer locations;
  private final boolean longLocations;
  // One more than the points of each glyph walked so far, so that 0 means not yet.
  private final int[] weights;
  private final BitSet drawable = new BitSet();

  Outlines(String name, ByteBuffer shapes, ByteBuffer locations, boolean longLocations, int count) {
    this.name = name;
    this.shapes = shapes;
    this.locations = locations;
    this.longLocations = longLocations;
    weights = new int[count];
  }

  /** Returns the glyphs that stb can draw. A read outside a table throws. */
  BitSet check() {
    drawable.set(0, weights.length);
    for (int glyph = 0; glyph < weights.length; glyph++) {
      weigh(glyph, 0);
    }
    return drawable;
  }

  private int weigh(int glyph, int depth) {
    if (weights[glyph] == 0) {
      ByteBuffer shape = shapes.slice(location(glyph), location(glyph + 1) - location(glyph));
      int contours = shape.limit() == 0 ? 0 : shape.getShort(0);
      int points = contours > 0 ? simple(glyph, shape, contours) : 0;
      weights[glyph] = 1 + (contours < 0 ? composite(glyph, shape, depth) : points);
    }
    return weights[glyph];
  }

  private int simple(int glyph, ByteBuffer shape, int contours) {
    int points = 0;
    for (int i = 0; i < contours; i++) {
      int end = shape.getChar(10 + 2 * i) + 1;
      require(end > points, glyph, "has contours out of order");
      points = end;
    }
    int at = 12 + 2 * contours + shape.getChar(10 + 2 * contours);
    int coordinates = 0;
    int point = 0;
    while (point < points) {
      int flags = shape.get(at++);
      int run = Math.min(points - point, (flags & 8) == 0 ? 1 : 1 + (shape.get(at++) & 0xFF));
      coordinates += run * (coordinateBytes(flags >> 1) + coordinateBytes(flags >> 2));
      point += run;
    }
    require(at + coordinates <= shape.limit(), glyph, "is cut short");
    return points;
  }

  private static int coordinateBytes(int flags) {
    return (flags & 1) != 0 ? 1 : (flags & 8) != 0 ? 0 : 2;
  }

  private int composite(int glyph, ByteBuffer shape, int depth) {
    require(depth < MAX_DEPTH, glyph, "includes itself, or nests past the limit of " + MAX_DEPTH);
    int points = 0;
    int at = 10;
    int flags;
    do {
      flags = shape.getChar(at);
      int part = shape.getChar(at + 2);
      points += weigh(part, depth + 1);
      require(points <= MAX_POINTS, glyph, "passes the limit of " + MAX_POINTS + " points");
      // stb loses its place at a part that is placed by matching points rather than by an offset.
      if ((flags & 2) == 0 || !drawable.get(part)) {
        drawable.clear(glyph);
      }
      at += (flags & 1) != 0 ? 8 : 6;
      at += (flags & 8) != 0 ? 2 : (flags & 0x40) != 0 ? 4 : (flags & 0x80) != 0 ? 8 : 0;
    } while ((flags & 0x20) != 0);
    return points;
  }

  private int location(int glyph) {
    return longLocations ? locations.getInt(4 * glyph) : 2 * locations.getChar(2 * glyph);
  }

  private void require(boolean right, int glyph, String fault) {
    if (!right) {
      throw new BadFileException(name, "is damaged: glyph " + glyph + " " + fault);
    }
  }
}
